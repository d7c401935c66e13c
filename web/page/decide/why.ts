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

  async ask(row: AskedRow, solved: Solved | undefined, backToTheBest?: () => void) {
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
    this.offerToFree(row.name, solved);
    if (row.index === undefined)
      return say(
        "It is a total, a hidden row, or one that ",
        linkTo({ option: "where", value: "" }),
        " leaves out.",
      );
    if (solved?.plan.status !== "optimal")
      return say("Once a plan is proven best, this says why the row is in or out.");
    if (backToTheBest)
      return say(
        "Only the best plan has a reason for each row. ",
        button("Show that plan", backToTheBest, "link"),
      );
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
    if (!reply.error && reply.name && !this.offerToFree(reply.name, solved))
      this.offerToForce(reply.name, reply.isChosen, solved);
  }

  private offer(label: string, changed: Options) {
    const apply = () => {
      this.change(changed);
      byId("sheet").focus();
    };
    fill(byId("why-actions"), button(label, apply));
  }

  /** Returns whether the row is forced. */
  private offerToFree(name: string | undefined, solved: Solved | undefined): boolean {
    const { take = [], skip = [] } = solved ? optionsToSend(solved.work) : {};
    const isForced = [...take, ...skip].some((own) => own === name);
    const others = (names: string[]) => names.filter((own) => own !== name);
    if (isForced) this.offer("Leave it to the solver", { take: others(take), skip: others(skip) });
    else fill(byId("why-actions"));
    return isForced;
  }

  private offerToForce(name: string, isChosen: boolean, solved: Solved) {
    const option = isChosen ? "skip" : "take";
    this.offer(`Always ${option} it`, {
      [option]: [...(optionsToSend(solved.work)[option] ?? []), name],
    });
  }
}
