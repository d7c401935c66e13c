// A box of rules, one a line, with completion and a mark under a mistake. A copy of the text lies
// behind the box: it gives the box its height, carries the mark, and tells where the caret is.
import { fill, html } from "../dom";
import type { Refusal, Suggestion } from "../engine/jobs";

export type Completer = (line: string) => Promise<{ typed: string; suggestions: Suggestion[] }>;

export class RuleEditor {
  readonly element: HTMLElement;
  private readonly mirror = html("div", { class: "mirror", "aria-hidden": true });
  private readonly list: HTMLElement;
  private offered: Suggestion[] = [];
  private typed = "";
  private active = -1;
  private awaited: symbol | undefined;

  constructor(
    readonly box: HTMLTextAreaElement,
    private readonly completer: Completer,
  ) {
    const id = `${box.id}-suggestions`;
    this.list = html("ul", { id, role: "listbox", "aria-label": "Suggestions", hidden: true });
    this.element = html("div", { class: "editor" }, this.mirror, box, this.list);
    box.setAttribute("aria-autocomplete", "list");
    box.setAttribute("aria-controls", id);
    box.addEventListener("input", (event) => {
      this.underline();
      const isNewLine = this.lineToCaret() === "";
      if (isNewLine || (event as InputEvent).inputType === "insertFromPaste") this.close();
      else this.suggest();
    });
    box.addEventListener("keydown", (event) => this.onKey(event));
    box.addEventListener("blur", () => this.close());
    box.addEventListener("click", () => (this.lineToCaret() ? this.close() : this.suggest()));
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Without an excerpt, or one that the text still has, it takes the mark away. */
  underline(excerpt?: Refusal["excerpt"]) {
    const lines = this.box.value.split("\n");
    const at = excerpt ? lines.findIndex((line) => line.trim() === excerpt.join("")) : -1;
    if (!excerpt || at < 0) return fill(this.mirror, `${this.box.value} `);
    const indent = lines[at]?.search(/\S/) ?? 0;
    const begin =
      lines.slice(0, at).join("\n").length + Math.min(at, 1) + indent + excerpt[0].length;
    const [before, rest] = [this.box.value.slice(0, begin), this.box.value.slice(begin)];
    const mark = html("mark", {}, excerpt[1]);
    fill(this.mirror, before, mark, `${rest.slice(excerpt[1].length)} `);
  }

  /** Through the browser's own editing, so that it can be undone. */
  append(line: string) {
    const { value } = this.box;
    this.replace(value.trimEnd().length, value.length, (value.trim() ? "\n" : "") + line);
    this.close();
  }

  private replace(begin: number, end: number, text: string) {
    this.box.focus();
    this.box.setSelectionRange(begin, end);
    document.execCommand("insertText", false, text);
  }

  private lineToCaret(): string {
    const before = this.box.value.slice(0, this.box.selectionStart);
    return before.slice(before.lastIndexOf("\n") + 1);
  }

  private async suggest() {
    const line = this.lineToCaret();
    this.offered = [];
    const asked = Symbol();
    this.awaited = asked;
    const { typed, suggestions } = await this.completer(line);
    if (this.awaited !== asked) return;
    this.typed = typed;
    this.offered = suggestions.filter(({ text }) => text !== typed);
    if (this.offered.length === 0) return this.close();
    const items = this.offered.map(({ text, kind }, at) => {
      const attributes = { id: `${this.list.id}-${at}`, role: "option", "data-kind": kind };
      const item = html("li", attributes, text);
      item.onclick = () => this.accept(at);
      return item;
    });
    fill(this.list, ...items);
    this.list.hidden = false;
    this.list.scrollTop = 0;
    this.placeList();
    this.activate(-1);
  }

  private placeList() {
    const caret = html("span", {}, "\u200b");
    const before = this.box.value.slice(0, this.box.selectionStart - this.typed.length);
    const probe = html("div", { class: "mirror" }, before, caret);
    this.element.append(probe);
    const room = this.element.clientWidth - this.list.offsetWidth;
    this.list.style.left = `${Math.max(0, Math.min(caret.offsetLeft - 10, room))}px`;
    this.list.style.top = `${caret.offsetTop + caret.offsetHeight + 4}px`;
    probe.remove();
  }

  private activate(at: number) {
    this.active = at;
    for (const [place, item] of [...this.list.children].entries()) {
      item.setAttribute("aria-selected", String(place === at));
    }
    const item = this.list.children[at];
    item?.scrollIntoView({ block: "nearest" });
    this.box.setAttribute("aria-activedescendant", item?.id ?? "");
  }

  private close() {
    this.awaited = undefined;
    this.offered = [];
    this.list.hidden = true;
    this.activate(-1);
  }

  private accept(at: number) {
    const [suggestion, caret] = [this.offered[at], this.box.selectionStart];
    if (!suggestion) return;
    const begin = caret - this.typed.length;
    const gap = /[^\s(]/.test(this.box.value.charAt(begin - 1)) ? " " : "";
    const restOfWord = this.typed ? this.box.value.slice(caret).search(/[\s(),<>=]|$/) : 0;
    // A value often ends the rule.
    const ending =
      suggestion.kind === "value" || /^ /.test(this.box.value.slice(caret + restOfWord)) ? "" : " ";
    this.replace(begin, caret + restOfWord, gap + suggestion.text + ending);
    if (!ending) this.close();
  }

  // Enter and Tab keep their meaning unless a suggestion is plainly meant.
  private onKey(event: KeyboardEvent) {
    if (event.isComposing) return;
    const count = this.offered.length;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === " " && event.ctrlKey) this.suggest();
    else if (count > 0 && step)
      this.activate(this.active < 0 && step < 0 ? count - 1 : (this.active + step + count) % count);
    else if (count > 0 && event.key === "Enter" && this.active >= 0) this.accept(this.active);
    else if (
      count > 0 &&
      event.key === "Tab" &&
      !event.shiftKey &&
      (this.typed || this.active >= 0)
    ) {
      this.accept(Math.max(this.active, 0));
    } else {
      if (/^(Escape|Arrow\w+|Home|End)$/.test(event.key)) this.close();
      return;
    }
    event.preventDefault();
  }
}
