// The Decide tab. Every change of the file or the options solves again. One worker solves, and
// another holds the table, so that completion never waits for a solve.
import { button, byId, type Child, debounced, fill, html } from "../dom";
import { Engine, type Program } from "../engine/engine";
import type {
  Column,
  InputFile,
  Message,
  Options,
  Refusal,
  Success,
  Understanding,
} from "../engine/jobs";
import { textOf } from "../engine/payload";
import { Form, LISTING_OPTIONS, READING_OPTIONS } from "./form";
import { listenForTables } from "./intake";
import { wordsOf } from "./messages";
import { Result } from "./result";
import { Rows } from "./rows";
import { Sheet } from "./sheet";
import { withRole } from "./sheet_header";
import { MEMORY_BYTES, Solver } from "./solver";
import { offerShortcut, showProgress, showRefusal, showUnfinished } from "./status";
import { Why } from "./why";
import { optionsToSend, SavedWork, type Work } from "./work";

const TYPING_PAUSE_MS = 350;
const READER_PATIENCE_MS = 2000;
const STATING_OPTIONS = ["maximize", "minimize", "budget", "rules", "count", "into", "take_all"];

const titlesOf = (columns: Column[]) => JSON.stringify(columns.map(({ title }) => title));

class Decide {
  private work: Work | undefined;
  /** The file and options that the table in view was read with. */
  private previewed:
    | { file: InputFile; reading: string; reply: Promise<Refusal | undefined> }
    | undefined;
  private guessed: Understanding = { roles: [], ignored: [], marks: [] };
  private understanding = this.guessed;
  private readingNotes: Message[] = [];
  private round = 0;

  private readonly saved = new SavedWork();
  private readonly solver: Solver;
  private readonly form: Form;
  private readonly result: Result;
  private readonly why: Why;
  private readonly sheet = new Sheet((row) => this.askWhy(row));
  private readonly solveSoon = debounced(TYPING_PAUSE_MS, () => this.solve());
  private readonly listSoon = debounced(TYPING_PAUSE_MS, () => this.result.listOthers());

  constructor(
    program: Program,
    private readonly reader: Engine,
    private readonly facts: Success<"options">,
  ) {
    this.solver = new Solver(program, () => this.solve());
    this.form = new Form(facts.options, {
      change: (changed) => this.change(changed),
      complete: (option, line, most) => this.complete(option, line, most),
    });
    this.result = new Result(this.solver, {
      markRows: (plan) => {
        this.why.close();
        this.sheet.showPlan(plan, this.understanding.marks);
      },
      showRefusal: (refusal) => this.form.showRefusal(refusal),
    });
    this.why = new Why(this.solver, (changed) => {
      this.change(changed);
      this.form.show(this.work?.options ?? {});
    });
    listenForTables({
      open: (file, options) => this.open(file, options),
      refuse: (cause) => this.announce(cause),
    });
    byId("close-file").onclick = () => this.replaceWork(undefined);
  }

  async restore() {
    const [work] = await Promise.all([
      this.saved.load().catch(() => undefined),
      this.solver.started,
    ]);
    if (this.work) return;
    this.show(work);
    if (!work) this.solver.warmUp();
  }

  private announce(...words: Child[]) {
    byId("notice").hidden = words.length === 0;
    fill(byId("notice-text"), ...words);
  }

  private save() {
    this.saved.save(this.work).then(
      () => fill(byId("unsaved")),
      () =>
        fill(
          byId("unsaved"),
          "This browser keeps nothing for the page, so a reload would lose this.",
        ),
    );
  }

  /** A new copy of the same table keeps its decision. */
  private async open(file: InputFile, options?: Options) {
    const [before, titles] = [this.work, titlesOf(this.sheet.columns)];
    const work = { file, options: options ?? {} };
    this.replaceWork(work);
    if (options || !before) return;
    await this.previewed?.reply;
    if (this.work === work && titles === titlesOf(this.sheet.columns))
      this.replaceWork({ file, options: before.options }, before);
  }

  private replaceWork(work: Work | undefined, before = this.work) {
    this.show(work);
    this.save();
    byId(work ? "file-name" : "choose").focus();
    if (!before) return this.announce();
    this.announce(
      `${before.file.name} is closed. `,
      button("Go back to it", () => this.replaceWork(before), "link"),
    );
  }

  private show(work: Work | undefined) {
    this.work = work;
    byId("start").hidden = work !== undefined;
    byId("workspace").hidden = work === undefined;
    byId("file-name").textContent = work?.file.name ?? "";
    this.form.show(work?.options ?? {});
    this.form.showRefusal();
    this.result.show(undefined);
    this.solve();
  }

  private change(changed: Options) {
    if (!this.work) return;
    this.work.options = { ...this.work.options, ...changed };
    this.save();
    this.announce();
    if (Object.keys(changed).every((name) => LISTING_OPTIONS.includes(name)))
      return this.listSoon();
    this.outdate();
    this.solveSoon();
  }

  private outdate() {
    ++this.round;
    this.solver.startOver(this.work?.file);
    this.result.outdate();
    this.why.close();
  }

  private async complete(option: string, line: string, most: number) {
    const options = { into: (this.work?.options.into ?? []).filter((word) => word.trim()) };
    const reply = await this.reader.ask("complete", { options, option, line, most });
    return reply.error ? { typed: "", suggestions: [] } : reply;
  }

  /** Reads the table, unless it is in view already. */
  private preview(work: Work, isForced = false): Promise<Refusal | undefined> {
    const options = optionsToSend(work, LISTING_OPTIONS);
    const reading = JSON.stringify(READING_OPTIONS.map((name) => options[name]));
    if (!isForced && this.previewed?.file === work.file && this.previewed.reading === reading)
      return this.previewed.reply;
    this.reader.abandon();
    this.reader.file = work.file;
    if (this.previewed?.file !== work.file) this.sheet.showTable([], new Rows("", []));
    // A mistake in another option must not hide the table.
    const needed = ["file", ...READING_OPTIONS, "columns", ...(isForced ? STATING_OPTIONS : [])];
    const sent = Object.fromEntries(
      Object.entries(options).filter(([name]) => needed.includes(name)),
    );
    const reply = this.reader.ask("preview", { options: sent }).then((own) => {
      this.sheet.showTable(
        own.error ? [] : own.columns,
        own.error ? new Rows("", []) : new Rows(textOf(own.attachment), own.marks),
      );
      this.guessed = own.error ? { roles: [], ignored: [], marks: [] } : own;
      this.readingNotes = own.notes;
      this.showUnderstanding(this.guessed, own.notes);
      return own.error;
    });
    this.previewed = { file: work.file, reading, reply };
    return reply;
  }

  private async solve() {
    this.solveSoon.cancel();
    this.outdate();
    const { work, round } = this;
    if (!work) return;
    const options = optionsToSend(work, LISTING_OPTIONS);
    const previewing = this.preview(work);
    const reply = await this.solver.run("solve", { options, memory: MEMORY_BYTES }, showProgress);
    let unreadable = await previewing;
    // The rules may have told the header from a title row.
    if (
      round === this.round &&
      !reply.error &&
      JSON.stringify(reply.titles) !== titlesOf(this.sheet.columns)
    ) {
      unreadable = await this.preview(work, true);
    }
    if (round !== this.round) return;
    if (!reply.error) {
      this.form.showRefusal();
      this.showUnderstanding(reply, reply.notes);
      return this.result.show({ ...reply, work });
    }
    const isStated = STATING_OPTIONS.some((name) => name in options);
    this.showUnderstanding(
      this.understanding,
      isStated && reply.notes.length > 0 ? reply.notes : this.readingNotes,
    );
    this.sheet.showPlan(undefined, undefined);
    this.result.show(undefined);
    const refusal = unreadable ?? (isStated ? reply.error : undefined);
    const standsAtItsField = this.form.showRefusal(refusal);
    if (refusal) showRefusal(refusal, standsAtItsField);
    else showUnfinished(this.titleOf("value", this.guessed) !== undefined);
  }

  private titleOf(wanted: string, { roles } = this.understanding): string | undefined {
    return roles.find(({ role }) => role === wanted)?.title;
  }

  private showUnderstanding(understanding: Understanding, notes: Message[]) {
    this.understanding = understanding;
    fill(byId("notes"), ...notes.map((note) => html("li", {}, ...wordsOf(note))));
    this.form.offerColumns(
      this.sheet.columns,
      this.work?.options ?? {},
      this.titleOf("value") ?? this.titleOf("value", this.guessed),
    );
    this.sheet.showRoles({
      offered: this.facts.roles.map((role) => (role === "value" ? "goal" : role)),
      understanding,
      onPick: (column, role, before) => this.giveRole(column, role, before),
    });
  }

  private giveRole({ title, written }: Column, role: string, before: string) {
    const isStatable = (own: string) => (this.facts.roles.includes(own) ? own : "");
    const columns = withRole(this.work?.options ?? {}, title, isStatable(role), isStatable(before));
    const goal =
      role === "goal"
        ? this.form.goalAt(written)
        : before === "goal" && !role
          ? this.form.goalAt("")
          : {};
    this.change({ columns, ...goal });
    // Until the decision is whole, no solve reports the roles.
    const others = this.understanding.roles.filter(
      (own) => own.title !== title && own.role !== role,
    );
    this.showUnderstanding(
      { ...this.understanding, roles: role ? [...others, { role, title }] : others },
      this.readingNotes,
    );
  }

  private askWhy(row: number) {
    this.result.backToTheBest();
    const { rows, columns } = this.sheet;
    const name = rows.cells(row)[columns.findIndex(({ title }) => title === this.titleOf("name"))];
    this.why.ask(
      { name, index: rows.indexInProblem(row), isChosen: rows.stepsOf(row) !== undefined },
      this.result.solved,
    );
  }
}

export async function startDecide(program: Program) {
  const reader = new Engine(program, READER_PATIENCE_MS);
  const facts = await reader.ask("options", {});
  if (facts.error) throw new Error(facts.error.message.join(""));
  byId("version").textContent = facts.version;
  offerShortcut();
  byId("dismiss").onclick = () => {
    byId("notice").hidden = true;
  };
  await new Decide(program, reader, facts).restore();
}
