// The page's side of a worker: a queue of jobs, stopping, and a new worker after a crash.
import type { FromWorker, InputFile, Jobs, Progress, Reply, ToWorker } from "./jobs";
import { unpacked } from "./payload";

export interface Program {
  scriptUrl: string;
  wasm: Uint8Array<ArrayBuffer>;
}

export async function loadProgram(): Promise<Program> {
  const [script, wasm] = await Promise.all([unpacked("worker-script"), unpacked("worker-wasm")]);
  return { scriptUrl: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), wasm };
}

interface Pending {
  job: object;
  file: InputFile | undefined;
  /** The address of a blob. The worker stops once it is revoked. */
  stopToken: string;
  settle?: (reply: object) => void;
  onProgress?: (progress: Progress) => void;
}

export class Engine {
  /** What jobs read, from now on. */
  file: InputFile | undefined;

  private worker: Worker | undefined;
  private fileInWorker: InputFile | undefined;
  private running: Pending | undefined;
  private waiting: Pending[] = [];
  private watchdog: number | undefined;

  /** A job that has not stopped `patience` milliseconds after it was asked to is killed. */
  constructor(
    private readonly program: Program,
    private readonly patience: number,
  ) {}

  ask<Name extends keyof Jobs>(
    name: Name,
    fields: Jobs[Name][0],
    onProgress?: (progress: Progress) => void,
  ): Promise<Reply<Name>> {
    return new Promise((resolve) => {
      const settle = (reply: object) => resolve(reply as Reply<Name>);
      const stopToken = URL.createObjectURL(new Blob(["go"]));
      this.waiting.push({
        job: { ...fields, name },
        file: this.file,
        stopToken,
        settle,
        onProgress,
      });
      this.runNext();
    });
  }

  /** Each job that was asked so far soon replies with the best that it has. */
  stop() {
    if (!this.running) return;
    for (const { stopToken } of [this.running, ...this.waiting]) URL.revokeObjectURL(stopToken);
    this.watchdog ??= window.setTimeout(() => this.kill("it did not stop in time"), this.patience);
  }

  /** No job that was asked so far will reply. */
  abandon() {
    this.stop();
    this.waiting = [];
    if (this.running) this.running.settle = this.running.onProgress = undefined;
  }

  private send(message: ToWorker) {
    this.worker?.postMessage(message);
  }

  private spawn() {
    this.worker = new Worker(this.program.scriptUrl);
    this.worker.onerror = (event) => this.kill(event.message ?? "the browser refused a worker");
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) this.running?.onProgress?.(data.progress);
      else if ("reply" in data) this.finish(data.reply);
      else this.kill(data.crash);
    };
    this.fileInWorker = undefined;
    this.send({ wasm: this.program.wasm });
  }

  private runNext() {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    if (!this.worker) this.spawn();
    const { job, file, stopToken } = this.running;
    if (file && file !== this.fileInWorker) this.send({ file });
    this.fileInWorker = file ?? this.fileInWorker;
    this.send({ job, stopToken });
  }

  private finish(reply: object) {
    if (this.running) URL.revokeObjectURL(this.running.stopToken);
    window.clearTimeout(this.watchdog);
    this.watchdog = undefined;
    this.running?.settle?.(reply);
    this.running = undefined;
    this.runNext();
  }

  private kill(cause: string) {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish({
      error: { place: "", line: 0, message: [`the work was cut off: ${cause}`] },
      notes: [],
    });
  }
}
