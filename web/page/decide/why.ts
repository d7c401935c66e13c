// Why a row is in the plan or out of it: what the other choice would cost.
import { button, byId, type Child, fill, html } from "../dom";
import type { Options, Success } from "../engine/jobs";
import { changeList } from "./changes";
import { LISTING_OPTIONS } from "./form";
import { linkTo, paragraphOf, stopperOf } from "./messages";
import { type Solved, waitingIn } from "./result";
import { MEMORY_BYTES, type Solver } from "./solver";
import { conflictOf } from "./status";
import { optionsToSend } from "./work";

export interface AskedRow {
  /** Its cell in the column of names, if it has one. */
  name: string | undefined;
  /** Undefined if it is not part of the problem. */
  index: number | undefined;
  isChosen: boolean;
}

function wordsFor(reply: Success<"why">, goal: string): Child[] {
  const doing = reply.isChosen ? "Dropping it" : "Taking it";
  const stopper = stopperOf(reply);
  if (reply.status === "infeasible")
    return [html("p", {}, `${doing} leaves no plan.`), conflictOf(reply.conflict)];
  if (reply.loss === null) return [html("p", {}, `${stopper} before an answer was found.`)];
  const cost =
    Number(reply.loss) === 0
      ? [html("b", {}, "nothing"), ": another plan is as good."]
      : [html("b", {}, reply.loss), `: the plan then has ${goal} ${reply.objective}.`];
  return [
    html(
      "p",
      {},
      `${doing} costs ${stopper && Number(reply.loss) !== 0 ? "at most " : ""}`,
      ...cost,
      stopper && ` ${stopper}, so it may cost less.`,
    ),
    changeList(reply),
  ];
}

export class Why {
  private readonly panel = byId("why");
  private asked: AskedRow | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly change: (changed: Options) => void,
  ) {
    const dismiss = () => {
      this.close();
      byId("sheet").focus();
    };
    byId("close-why").onclick = dismiss;
    byId("table").addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.asked && dismiss(),
    );
  }

  close() {
    this.asked = undefined;
    this.panel.hidden = true;
  }

  async ask(row: AskedRow, solved: Solved | undefined) {
    this.asked = row;
    this.panel.hidden = false;
    const place = byId("why-answer");
    const say = (...words: Child[]) => fill(place, html("p", {}, ...words));
    const hasPlan = solved !== undefined && solved.plan.objective !== null;
    const standing =
      row.index === undefined
        ? "is not part of the problem"
        : row.isChosen
          ? "is in the plan"
          : "is not in the plan";
    fill(
      byId("why-title"),
      html("b", {}, row.name || "This row"),
      (hasPlan || row.index === undefined) && ` ${standing}`,
    );
    this.offerToForce(row, solved);
    if (row.index === undefined)
      return say(
        "It is a total, a hidden row, or one that ",
        linkTo({ option: "where", value: "" }),
        " leaves out.",
      );
    if (solved?.plan.status !== "optimal")
      return say("Once a plan is proven best, this says why the row is in or out.");
    fill(place);
    const options = optionsToSend(solved.work, [...LISTING_OPTIONS, "sensitivity"]);
    const tick = waitingIn(place, "Solving the other way");
    const reply = await this.solver.run(
      "why",
      { options, memory: MEMORY_BYTES, row: row.index },
      (...now) => this.asked === row && tick(...now),
    );
    if (this.asked !== row) return;
    fill(place, ...(reply.error ? [paragraphOf(reply.error)] : wordsFor(reply, solved.plan.goal)));
  }

  private offerToForce({ name, index, isChosen }: AskedRow, solved: Solved | undefined) {
    if (!solved || !name || index === undefined) return fill(byId("why-actions"));
    const { take = [], skip = [] } = solved.work.options;
    const others = (names: string[]) =>
      names.filter((own) => own.trim() !== "" && own.trim() !== name);
    const forced = { take: others(take), skip: others(skip) };
    const isForced = [...take, ...skip].some((own) => own.trim() === name);
    const option = isChosen ? "skip" : "take";
    const label = isForced
      ? "Leave it to the solver"
      : isChosen
        ? "Always skip it"
        : "Always take it";
    const force = () => {
      this.change(isForced ? forced : { ...forced, [option]: [...forced[option], name] });
      byId("sheet").focus();
    };
    fill(byId("why-actions"), button(label, force));
  }
}
