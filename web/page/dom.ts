// Every element is made here, from nodes and plain strings, so a user's text never becomes markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

const present = (children: Child[]) => children.filter((child) => child || child === "") as Node[];

function filled<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, String(value));
  }
  made.append(...present(children));
  return made;
}

export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => filled(document.createElement(tag), attributes, children);

export const svg = (tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function fill(parent: Element, ...children: Child[]) {
  parent.replaceChildren(...present(children));
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Found;
}

export function button(label: Child, onClick: () => void, style?: string): HTMLButtonElement {
  const made = html("button", { type: "button", class: style }, label);
  made.onclick = onClick;
  return made;
}

export const choice = (value: string, label: string): HTMLOptionElement =>
  html("option", { value }, label);

/** Calls `action` once its caller has paused for `delay` milliseconds. */
export function debounced(delay: number, action: () => void) {
  let timer: number | undefined;
  const cancel = () => window.clearTimeout(timer);
  const call = () => {
    cancel();
    timer = window.setTimeout(action, delay);
  };
  return Object.assign(call, { cancel });
}

/** Whether the browser allowed it. */
export async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
