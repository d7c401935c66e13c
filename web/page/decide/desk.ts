// Which work is open: opening, closing, going back, and keeping it past a reload.
import { button, byId, type Child, fill } from "../dom";
import type { InputFile, Options } from "../engine/jobs";
import { listenForTables } from "./intake";
import { SavedWork } from "./saved_work";
import type { Work } from "./work";

/** Resolves to the titles of the work's table, once it is in view. */
type Show = (work: Work | undefined) => Promise<string[]>;

export class Desk {
  work: Work | undefined;
  private readonly saved = new SavedWork();

  constructor(private readonly show: Show) {
    listenForTables({
      open: (file, options) => this.open(file, options),
      refuse: (cause) => this.announce(cause),
    });
    byId("close-file").onclick = () => this.replace(undefined);
    byId("dismiss").onclick = () => this.announce();
  }

  async restore() {
    const work = await this.saved.load().catch(() => undefined);
    if (!this.work) this.lay(work);
  }

  change(changed: Options) {
    if (!this.work) return;
    this.work.options = { ...this.work.options, ...changed };
    this.save();
    this.announce();
  }

  private announce(...words: Child[]) {
    byId("notice").hidden = words.length === 0;
    fill(byId("notice-text"), ...words);
  }

  private save() {
    const warning = "This browser keeps nothing for the page, so a reload would lose this.";
    this.saved.save(this.work).then(
      () => fill(byId("unsaved")),
      () => fill(byId("unsaved"), warning),
    );
  }

  private lay(work: Work | undefined): Promise<string[]> {
    this.work = work;
    byId("start").hidden = work !== undefined;
    byId("workspace").hidden = work === undefined;
    byId("file-name").textContent = work?.file.name ?? "";
    return this.show(work);
  }

  private replace(work: Work | undefined): Promise<string[]> {
    const before = this.work;
    const titles = this.lay(work);
    this.save();
    byId(work ? "file-name" : "choose").focus();
    const back = button("Go back to it", () => this.replace(before), "link");
    this.announce(...(before ? [`${before.file.name} is closed. `, back] : []));
    return titles;
  }

  /** An example brings its options. Any other table gets those of the last that was like it. */
  private async open(file: InputFile, examples?: Options) {
    const none = {};
    const work: Work = { file, options: examples ?? none };
    const titles = await this.replace(work);
    if (examples) return;
    const likeness = JSON.stringify(titles.length > 0 ? titles : file.name);
    const earlier = (await this.saved.optionsFor(likeness).catch(() => undefined)) ?? {};
    work.likeness = likeness;
    if (this.work !== work || work.options !== none || Object.keys(earlier).length === 0) return;
    const take = (options: Options) => {
      work.options = options;
      this.lay(work);
      this.save();
      this.announce();
    };
    take(earlier);
    this.announce(
      "The decision from a table like this one is filled in. ",
      button("Start afresh", () => take({}), "link"),
    );
  }
}
