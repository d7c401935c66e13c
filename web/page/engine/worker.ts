// The worker's side: it runs the C++ adapter, a job at a time, on one file that lives in memory.
import type { FromWorker, InputFile, ToWorker } from "./jobs";

interface Adapter {
  HEAPU8: Uint8Array;
  FS: {
    mkdir(path: string): void;
    chdir(path: string): void;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
  _malloc(bytes: number): number;
  _free(at: number): void;
  _ration_work(at: number, bytes: number): void;
}

/** Emscripten's script stands before this one. */
declare function Module(settings: object): Promise<Adapter>;

let adapter: Adapter;
let fileName: string | undefined;
let [stopToken, controlToken] = ["", ""];
let attachment = new Uint8Array();

const post = (message: FromWorker, transfer: Transferable[] = []) =>
  self.postMessage(message, { transfer });

const parse = (json: Uint8Array) => JSON.parse(new TextDecoder().decode(json));

function canRead(token: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** frame.ts says how. A browser that lets no blob be read must still be able to solve. */
const isAskedToStop = () => !canRead(stopToken) && canRead(controlToken);

const host = {
  attach(bytes: Uint8Array<ArrayBuffer>) {
    attachment = bytes;
  },
  reply(json: Uint8Array) {
    post({ reply: { ...parse(json), attachment } }, [attachment.buffer]);
  },
  progress(json: Uint8Array): boolean {
    post({ progress: parse(json) });
    return isAskedToStop();
  },
};

async function start(wasm: Uint8Array<ArrayBuffer>) {
  adapter = await new Promise((resolve, reject) => {
    type Done = (instance: WebAssembly.Instance) => void;
    const instantiateWasm = (imports: WebAssembly.Imports, done: Done) => {
      WebAssembly.instantiate(wasm, imports).then(({ instance }) => done(instance), reject);
      return {};
    };
    Module({ host, instantiateWasm }).then(resolve, reject);
  });
  adapter.FS.mkdir("/input");
  adapter.FS.chdir("/input");
}

function replaceFile({ name, bytes }: InputFile) {
  if (fileName !== undefined) adapter.FS.unlink(fileName);
  adapter.FS.writeFile(name, bytes, { canOwn: true });
  fileName = name;
}

function work(job: object) {
  attachment = new Uint8Array();
  const json = new TextEncoder().encode(JSON.stringify(job));
  const at = adapter._malloc(json.length);
  if (at === 0) throw new RangeError("out of memory");
  adapter.HEAPU8.set(json, at);
  adapter._ration_work(at, json.length);
  adapter._free(at);
}

async function handle(message: ToWorker) {
  if ("wasm" in message) return start(message.wasm);
  if ("file" in message) return replaceFile(message.file);
  ({ stopToken, controlToken } = message);
  work(message.job);
}

let handled = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  handled = handled.then(() => handle(data)).catch((error) => post({ crash: String(error) }));
};
