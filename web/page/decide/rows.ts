// A table's rows as the engine sent them, a line of JSON each, and where each stands in the plan.
import type { Plan } from "../engine/jobs";

/** The place of `wanted` in a rising list, or of the last that is less; -1 if there is none. */
function floorIndex(rising: ArrayLike<number>, wanted: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rising[middle] ?? 0) <= wanted) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function indexIn(rising: ArrayLike<number>, wanted: number): number | undefined {
  const at = floorIndex(rising, wanted);
  return rising[at] === wanted ? at : undefined;
}

export class Rows {
  private readonly starts: Uint32Array;
  /** Of the rows that are in the problem; undefined while that is not known. */
  private marksInProblem: number[] | undefined;
  private steps = new Map<number, Plan["steps"]>();

  constructor(
    private readonly lines: string,
    private readonly marks: number[],
  ) {
    this.starts = new Uint32Array(marks.length + 1);
    for (let row = 0, at = 0; row < marks.length; ++row) {
      at = lines.indexOf("\n", at) + 1;
      this.starts[row + 1] = at;
    }
  }

  get count(): number {
    return this.marks.length;
  }

  cells(row: number): string[] {
    return JSON.parse(this.lines.slice(this.starts[row], this.starts[row + 1]));
  }

  mark(plan: Plan | undefined, marksInProblem: number[] | undefined) {
    this.marksInProblem = marksInProblem;
    this.steps = new Map();
    for (const step of plan?.steps ?? []) {
      const steps = this.steps.get(step.mark);
      if (steps) steps.push(step);
      else this.steps.set(step.mark, [step]);
    }
  }

  /** Undefined for a row that is not chosen. */
  stepsOf(row: number): Plan["steps"] | undefined {
    return this.steps.get(this.marks[row] ?? -1);
  }

  /** Undefined for a row that a filter leaves out, or that is a total. */
  indexInProblem(row: number): number | undefined {
    return this.marksInProblem ? indexIn(this.marksInProblem, this.marks[row] ?? -1) : row;
  }

  /** Those that hold `sought` in any case. */
  select(sought: string, putsChosenFirst: boolean): Uint32Array {
    const [chosen, others]: [number[], number[]] = [[], []];
    const add = (row: number) => (putsChosenFirst && this.stepsOf(row) ? chosen : others).push(row);
    if (sought === "") {
      for (let row = 0; row < this.count; ++row) add(row);
    } else {
      const asSent = JSON.stringify(sought).slice(1, -1).replaceAll("<", "\\u003c");
      const pattern = new RegExp(asSent.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
      for (let found = pattern.exec(this.lines); found; found = pattern.exec(this.lines)) {
        const row = floorIndex(this.starts, found.index);
        add(row);
        pattern.lastIndex = this.starts[row + 1] ?? this.lines.length;
      }
    }
    return Uint32Array.from(chosen.concat(others));
  }
}
