# The solvers. To build, they need the headers of Highway and Clp; to run side rules, Clp's library.
find_package(hwy CONFIG REQUIRED)
add_library(ration_solvers STATIC)
add_library(ration::ration ALIAS ration_solvers)
ration_configure(ration_solvers core check pack sequence route rules)
set_target_properties(ration_solvers PROPERTIES OUTPUT_NAME ration POSITION_INDEPENDENT_CODE ON)
target_include_directories(ration_solvers PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_compile_options(ration_solvers PRIVATE -fno-semantic-interposition)
ration_use_headers(ration_solvers hwy::hwy PRIVATE)
target_compile_definitions(ration_solvers PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL)")
find_path(CLP_INCLUDE_DIR Clp_C_Interface.h PATH_SUFFIXES coin clp/coin coin-or REQUIRED)
target_include_directories(ration_solvers SYSTEM PRIVATE "${CLP_INCLUDE_DIR}")
target_link_libraries(ration_solvers PRIVATE ${CMAKE_DL_LIBS})
# Highway includes a kernel's file again for each target.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT RATION_CLI)
  return()
endif()

# Everything between the solvers and the command line.
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)
find_library(EXPAT_LIBRARY NAMES libexpat.a expat REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
add_library(ration_tools STATIC)
ration_configure(ration_tools formats texts render generate puzzles explain stress)
set_source_files_properties(formats/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
ration_embed(texts texts/en.txt texts/ko.txt)
file(GLOB page_sources CONFIGURE_DEPENDS explain/page/*)
ration_embed(page ${page_sources})
ration_use_headers(ration_tools fmt::fmt PUBLIC)
target_include_directories(ration_tools SYSTEM PRIVATE "${UTF8PROC_INCLUDE_DIR}")
target_link_libraries(ration_tools
  PUBLIC ration::ration
  PRIVATE nlohmann_json::nlohmann_json Threads::Threads Iconv::Iconv
    "${EXPAT_LIBRARY}" "${MINIZIP_LIBRARY}" ZLIB::ZLIB "${UTF8PROC_LIBRARY}")
