# Gives a target the project's compiler settings, and the .cpp files of some folders.
function(ration_configure target)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    # A unity build compiles a folder at a time.
    string(REGEX REPLACE "/\\*$" "" group "${folder}")
    string(MAKE_C_IDENTIFIER "${group}" group)
    if(RATION_ONE_UNIT)
      set(group all)
    endif()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP CXX_EXTENSIONS OFF)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
  # Fused multiply-adds would let the same input give different plans on different processors.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -ffp-contract=off
    # Keeps the maths library, and the time to load it, out of the program.
    -fno-math-errno
    -ffunction-sections -fdata-sections
    # GCC 12 warns wrongly inside std::string and std::optional, and in unity builds.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized;-Wno-subobject-linkage>"
    $<$<BOOL:${RATION_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# Uses a package's headers without linking its shared library, which would slow every start.
function(ration_use_headers target imported visibility)
  get_target_property(folders ${imported} INTERFACE_INCLUDE_DIRECTORIES)
  target_include_directories(${target} SYSTEM ${visibility} ${folders})
endfunction()
