# Dependencies.cmake for WebAssembly, where no library is installed: all are compiled from the
# sources that `./run web` has put into RATION_WEB_SOURCES.
enable_language(C)
set(from "${RATION_WEB_SOURCES}")
if(NOT EXISTS "${from}/zlib")
  message(FATAL_ERROR "The sources of the page's libraries are missing. Build it with ./run web.")
endif()

file(GLOB web_library_sources "${from}/zlib/*.c" "${from}/libxlsxwriter/src/*.c")
list(FILTER web_library_sources EXCLUDE REGEX "/gz[a-z]+\\.c$")
add_library(ration_web_libraries STATIC ${web_library_sources}
  "${from}/minizip/ioapi.c" "${from}/minizip/unzip.c" "${from}/minizip/zip.c"
  "${from}/expat/expat/lib/xmlparse.c" "${from}/expat/expat/lib/xmlrole.c" "${from}/expat/expat/lib/xmltok.c"
  "${from}/utf8proc/utf8proc.c")
file(CONFIGURE OUTPUT generated/expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DEV_URANDOM 1
#define XML_DTD 1
#define XML_NS 1
]])
target_include_directories(ration_web_libraries SYSTEM
  PUBLIC "${from}" "${from}/zlib" "${from}/expat/expat/lib" "${from}/utf8proc" "${from}/libxlsxwriter/include"
    "${from}/rapidjson/include"
  PRIVATE "${PROJECT_BINARY_DIR}/generated/expat")
target_compile_definitions(ration_web_libraries
  PUBLIC USE_SYSTEM_MINIZIP PRIVATE USE_STANDARD_TMPFILE USE_NO_MD5 NOCRYPT USE_FILE32API)
target_compile_options(ration_web_libraries PRIVATE -w)
set_target_properties(ration_web_libraries PROPERTIES UNITY_BUILD OFF)

add_library(hwy::hwy INTERFACE IMPORTED)
target_include_directories(hwy::hwy INTERFACE "${from}/highway")
add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE "${from}/fmtlib/include")

function(ration_find_package)
endfunction()

function(ration_find_header target)
  target_link_libraries(${target} PRIVATE ration_web_libraries)
endfunction()

function(ration_find_library target)
  ration_find_header(${target})
endfunction()
