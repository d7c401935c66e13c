# Without Emscripten this is compiled only to be linted.
add_library(ration_adapter OBJECT)
ration_configure(ration_adapter .)
target_link_libraries(ration_adapter PUBLIC ration_learn)
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(ration_engine)
target_link_libraries(ration_engine PRIVATE ration_adapter)
target_link_options(ration_engine PRIVATE --no-entry "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.js"
  -sENVIRONMENT=worker -sMODULARIZE -sWASM_BIGINT -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_ration_work,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8
  -sINCOMING_MODULE_JS_API=instantiateWasm
  # Past this, an allocation fails and the solve stops with its best plan.
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  # An overflow then traps, and does not overwrite data.
  -sSTACK_SIZE=8MB -Wl,--stack-first)
set_target_properties(ration_engine PROPERTIES OUTPUT_NAME engine LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/host.js")

set(page "${PROJECT_SOURCE_DIR}/build/web/index.html")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/* "${PROJECT_SOURCE_DIR}/examples/*")
add_custom_command(OUTPUT "${page}"
  COMMAND python3 "${PROJECT_SOURCE_DIR}/scripts/assemble_page.py" "$<TARGET_FILE:ration_engine>" "${RATION_WEB_SOURCES}" "${page}"
  DEPENDS ration_engine ${page_sources} "${PROJECT_SOURCE_DIR}/scripts/assemble_page.py"
  VERBATIM)
add_custom_target(ration_page DEPENDS "${page}")
