if(RATION_FUZZ)
  add_executable(ration_fuzz support/readers.cpp)
  ration_configure(ration_fuzz fuzz)
  target_include_directories(ration_fuzz PRIVATE .)
  target_link_libraries(ration_fuzz PRIVATE ration_tools)
  target_link_options(ration_fuzz PRIVATE -fsanitize=fuzzer)
endif()
if(NOT RATION_TESTS)
  return()
endif()

find_package(GTest CONFIG REQUIRED)
add_executable(ration_tests)
set(suites core check pack sequence route rules formats texts render puzzles explain)
ration_configure(ration_tests support ${suites})
target_include_directories(ration_tests PRIVATE .)
target_link_libraries(ration_tests PRIVATE ration_tools GTest::gmock GTest::gtest_main)
target_precompile_headers(ration_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h> <random>)
target_compile_definitions(ration_tests PRIVATE RATION_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
set_target_properties(ration_tests PROPERTIES UNITY_BUILD ON)
target_compile_options(ration_tests PRIVATE -O0)
set_source_files_properties(support/oracles.cpp PROPERTIES
  COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
add_test(NAME library COMMAND ration_tests --gtest_brief=1)

# Builds one source file into FOLDER of the build tree.
function(add_program source folder)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${folder}_${name} "${source}")
  ration_configure(${folder}_${name})
  set_target_properties(${folder}_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" OUTPUT_NAME ${name})
endfunction()

file(GLOB solutions CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/solutions/*.cpp")
foreach(solution IN LISTS solutions)
  add_program("${solution}" solutions)
endforeach()

file(GLOB faulty_programs CONFIGURE_DEPENDS stress/faulty/*.cpp)
foreach(program IN LISTS faulty_programs)
  add_program("${program}" faulty)
endforeach()

# The README's library example, linked to the solvers alone.
add_executable(library_example "${PROJECT_SOURCE_DIR}/examples/library.cpp")
target_link_libraries(library_example PRIVATE ration::ration)
add_test(NAME library_example COMMAND library_example)
set_tests_properties(library_example PROPERTIES PASS_REGULAR_EXPRESSION "optimal 220")
