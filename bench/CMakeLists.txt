find_package(benchmark CONFIG REQUIRED)

file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp)
foreach(source IN LISTS programs)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(bench_${name} "${source}")
  ration_configure(bench_${name})
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  if(NOT name STREQUAL "empty")
    target_link_libraries(bench_${name} PRIVATE ration_learn benchmark::benchmark)
  endif()
endforeach()

# With the C++ library unused and unloaded, this is the quickest start that the compiler gives.
target_link_options(bench_empty PRIVATE -Wl,--as-needed)
target_include_directories(bench_kernel PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(bench_kernel PRIVATE -fno-tree-vectorize)
