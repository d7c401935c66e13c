add_executable(ration_cli)
ration_configure(ration_cli .)
set_target_properties(ration_cli PROPERTIES
  UNITY_BUILD ${RATION_UNITY} OUTPUT_NAME ration RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(ration_cli PRIVATE ration_stress)

# Loading the shared C++ library, or relocating the program, takes longer than answering a puzzle.
include(CheckLinkerFlag)
set(quick_start -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed -no-pie)
check_linker_flag(CXX "${quick_start}" RATION_QUICK_START)
if(RATION_QUICK_START AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(ration_cli PRIVATE ${quick_start})
endif()
