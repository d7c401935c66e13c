// A solved decision: its plan, the downloads, and the panels that ask further questions of it.
import { button, byId, type Child, copyToClipboard, fill, html } from "../dom";
import type { Invocations, Plan, Refusal, Success } from "../engine/jobs";
import { barsFor } from "./bars";
import { changeList } from "./changes";
import { drawCurve } from "./curve";
import { LISTING_OPTIONS } from "./form";
import { paragraphOf, stopperOf, subjectOf } from "./messages";
import { MEMORY_BYTES, type OnTick, type Solver } from "./solver";
import { secondsText, showPlan } from "./status";
import { optionsToSend, type Work } from "./work";

const USUAL_PLANS = "5";
const MOST_PLANS_SHOWN = 200;
const MOST_RULES_SHOWN = 300;

export type Solved = Success<"solve"> & { seconds: number; work: Work };

interface ResultListener {
  markRows(plan: Plan): void;
  /** Returns whether it stands at a field. */
  showRefusal(refusal?: Refusal): boolean;
}

export const waitingIn =
  (place: HTMLElement, what: string): OnTick =>
  (_, seconds) =>
    fill(place, html("p", { class: "help" }, `${what}… ${secondsText(seconds)}`));

export class Result {
  solved: Solved | undefined;
  showsAnotherPlan = false;
  /** Of the plan in view: 0 for the solve's own, or its place in the list. */
  private rank = 0;
  private listedBy: Invocations | undefined;
  private readonly tabs = [...byId("panels").querySelectorAll<HTMLElement>("[role=tab]")];
  private readonly answeredPanels = new Set<string>();

  constructor(
    private readonly solver: Solver,
    private readonly listener: ResultListener,
  ) {
    for (const [at, tab] of this.tabs.entries()) {
      tab.onclick = () => this.openPanel(tab);
      tab.onkeydown = (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const next = step && this.tabs.at((at + step) % this.tabs.length);
        if (next) this.openPanel(next, true);
      };
    }
    for (const kind of ["csv", "xlsx"])
      byId(`download-${kind}`).onclick = () => this.download(kind);
    for (const id of ["command", "python"]) {
      const copy = byId(`copy-${id}`);
      copy.onclick = async () => {
        getSelection()?.selectAllChildren(byId(id));
        if (await copyToClipboard(byId(id).textContent)) copy.textContent = "Copied";
        window.setTimeout(() => fill(copy, "Copy"), 1500);
      };
    }
  }

  /** What is in view no longer answers the decision. */
  outdate() {
    this.solved = undefined;
    byId("result").setAttribute("aria-busy", "true");
    byId("downloads").inert = byId("panels").inert = true;
  }

  show(solved: Solved | undefined) {
    this.solved = solved;
    this.answeredPanels.clear();
    byId("result").setAttribute("aria-busy", "false");
    byId("downloads").inert = byId("panels").inert = false;
    byId("downloads").hidden = !solved || solved.plan.objective === null;
    byId("panels").hidden = !solved;
    for (const id of ["others", "curve", "download-error"]) fill(byId(id));
    if (!solved) return;
    this.showPlan(solved, solved.plan, 0);
    this.openPanel(this.tabs.find((tab) => tab.ariaSelected === "true"));
  }

  backToTheBest() {
    if (this.solved && this.rank > 0) this.showPlan(this.solved, this.solved.plan, 0);
  }

  async listOthers() {
    const { solved } = this;
    if (!solved) return;
    this.backToTheBest();
    const place = byId("others");
    const options = { top: [USUAL_PLANS], ...optionsToSend(solved.work, ["sensitivity"]) };
    const reply = await this.solver.run(
      "others",
      { options, memory: MEMORY_BYTES },
      waitingIn(place, "Listing"),
    );
    if (this.listener.showRefusal(reply.error)) return fill(place);
    if (reply.error) return fill(place, paragraphOf(reply.error));
    this.backToTheBest();
    this.listedBy = reply;
    const same = solved.plan.status === "optimal" ? "the best plan" : "the plan found first";
    const items = reply.plans.slice(0, MOST_PLANS_SHOWN).map((plan, at) => {
      const changes =
        plan.changes.length > 0 ? changeList(plan) : html("span", { class: "help" }, same);
      const pick = button(html("span", {}, html("b", {}, plan.objective), changes), () =>
        this.pick(at + 1),
      );
      return html("li", {}, pick);
    });
    const remark = (text: string): Child => html("p", { class: "help" }, text);
    const isShort = reply.plans.length < Number(options.top[0]);
    fill(
      place,
      html("ol", {}, ...items),
      reply.plans.length > items.length && remark(`These are the first ${items.length}.`),
      stopperOf(reply)
        ? this.retry(`${stopperOf(reply)}, so the list is not proven. `, () => this.listOthers())
        : isShort && remark("There is no further plan."),
    );
  }

  private retry(text: string, again: () => void, label = "Try again"): HTMLElement {
    return html("p", { class: "help" }, text, button(label, again, "link"));
  }

  private showPlan(solved: Solved, plan: Plan, rank: number) {
    this.rank = rank;
    this.showsAnotherPlan =
      rank > 0 && JSON.stringify(plan.steps) !== JSON.stringify(solved.plan.steps);
    const { command, python } = (rank > 0 && this.listedBy) || solved;
    byId("command").textContent = command;
    byId("python").textContent = python;
    showPlan(plan, solved.marks.length, solved.seconds, rank);
    const bars = plan.uses.slice(0, MOST_RULES_SHOWN).map((use) => barsFor(use, plan.goal));
    const lack =
      plan.objective === null ? "There is no plan to measure." : "No rule limits this plan yet.";
    fill(
      byId("uses"),
      bars.length > 0 ? html("ul", {}, ...bars) : html("p", { class: "help" }, lack),
      plan.uses.length > bars.length &&
        html("p", { class: "help" }, "The workbook has the further rules."),
      plan.ties && html("p", {}, plan.ties),
    );
    for (const [at, pick] of [...byId("others").querySelectorAll("li button")].entries()) {
      pick.setAttribute("aria-pressed", String(at + 1 === rank));
    }
    this.listener.markRows(plan);
  }

  private openPanel(tab: HTMLElement | undefined, takesFocus = false) {
    for (const own of this.tabs) {
      own.ariaSelected = String(own === tab);
      own.tabIndex = own === tab ? 0 : -1;
      byId(own.getAttribute("aria-controls") ?? "").hidden = own !== tab;
    }
    if (takesFocus) tab?.focus();
    if (!tab || !this.solved || this.answeredPanels.has(tab.id)) return;
    this.answeredPanels.add(tab.id);
    // Whoever has just stopped a solve does not want the next to start.
    const ask = (place: string, again: () => void) =>
      this.solved?.plan.stoppedBy === "none"
        ? again()
        : fill(
            byId(place),
            this.retry(
              "The solve was cut short, and this is slower still. ",
              again,
              "Start it anyway",
            ),
          );
    if (tab.id === "others-tab") ask("others", () => this.listOthers());
    if (tab.id === "curve-tab") ask("curve", () => this.traceCurve());
  }

  private async pick(rank: number) {
    const reply = await this.solver.run("show", { rank });
    if (reply.error) fill(byId("others"), paragraphOf(reply.error));
    else if (this.solved) this.showPlan(this.solved, reply, rank);
  }

  private async traceCurve() {
    const { solved } = this;
    if (!solved) return;
    const place = byId("curve");
    const options = optionsToSend(solved.work, [...LISTING_OPTIONS, "sensitivity"]);
    const reply = await this.solver.run(
      "curve",
      { options, memory: MEMORY_BYTES },
      waitingIn(place, "Tracing"),
    );
    if (reply.error && subjectOf(reply.error)?.option === "curve") {
      return fill(
        place,
        html(
          "p",
          { class: "help" },
          "The curve varies a budget, or a rule such as cost <= 100 on amounts from 0. This decision has none.",
        ),
      );
    }
    if (reply.error) return fill(place, paragraphOf(reply.error));
    fill(
      place,
      ...drawCurve(reply, solved.plan.goal),
      stopperOf(reply) !== "" && this.retry("", () => this.traceCurve()),
    );
  }

  private async download(kind: string) {
    const stem = this.solved?.work.file.name.replace(/\.[^.]*$/, "");
    const path = `${stem}-plan${this.rank > 1 ? `-${this.rank}` : ""}.${kind}`;
    const place = byId("download-error");
    const reply = await this.solver.run(
      "download",
      { rank: this.rank, path },
      waitingIn(place, "Writing"),
    );
    if (reply.error) return fill(place, paragraphOf(reply.error));
    fill(place);
    const href = URL.createObjectURL(
      new Blob([reply.attachment], { type: "application/octet-stream" }),
    );
    html("a", { href, download: path }).click();
    window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
