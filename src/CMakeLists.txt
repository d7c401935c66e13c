# The solvers. To build, they need the headers of Highway.
ration_find_package(hwy libhwy-dev)
add_library(ration_solvers STATIC)
add_library(ration::ration ALIAS ration_solvers)
ration_configure(ration_solvers platform core check pack sequence route mip rules)
set_target_properties(ration_solvers PROPERTIES OUTPUT_NAME ration EXPORT_NAME ration
  POSITION_INDEPENDENT_CODE ON)
target_include_directories(ration_solvers PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_options(ration_solvers PRIVATE -fno-semantic-interposition)
# A C library before glibc 2.34 keeps its threads apart.
target_link_options(ration_solvers INTERFACE "$<$<PLATFORM_ID:Linux>:-pthread>")
ration_use_headers(ration_solvers hwy::hwy PRIVATE)
target_compile_definitions(ration_solvers PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL)")
# GCC 12 warns wrongly inside precompiled headers.
if(RATION_UNITY AND NOT RATION_WARNINGS_AS_ERRORS)
  target_precompile_headers(ration_solvers PRIVATE <algorithm> <chrono> <cmath> <functional> <memory> <span> <vector>)
endif()
# Highway includes a kernel's file again for each target.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT RATION_CLI)
  return()
endif()

# Everything between the solvers and the adapters. Most folders' tests need only the first library.
ration_find_package(fmt libfmt-dev)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
add_library(ration_tools STATIC)
ration_configure(ration_tools platform/io text number table sheet network formats service render generate)
add_library(ration_learn STATIC)
ration_configure(ration_learn platform/process learn/texts learn/puzzles learn/puzzles/* learn/explain stress)
target_link_libraries(ration_learn PUBLIC ration_tools)
set_target_properties(ration_tools ration_learn PROPERTIES UNITY_BUILD ${RATION_UNITY}
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
set_source_files_properties(text/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB text_sources CONFIGURE_DEPENDS learn/texts/*.txt)
ration_embed(texts ${text_sources})
file(GLOB page_sources CONFIGURE_DEPENDS learn/explain/page/*)
ration_embed(page ${page_sources})
ration_use_headers(ration_tools fmt::fmt PUBLIC)
target_compile_definitions(ration_tools PUBLIC RATION_VERSION="${PROJECT_VERSION}" PRIVATE ZLIB_CONST)
target_link_libraries(ration_tools PUBLIC ration::ration Threads::Threads PRIVATE Iconv::Iconv)
ration_find_header(ration_tools rapidjson/reader.h rapidjson-dev)
ration_find_library(ration_tools utf8proc utf8proc.h libutf8proc-dev)
ration_find_library(ration_tools expat expat.h libexpat1-dev)
ration_find_library(ration_tools minizip minizip/unzip.h libminizip-dev)
ration_find_library(ration_tools z zlib.h zlib1g-dev)
ration_find_header(ration_tools xlsxwriter.h libxlsxwriter-dev)
# Its header defines many short macros.
set_source_files_properties(render/workbook_writer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(RATION_LINK_XLSXWRITER)
  find_library(RATION_XLSXWRITER xlsxwriter)
  ration_require(RATION_XLSXWRITER libxlsxwriter-dev)
  target_compile_definitions(ration_tools PRIVATE RATION_LINK_XLSXWRITER)
  target_link_libraries(ration_tools PRIVATE "${RATION_XLSXWRITER}")
else()
  target_link_libraries(ration_tools PRIVATE ${CMAKE_DL_LIBS})
endif()
