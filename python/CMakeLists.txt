find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Python's headers are missing. Install the package python3-dev.")
endif()
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(ration_python NB_SUPPRESS_WARNINGS NOMINSIZE)
ration_configure(ration_python .)
set_target_properties(ration_python PROPERTIES OUTPUT_NAME _core UNITY_BUILD ${RATION_UNITY}
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/ration")
target_link_libraries(ration_python PRIVATE ration_learn)

# The build tree holds a whole package, for the tests.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ration/*.py ration/*.pyi)
foreach(source IN LISTS sources)
  configure_file(${source} ${source} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS ration_python LIBRARY DESTINATION ration)
  install(TARGETS ration_cli RUNTIME DESTINATION "${SKBUILD_SCRIPTS_DIR}")
endif()
