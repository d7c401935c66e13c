# Each of these fails by naming the Debian package to install.

function(ration_require found package)
  if(NOT ${found})
    message(FATAL_ERROR "ration needs a library that is missing. Install the package ${package}. "
      "scripts/packages.txt lists all that the build needs.")
  endif()
endfunction()

macro(ration_find_package name package)
  find_package(${name} CONFIG QUIET)
  ration_require(${name}_FOUND ${package})
endmacro()

function(ration_find_header target header package)
  string(MAKE_C_IDENTIFIER "RATION_FOLDER_OF_${header}" folder)
  find_path(${folder} ${header} PATH_SUFFIXES ${ARGN})
  ration_require(${folder} ${package})
  target_include_directories(${target} SYSTEM PRIVATE "${${folder}}")
endfunction()

# A program gets the static library, as every shared one slows its start. A Python module cannot.
function(ration_find_library target name header package)
  ration_find_header(${target} ${header} ${package})
  find_library(RATION_STATIC_${name} NAMES lib${name}.a ${name})
  find_library(RATION_SHARED_${name} ${name})
  ration_require(RATION_SHARED_${name} ${package})
  target_link_libraries(${target} INTERFACE
    "$<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>,${RATION_SHARED_${name}},${RATION_STATIC_${name}}>")
endfunction()
