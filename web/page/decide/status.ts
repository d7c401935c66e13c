// The head of the result: what is proven, or how far the solve has come.
import { byId, type Child, counted, fill, html } from "../dom";
import type { Amount, Plan, Progress, Refusal } from "../engine/jobs";
import { linkTo, paragraphOf, stopperOf, subjectOf } from "./messages";

type State = Plan["status"] | "unfinished" | "refused" | "solving";

function show(state: State, label: string, ...details: Child[]) {
  byId("result").dataset.state = state;
  byId("verdict").textContent = label;
  fill(byId("details"), ...details);
  const objective = document.getElementById("objective")?.textContent;
  byId("shortcut").textContent = `${label}${objective ? ` · ${objective}` : ""} ↓`;
}

/** In a narrow window the result can be below the fold. A button then repeats it, and leads there. */
export function offerShortcut() {
  byId("shortcut").onclick = () => byId("result").scrollIntoView({ behavior: "smooth" });
  const observer = new IntersectionObserver(
    (changes) => {
      const now = changes.at(-1);
      byId("shortcut").hidden = !now || now.isIntersecting || now.boundingClientRect.top <= 0;
    },
    { rootMargin: "0px 0px -90px" },
  );
  observer.observe(byId("details"));
}

export const secondsText = (seconds: number): string => `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;

const worth = (goal: string, amount: Amount) =>
  html("p", { class: "worth" }, html("b", { id: "objective" }, amount), html("span", {}, goal));

/** Rounded up, so that it is never shown as none while there is one. */
function gapText(best: Amount, bound: Amount): string {
  const share =
    Math.abs(Number(bound) - Number(best)) /
    Math.max(Math.abs(Number(best)), Math.abs(Number(bound)));
  if (best === bound) return "0%";
  return share < 1e-4 ? "under 0.01%" : `${(Math.ceil(share * 1e4) / 100).toFixed(2)}%`;
}

function gapLine({ best, bound }: Progress): Child {
  if (bound === null) return false;
  const gap = best === null ? [] : [" Gap: ", html("b", { id: "gap" }, gapText(best, bound)), "."];
  return html("p", {}, `No plan can beat ${bound}.`, ...gap);
}

export function showUnfinished(hasGoal: boolean, hasLimits: boolean) {
  const link = (option: string) => linkTo({ option, value: "" });
  const goal = hasGoal ? [] : ["Choose the ", link("maximize"), ". "];
  const limits = hasLimits ? [] : ["Give a ", link("budget"), ", or some ", link("rules"), "."];
  show("unfinished", "No decision yet", html("p", {}, ...goal, ...limits));
}

export function showRefusal(refusal: Refusal, standsAtItsField: boolean) {
  const option = subjectOf(refusal)?.option ?? "";
  const pointer = html("p", {}, "See the message at ", linkTo({ option, value: "" }), ".");
  show("refused", "Not solved", standsAtItsField ? pointer : paragraphOf(refusal));
}

export function showProgress(progress: Progress | undefined, seconds: number) {
  const best = progress?.best;
  show(
    "solving",
    progress ? "Solving" : "Reading",
    best ? worth("best so far", best) : progress && html("p", {}, "No plan yet."),
    progress && gapLine(progress),
    html("p", { class: "help" }, secondsText(seconds)),
  );
}

/** `rank` is 0 unless the plan is one of the list. */
export function showPlan(plan: Plan, rows: number, seconds: number, rank: number) {
  const chosen = new Set(plan.steps.map(({ mark }) => mark)).size;
  const stopper = stopperOf(plan);
  const labels = {
    optimal: "Proven best",
    infeasible: "No plan keeps these rules",
    feasible: `${stopper}: the best plan so far`,
    unknown: `${stopper} before a plan was found`,
  };
  const taken =
    plan.objective === null
      ? ""
      : `${chosen.toLocaleString("en")} of ${counted(rows, "row")} chosen · `;
  show(
    plan.status,
    rank > 0 ? `Plan ${rank} of the list` : labels[plan.status],
    plan.objective !== null && worth(plan.goal, plan.objective),
    plan.status !== "optimal" && rank === 0 && gapLine({ best: plan.objective, bound: plan.bound }),
    plan.status === "infeasible" && conflictOf(plan.conflict),
    plan.stoppedBy === "memory-limit" &&
      rank === 0 &&
      html(
        "p",
        {},
        "To go further, raise the ",
        linkTo({ option: "memory_limit", value: "" }),
        ", or use the command line.",
      ),
    html("p", { class: "help" }, taken + secondsText(seconds)),
  );
  byId("result").dataset.seconds = String(seconds);
}

export function conflictOf(rules: string[]): HTMLElement {
  if (rules.length === 0)
    return html("p", {}, "The search for the rules that conflict was cut short.");
  const lead =
    rules.length === 1
      ? "These rows cannot keep this rule:"
      : "These conflict. Without any one of them, the others can be kept:";
  return html(
    "div",
    { class: "conflict" },
    html("p", {}, lead),
    html("ul", {}, ...rules.map((rule) => html("li", {}, rule))),
  );
}
