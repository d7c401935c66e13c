// Notes and errors in the page's words: an option is a link to its field.
import { button, type Child, capitalised, html } from "../dom";
import type { Mention, Message, Refusal, Stop } from "../engine/jobs";

const FIELD_OF: Record<string, string> = { value: "goal", maximize: "goal", minimize: "goal" };
const LABELS: Record<string, string> = {
  where: "Only rows where",
  into: "Slots",
  top: "Plans to list",
  columns: "the role menu",
  name: "the role menu",
};

export const fieldOf = (option: string): string => FIELD_OF[option] ?? option;

export const labelOf = (option: string): string =>
  LABELS[option] ?? capitalised(fieldOf(option).replaceAll("_", " "));

export function reveal(field: Element) {
  field.closest("details")?.setAttribute("open", "");
}

export function linkTo({ option, value }: Mention): Child {
  const isRole = option === "columns" || option === "name";
  const focus = () => {
    const selector = isRole ? "#sheet select[tabindex='0']" : `#field-${fieldOf(option)}`;
    const field = document.querySelector<HTMLElement>(selector);
    if (field) reveal(field);
    field?.focus();
  };
  const form = !isRole && value.includes("=") ? ` (${value})` : "";
  return button(labelOf(option) + form, focus, "link");
}

export const wordsOf = (message: Message): Child[] =>
  message.map((part) => (typeof part === "string" ? part : linkTo(part)));

/** The option that a refusal is about, and the rest of its message. */
export function subjectOf({ message }: Refusal): { option: string; cause: Message } | undefined {
  const [first, second, ...cause] = message;
  return typeof first === "object" && second === ": " ? { option: first.option, cause } : undefined;
}

export const paragraphOf = ({ place, message }: Refusal): HTMLElement =>
  html("p", { class: "error" }, place, ...wordsOf(message));

export const stopperOf = ({ stoppedBy }: Stop): string =>
  ({
    none: "",
    cancelled: "Stopped",
    "time-limit": "Time ran out",
    "memory-limit": "Memory ran out",
  })[stoppedBy];
