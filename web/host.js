// Emscripten links these to the calls of host.hpp. page/engine/worker.ts gives the module its host.
addToLibrary({
  ration_reply: (at, bytes) => Module.host.reply(HEAPU8.subarray(at, at + bytes)),
  ration_attach: (at, bytes) => Module.host.attach(HEAPU8.slice(at, at + bytes)),
  ration_progress: (at, bytes) => Module.host.progress(HEAPU8.subarray(at, at + bytes)),
});
