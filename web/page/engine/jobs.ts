// What a worker can be asked, and what it replies. The C++ files of web/ write these.

/** By the names of the command line's options: the words that would follow each flag. */
export type Options = Record<string, string[]>;

/** Exact digits. `Number` is for drawing it, never for showing it. */
export type Amount = string;

export interface Mention {
  option: string;
  /** In capitals, it stands for what to type. */
  value: string;
}
export type Message = (string | Mention)[];

export interface Refusal {
  place: string;
  message: Message;
  /** A line that the user typed: before the fault, the fault, and after it. */
  excerpt?: [string, string, string];
}

export interface OptionFacts {
  name: string;
  shape: "flag" | "one" | "list" | "map";
  placeholder: string;
  help: string;
}

export interface Column {
  title: string;
  /** As a rule names it. */
  written: string;
  holdsNumbers: boolean;
  /** Of its longer cells, in characters. */
  width: number;
}

export interface Understanding {
  roles: { role: string; title: string }[];
  ignored: string[];
  /** One for each row, rising. A row keeps its mark whichever others are left out. */
  marks: number[];
}

export interface Suggestion {
  text: string;
  kind: "word" | "column" | "value";
}

export interface Stop {
  status: "optimal" | "infeasible" | "feasible" | "unknown";
  stoppedBy: "none" | "time-limit" | "memory-limit" | "cancelled";
}

export interface Outcome extends Stop {
  objective: Amount | null;
  conflict: string[];
}

export interface Usage {
  /** Of the rule's `per`. */
  value: string;
  used: Amount | null;
  min: Amount | null;
  max: Amount | null;
}

export interface RuleUse {
  rule: string;
  amounts: Usage[];
  tightest: number;
  without?: string;
}

export interface Plan extends Outcome {
  goal: string;
  bound: Amount | null;
  steps: { mark: number; count: Amount; slot?: string }[];
  uses: RuleUse[];
  ties?: string;
}

export interface Changes {
  changes: { name: string; isGain: boolean; copies: Amount }[];
  moreChanges: number;
}

export interface Curve extends Stop {
  budget: string;
  isSampled: boolean;
  points: { budget: Amount; value: Amount }[];
}

export interface Puzzle {
  name: string;
  title: string;
  format: string;
  textbook: string;
}

/** A cell is `row * size + column`. */
export interface RainMap {
  size: number;
  health: Amount;
  durability: Amount;
  start: number;
  exit: number;
  umbrellas: number[];
}

export interface Progress {
  best: Amount | null;
  bound: Amount | null;
}

export interface Invocations {
  command: string;
  python: string;
}

interface Asking {
  options: Options;
}
interface Solving extends Asking {
  /** Bytes, unless the options have a limit. */
  memory: number;
}

/** Rank 0 is the plan itself; the others count through the last list. */
interface Ranked {
  rank: number;
}

export interface Jobs {
  options: [object, { options: OptionFacts[]; roles: string[]; version: string }];
  /** Attaches a line of JSON for each row. */
  preview: [Asking, Understanding & { columns: Column[]; sheets: string[]; sheet: string }];
  complete: [
    Asking & { option: string; line: string; most: number },
    { typed: string; suggestions: Suggestion[] },
  ];
  solve: [Solving, Understanding & Invocations & { titles: string[]; plan: Plan }];
  others: [Solving, Stop & Invocations & { plans: (Changes & { objective: Amount })[] }];
  show: [Ranked, Plan];
  /** Attaches the file. */
  download: [Ranked & { path: string }, object];
  /** The row has a `name` if no other has the same. */
  why: [
    Solving & { row: number },
    Outcome & Changes & { isChosen: boolean; loss: Amount | null; name?: string },
  ];
  curve: [Solving, Curve];
  puzzles: [Asking, { puzzles: Puzzle[]; texts: Record<string, string> }];
  /** Attaches the page of the walk-through. */
  explain: [Asking & { language: string }, { answer: string; map?: RainMap }];
}

export type Success<Name extends keyof Jobs> = Jobs[Name][1] & {
  error?: undefined;
  notes: Message[];
  attachment: Uint8Array<ArrayBuffer>;
};
export interface Failure {
  error: Refusal;
  notes: Message[];
}
export type Reply<Name extends keyof Jobs> = Success<Name> | Failure;

export interface InputFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

type Supply = { wasm: Uint8Array<ArrayBuffer> } | { file: InputFile };
export type ToFrame = Supply | { job: object } | "stop";
export type ToWorker = Supply | { job: object; stopToken: string; controlToken: string };
export type FromWorker = { progress: Progress } | { reply: object } | { crash: string };
