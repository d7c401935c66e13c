// How much of each rule the plan uses.
import { type Child, html } from "../dom";
import type { RuleUse, Usage } from "../engine/jobs";

const VALUES_IN_FULL = 8;
const MOST_VALUES = 500;

function wordsFor({ used, min, max }: Usage): string {
  const amount = used ?? "none";
  if (min !== null && max !== null)
    return min === max ? `${amount} of exactly ${max}` : `${amount}, within ${min} to ${max}`;
  if (max !== null) return `${amount} of ${max}`;
  return min !== null ? `${amount}, at least ${min}` : amount;
}

function bar(usage: Usage, label: string, style: string): HTMLElement {
  const { used, min, max } = usage;
  const amounts = [0, used, min, max].map(Number);
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  const share = (amount: number | string | null) =>
    (100 * (Number(amount) - least)) / (most - least || 1);
  const [from, to] = [share(Math.min(0, Number(used))), share(Math.max(0, Number(used)))];
  const isTight = used !== null && (used === min || used === max);
  const limits = [min, max].map(
    (limit) => limit !== null && html("i", { style: `left:${share(limit)}%` }),
  );
  return html(
    "div",
    { class: `usage ${style}${isTight ? " tight" : ""}` },
    html("span", {}, label),
    html("b", { title: isTight ? "At its limit" : undefined }, wordsFor(usage)),
    html(
      "div",
      { class: "bar", "aria-hidden": true },
      html("div", { style: `left:${from}%;width:${to - from}%` }),
      ...limits,
    ),
  );
}

function barsPerValue({ amounts, tightest }: RuleUse): Child[] {
  const each = (usages: Usage[]) => usages.map((usage) => bar(usage, usage.value, "per"));
  if (amounts.length <= VALUES_IN_FULL) return each(amounts);
  const cut = amounts.length > MOST_VALUES ? `. Show the first ${MOST_VALUES}` : ". Show all";
  const all = html(
    "details",
    {},
    html("summary", {}, `That is the tightest of ${amounts.length}${cut}`),
  );
  all.addEventListener("toggle", () => all.append(...each(amounts.slice(0, MOST_VALUES))), {
    once: true,
  });
  return [...each(amounts.slice(tightest, tightest + 1)), all];
}

export function barsFor(use: RuleUse, goal: string): HTMLElement {
  const [first] = use.amounts;
  const bars =
    first?.value === ""
      ? [bar(first, use.rule, "rule")]
      : [html("div", { class: "usage rule" }, html("span", {}, use.rule)), ...barsPerValue(use)];
  const without =
    use.without && html("p", { class: "help" }, `Without it, ${goal} is ${use.without}.`);
  return html("li", {}, ...bars, without);
}
