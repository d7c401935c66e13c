// Runs the long jobs one at a time, and has the button that starts and stops them.
import { byId } from "../dom";
import { Engine, type Program } from "../engine/engine";
import type { InputFile, Jobs, Progress, Reply } from "../engine/jobs";
import { warmUp } from "./warm_up";

// Reading cannot be stopped, and the largest files take some seconds.
const PATIENCE_MS = 20_000;
// A quicker job shows no progress, which would only flicker.
const TICK_MS = 200;

// A tab that takes too much is killed before an allocation fails, so a solve keeps well below
// the device's memory. Only Chromium tells how much that is.
const GIGABYTES =
  (navigator as { deviceMemory?: number }).deviceMemory ??
  (matchMedia("(pointer: coarse)").matches ? 2 : 4);
export const MEMORY_BYTES = Math.min(GIGABYTES, 8) * 160 * 2 ** 20;

export type OnTick = (progress: Progress | undefined, seconds: number) => void;

export class Solver {
  onSolveAgain: (() => void) | undefined;
  readonly started: Promise<unknown>;
  private readonly engine: Engine;
  private readonly button = byId<HTMLButtonElement>("solve");
  private readonly tickers = new Set<number>();
  private action: "Solve" | "Stop" | "Stopping…" = "Solve";

  constructor(program: Program) {
    this.engine = new Engine(program, PATIENCE_MS);
    this.button.onclick = () => (this.action === "Solve" ? this.onSolveAgain?.() : this.stop());
    this.started = this.engine.ask("options", {});
  }

  warmUp() {
    warmUp(this.engine);
  }

  /** No job that was asked so far will reply. */
  startOver(file: InputFile | undefined) {
    this.engine.abandon();
    this.engine.file = file;
    for (const ticker of this.tickers) this.endTicks(ticker);
  }

  /** A job that is still running ends with the best that it has. */
  async run<Name extends keyof Jobs>(
    name: Name,
    fields: Jobs[Name][0],
    onTick?: OnTick,
  ): Promise<Reply<Name> & { seconds: number }> {
    if (this.tickers.size > 0) this.engine.stop();
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    let progress: Progress | undefined;
    const ticker = window.setInterval(() => {
      if (this.action === "Solve") this.offer("Stop");
      onTick?.(progress, seconds());
    }, TICK_MS);
    this.tickers.add(ticker);
    const reply = await this.engine.ask(name, fields, (now) => {
      progress = now;
    });
    this.endTicks(ticker);
    return Object.assign(reply, { seconds: seconds() });
  }

  private offer(action: Solver["action"]) {
    this.button.textContent = this.action = action;
  }

  private stop() {
    this.offer("Stopping…");
    this.engine.stop();
  }

  private endTicks(ticker: number) {
    window.clearInterval(ticker);
    this.tickers.delete(ticker);
    this.offer("Solve");
  }
}
