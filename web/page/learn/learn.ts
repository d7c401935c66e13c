// The Learn tab: `ration explain`'s own page, in a frame. All that it shows is in the address.
import cramming from "../../../examples/cramming.in";
import dungeon from "../../../examples/dungeon.in";
import rain from "../../../examples/rain.in";
import { byId, capitalised, choice, copyToClipboard, debounced, fill } from "../dom";
import { Engine, type Program } from "../engine/engine";
import type { Puzzle, Refusal } from "../engine/jobs";
import { bytesOf, textOf } from "../engine/payload";
import { MapEditor } from "./map_editor";

const EXAMPLES: Record<string, string> = { dungeon, rain, cramming };
const TYPING_PAUSE_MS = 250;
// A walk-through cannot be asked to stop, and has nothing to keep.
const PATIENCE_MS = 500;
const NAMES_OF_LETTERS: Record<string, string> = {
  S: "rain.start",
  E: "rain.exit",
  U: "learn.umbrella",
  ".": "learn.ground",
};
// The frame follows the system's theme, as this page does.
const FRAME_STYLE = "<style>#theme { display: none }</style></head>";

class Learn {
  private readonly puzzle = byId<HTMLSelectElement>("puzzle");
  private readonly method = byId<HTMLSelectElement>("method");
  private readonly language = byId<HTMLSelectElement>("language");
  private readonly input = byId<HTMLTextAreaElement>("puzzle-input");
  private readonly inputs = { ...EXAMPLES };
  private readonly mapEditor: MapEditor;
  private readonly explainSoon = debounced(TYPING_PAUSE_MS, () => this.explain());
  private puzzles: Puzzle[] = [];
  private texts: Record<string, string> = {};
  private shownAddress = "";
  private awaitsTexts = false;

  constructor(private readonly engine: Engine) {
    this.mapEditor = new MapEditor(
      (letter) => this.say(NAMES_OF_LETTERS[letter] ?? ""),
      (input) => this.edit(input),
    );
    this.input.oninput = () => this.edit(this.input.value);
    this.method.onchange = () => this.explain();
    this.puzzle.onchange = () => this.showPuzzle();
    this.language.onchange = () => this.showIn(this.puzzle.value);
    byId("reset-input").onclick = () => this.edit(EXAMPLES[this.puzzle.value] ?? "");
    byId("share").onclick = async () => {
      this.keepInAddress();
      const isCopied = await copyToClipboard(location.href);
      byId("shared").textContent = this.say(isCopied ? "learn.copied" : "learn.not-copied");
    };
  }

  async openAddress() {
    if (location.hash === this.shownAddress) return;
    const asked = new URLSearchParams(location.hash.slice("#learn".length));
    const puzzle =
      [asked.get("puzzle") ?? "", "rain"].find((name) => Object.hasOwn(EXAMPLES, name)) ?? "";
    this.inputs[puzzle] = asked.get("input") ?? this.inputs[puzzle] ?? "";
    this.method.value = asked.get("method") === "fast" ? "fast" : "textbook";
    this.language.value =
      (asked.get("lang") ?? navigator.language).split("-")[0] === "ko" ? "ko" : "en";
    await this.showIn(puzzle);
  }

  private say(key: string): string {
    return this.texts[key] ?? "";
  }

  private async showIn(puzzle: string) {
    this.engine.abandon();
    this.awaitsTexts = true;
    const reply = await this.engine.ask("puzzles", { options: { lang: [this.language.value] } });
    this.awaitsTexts = false;
    if (reply.error) return this.refuse(reply.error);
    ({ puzzles: this.puzzles, texts: this.texts } = reply);
    byId("learn-tab").lang = this.language.value;
    for (const element of byId("learn-tab").querySelectorAll<HTMLElement>("[data-text]")) {
      element.textContent = capitalised(this.say(element.dataset.text ?? ""));
    }
    byId("walk-through").title = this.say("learn.walk-through");
    fill(this.puzzle, ...this.puzzles.map(({ name, title }) => choice(name, title)));
    this.puzzle.value = puzzle;
    await this.showPuzzle();
  }

  private showPuzzle(): Promise<void> {
    const puzzle = this.puzzles[this.puzzle.selectedIndex];
    byId("textbook").textContent = capitalised(puzzle?.textbook ?? "");
    byId("puzzle-format").textContent = puzzle?.format ?? "";
    byId("map-editor").hidden = puzzle?.name !== "rain";
    this.input.value = this.inputs[this.puzzle.value] ?? "";
    return this.explain();
  }

  private edit(input: string) {
    if (this.input.value !== input) this.input.value = input;
    this.inputs[this.puzzle.value] = input;
    if (!this.awaitsTexts) this.engine.abandon();
    byId("lesson").setAttribute("aria-busy", "true");
    this.explainSoon();
  }

  private keepInAddress() {
    const { puzzle, method, language, input } = this;
    const state = new URLSearchParams({
      puzzle: puzzle.value,
      method: method.value,
      lang: language.value,
      input: input.value,
    });
    this.shownAddress = `#learn?${state}`;
    byId<HTMLAnchorElement>("learn-link").hash = this.shownAddress;
    if (!byId("learn-tab").hidden) history.replaceState(null, "", this.shownAddress);
  }

  private async explain() {
    this.explainSoon.cancel();
    if (this.awaitsTexts) return; // Their arrival leads here again.
    this.keepInAddress();
    fill(byId("shared"));
    byId("lesson").setAttribute("aria-busy", "true");
    this.engine.abandon();
    this.engine.file = { name: "input", bytes: bytesOf(this.input.value) };
    const language = this.language.value;
    const options = {
      file: ["input"],
      puzzle: [this.puzzle.value],
      method: [this.method.value],
      lang: [language],
    };
    const reply = await this.engine.ask("explain", { options, language });
    byId("lesson").setAttribute("aria-busy", "false");
    this.mapEditor.show(reply.error ? undefined : reply.map);
    if (reply.error) return this.refuse(reply.error);
    this.input.removeAttribute("aria-invalid");
    fill(byId("input-error"));
    byId("puzzle-answer").textContent = reply.answer;
    // A new frame, as a second page in the same one would add to the browser's history.
    const frame = byId("walk-through").cloneNode() as HTMLIFrameElement;
    frame.srcdoc = textOf(reply.attachment).replace("</head>", FRAME_STYLE);
    frame.inert = false;
    byId("walk-through").replaceWith(frame);
  }

  private refuse({ place, message }: Refusal) {
    const words = message.map((part) =>
      typeof part === "string" ? part : `${part.option} ${part.value}`,
    );
    byId("input-error").textContent =
      place.replace("input", this.say("learn.input")) + words.join("");
    this.input.setAttribute("aria-invalid", "true");
    fill(byId("puzzle-answer"));
    byId("walk-through").inert = true;
  }
}

/** Returns what shows the puzzle that the address names. The worker starts with the first. */
export function startLearn(program: Program): () => Promise<void> {
  const learn = new Learn(new Engine(program, PATIENCE_MS));
  return () => learn.openAddress();
}
