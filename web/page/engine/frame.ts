// The hidden frame that owns a worker, and passes messages between it and the page.
//
// A busy worker gets no messages, and shared memory needs headers that a file on disk lacks. So each
// job comes with the address of a blob, which is revoked to say stop: the worker can see that at
// once. The blob needs a sandboxed frame, as a page on disk may not share one with its own worker.
import type { FromWorker, ToFrame, ToWorker } from "./jobs";

function serve(page: MessagePort, script: Uint8Array<ArrayBuffer>) {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const toWorker = (message: ToWorker) => worker.postMessage(message);
  const toPage = (message: FromWorker) => page.postMessage(message);
  const newToken = () => URL.createObjectURL(new Blob(["go"]));
  const controlToken = newToken(); // Never revoked.
  let stopToken = "";
  worker.onerror = ({ message }) => toPage({ crash: message ?? "the browser refused a worker" });
  worker.onmessage = ({ data }) => toPage(data);
  page.onmessage = ({ data }: MessageEvent<ToFrame>) => {
    if (data === "stop") return URL.revokeObjectURL(stopToken);
    if (!("job" in data)) return toWorker(data);
    URL.revokeObjectURL(stopToken);
    stopToken = newToken();
    toWorker({ ...data, stopToken, controlToken });
  };
}

window.onmessage = ({ source, data, ports: [page] }) => {
  if (source === window.parent && page) serve(page, data);
};
