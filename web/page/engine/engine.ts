// The page's side of a worker: a queue of jobs, stopping, and a new worker after a crash.
import { html } from "../dom";
import type { FromWorker, InputFile, Jobs, Progress, Reply, ToFrame } from "./jobs";
import { textOf, unpacked } from "./payload";

export interface Program {
  frame: string;
  worker: Uint8Array<ArrayBuffer>;
  wasm: Uint8Array<ArrayBuffer>;
}

export async function loadProgram(): Promise<Program> {
  const parts = [
    unpacked("frame-page"),
    unpacked("worker-script"),
    unpacked("worker-wasm"),
  ] as const;
  const [frame, worker, wasm] = await Promise.all(parts);
  return { frame: textOf(frame), worker, wasm };
}

/** A worker, in its frame. */
class Connection {
  file: InputFile | undefined;
  private readonly channel = new MessageChannel();
  private readonly frame = html("iframe", { sandbox: "allow-scripts", hidden: true });

  constructor(program: Program, onMessage: (message: FromWorker) => void) {
    const { port1, port2 } = this.channel;
    port1.onmessage = ({ data }) => onMessage(data);
    this.frame.onload = () => this.frame.contentWindow?.postMessage(program.worker, "*", [port2]);
    this.frame.srcdoc = program.frame;
    document.body.append(this.frame);
    this.send({ wasm: program.wasm });
  }

  send(message: ToFrame) {
    this.channel.port1.postMessage(message);
  }

  close() {
    this.channel.port1.close();
    this.frame.remove();
  }
}

interface Pending {
  job: object;
  file: InputFile | undefined;
  isStopped?: boolean;
  settle?: (reply: object) => void;
  onProgress?: (progress: Progress) => void;
}

export class Engine {
  /** What jobs read, from now on. */
  file: InputFile | undefined;

  private connection: Connection | undefined;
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
      this.waiting.push({ job: { ...fields, name }, file: this.file, settle, onProgress });
      this.runNext();
    });
  }

  /** Each job that was asked so far soon replies with the best that it has. */
  stop() {
    for (const pending of this.waiting) pending.isStopped = true;
    this.stopRunning();
  }

  /** No job that was asked so far will reply. */
  abandon() {
    this.waiting = [];
    if (this.running) this.running.settle = this.running.onProgress = undefined;
    this.stopRunning();
  }

  private stopRunning() {
    if (!this.running) return;
    this.connection?.send("stop");
    this.watchdog ??= window.setTimeout(() => this.kill("it did not stop in time"), this.patience);
  }

  private onMessage(message: FromWorker) {
    if ("progress" in message) this.running?.onProgress?.(message.progress);
    else if ("reply" in message) this.finish(message.reply);
    else this.kill(message.crash);
  }

  private runNext() {
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    this.connection ??= new Connection(this.program, (message) => this.onMessage(message));
    const { job, file, isStopped } = this.running;
    if (file && file !== this.connection.file) this.connection.send({ file });
    this.connection.file = file;
    this.connection.send({ job });
    if (isStopped) this.stopRunning();
  }

  private finish(reply: object) {
    window.clearTimeout(this.watchdog);
    this.watchdog = undefined;
    this.running?.settle?.(reply);
    this.running = undefined;
    this.runNext();
  }

  private kill(cause: string) {
    this.connection?.close();
    this.connection = undefined;
    this.finish({
      error: { place: "", message: [`the work was cut off: ${cause}`] },
      notes: [],
    });
  }
}
