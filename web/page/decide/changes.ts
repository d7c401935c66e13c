import { html } from "../dom";
import type { Changes } from "../engine/jobs";

/** The rows that another plan gains, and those that it loses. */
export function changeList({ changes, moreChanges }: Changes): HTMLElement {
  const inOrder = [...changes].sort((one, other) => Number(other.isGain) - Number(one.isGain));
  return html(
    "span",
    { class: "changes" },
    ...inOrder.map(({ name, isGain, copies }) =>
      html(
        isGain ? "ins" : "del",
        {},
        `${isGain ? "+" : "−"} ${copies === "1" ? "" : `${copies} × `}${name}`,
      ),
    ),
    moreChanges > 0 && html("span", {}, `and ${moreChanges} more`),
  );
}
