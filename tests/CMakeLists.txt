find_package(GTest CONFIG REQUIRED)
add_executable(ration_tests)
set(suites core check pack sequence route formats texts render puzzles)
ration_configure(ration_tests support ${suites})
target_include_directories(ration_tests PRIVATE .)
target_link_libraries(ration_tests PRIVATE ration_tools GTest::gmock GTest::gtest_main)
target_precompile_headers(ration_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h> <random>)
target_compile_options(ration_tests PRIVATE -O1)
add_test(NAME library COMMAND ration_tests --gtest_brief=1)

file(GLOB solutions CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/solutions/*.cpp")
foreach(solution IN LISTS solutions)
  get_filename_component(puzzle "${solution}" NAME_WE)
  add_executable(solution_${puzzle} "${solution}")
  ration_configure(solution_${puzzle})
  set_target_properties(solution_${puzzle} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/solutions" OUTPUT_NAME ${puzzle})
endforeach()

# The README's library example, linked to the solvers alone.
add_executable(library_example "${PROJECT_SOURCE_DIR}/examples/library.cpp")
target_link_libraries(library_example PRIVATE ration::ration)
add_test(NAME library_example COMMAND library_example)
set_tests_properties(library_example PROPERTIES PASS_REGULAR_EXPRESSION "optimal 220")
