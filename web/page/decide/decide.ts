// The Decide tab's flow: every change of the work solves again, and the reply goes to the views.
import { byId, choice, debounced, fill, html } from "../dom";
import { Engine, type Program } from "../engine/engine";
import type { Column, Failure, Message, Options, Success, Understanding } from "../engine/jobs";
import { textOf } from "../engine/payload";
import { Desk } from "./desk";
import { Form, LISTING_OPTIONS } from "./form";
import { subjectOf, wordsOf } from "./messages";
import { type Preview, Reader, STATING_OPTIONS, titlesOf } from "./reader";
import { Result } from "./result";
import { Rows } from "./rows";
import { Sheet } from "./sheet";
import { withRole } from "./sheet_header";
import { MEMORY_BYTES, Solver } from "./solver";
import { offerShortcut, showProgress, showRefusal, showUnfinished } from "./status";
import { Why } from "./why";
import { optionsToSend, type Work } from "./work";

const TYPING_PAUSE_MS = 350;
const READER_PATIENCE_MS = 2000;
const NOTHING: Understanding = { roles: [], ignored: [], marks: [] };

const areEqual = (one: string[], other: string[]) => JSON.stringify(one) === JSON.stringify(other);

const titleOf = (wanted: string, { roles }: Understanding) =>
  roles.find(({ role }) => role === wanted)?.title;

class Decide {
  readonly desk = new Desk((work) => this.show(work));
  private preview: Preview | undefined;
  /** Whether a solve has found the header that is in view. */
  private hasSureHeader = false;
  private understanding = NOTHING;
  /** Rises with each change, so that a reply to an earlier one is dropped. */
  private round = 0;

  private readonly form: Form;
  private readonly result: Result;
  private readonly why: Why;
  private readonly sheet = new Sheet((row) => this.askWhy(row));
  private readonly sheets = byId<HTMLSelectElement>("sheets");
  private readonly solveSoon = debounced(TYPING_PAUSE_MS, () => this.solve());
  private readonly listSoon = debounced(TYPING_PAUSE_MS, () => this.result.listOthers());

  constructor(
    private readonly reader: Reader,
    private readonly solver: Solver,
    private readonly facts: Success<"options">,
  ) {
    solver.onSolveAgain = () => this.solve();
    this.form = new Form(facts.options, {
      change: (changed) => this.change(changed),
      complete: (...asked) => reader.complete(this.desk.work, ...asked),
    });
    this.result = new Result(solver, {
      markRows: (plan) => {
        this.why.close();
        this.sheet.showPlan(plan, this.understanding.marks);
      },
      showRefusal: (refusal) => this.form.showRefusal(refusal),
    });
    const changeFields = (changed: Options) => {
      this.change(changed);
      this.form.show(this.desk.work?.options ?? {});
    };
    this.why = new Why(solver, changeFields);
    this.sheets.onchange = () => changeFields({ sheet: [this.sheets.value] });
  }

  private get guessed(): Understanding {
    return this.preview && !this.preview.error ? this.preview : NOTHING;
  }

  private async show(work: Work | undefined): Promise<string[]> {
    this.form.show(work?.options ?? {});
    this.form.showRefusal();
    this.result.show(undefined);
    this.showPreview(undefined);
    this.sheets.hidden = true;
    this.solve();
    return work ? titlesOf(await this.reader.preview(work)) : [];
  }

  private change(changed: Options) {
    this.desk.change(changed);
    if (Object.keys(changed).every((name) => LISTING_OPTIONS.includes(name)))
      return this.listSoon();
    this.outdate();
    this.solveSoon();
  }

  private outdate() {
    ++this.round;
    this.solver.startOver(this.desk.work?.file);
    this.result.outdate();
    this.why.close();
  }

  private async solve() {
    this.solveSoon.cancel();
    this.outdate();
    const [work, round] = [this.desk.work, this.round];
    if (!work) return;
    const options = optionsToSend(work, LISTING_OPTIONS);
    const isStated = STATING_OPTIONS.some((name) => name in options);
    const solving = this.solver.run("solve", { options, memory: MEMORY_BYTES }, showProgress);
    const preview = await this.reader.preview(work);
    if (work !== this.desk.work) return;
    this.showPreview(preview);
    const reply = await solving;
    if (
      reply.error ? isStated && !this.hasSureHeader : !areEqual(reply.titles, titlesOf(preview))
    ) {
      const second = await this.reader.previewByDecision(work);
      if (work !== this.desk.work) return;
      this.showPreview(second);
    }
    if (round !== this.round) return;
    if (reply.error) return this.showFailure(reply, options, isStated);
    this.hasSureHeader = true;
    this.form.showRefusal();
    this.showUnderstanding(reply, reply.notes);
    this.result.show({ ...reply, work });
  }

  private showFailure({ error, notes }: Failure, options: Options, isStated: boolean) {
    this.showUnderstanding(
      this.understanding,
      isStated && notes.length > 0 ? notes : (this.preview?.notes ?? []),
    );
    this.sheet.showPlan(undefined, undefined);
    this.result.show(undefined);
    const hasGoal = Boolean(options.maximize ?? options.minimize ?? titleOf("value", this.guessed));
    // That the goal or the budget is missing is no mistake yet.
    const isMistake = subjectOf(error) !== undefined || (isStated && hasGoal);
    const refusal = this.preview?.error ?? (isMistake ? error : undefined);
    const standsAtItsField = this.form.showRefusal(refusal);
    if (refusal) showRefusal(refusal, standsAtItsField);
    else showUnfinished(hasGoal, isStated);
  }

  private showPreview(preview: Preview | undefined) {
    if (preview && preview === this.preview) return;
    this.preview = preview;
    this.hasSureHeader = false;
    if (preview && !preview.error) {
      this.sheet.showTable(preview.columns, new Rows(textOf(preview.attachment), preview.marks));
      fill(this.sheets, ...preview.sheets.map((name) => choice(name, name)));
      this.sheets.value = preview.sheet;
      this.sheets.hidden = preview.sheets.length < 2;
    } else {
      this.sheet.showTable([], new Rows("", []));
    }
    this.showUnderstanding(this.guessed, preview?.notes ?? []);
  }

  private showUnderstanding(understanding: Understanding, notes: Message[]) {
    this.understanding = understanding;
    fill(byId("notes"), ...notes.map((note) => html("li", {}, ...wordsOf(note))));
    const usualGoal = titleOf("value", understanding) ?? titleOf("value", this.guessed);
    this.form.offerColumns(this.sheet.columns, this.desk.work?.options ?? {}, usualGoal);
    this.sheet.showRoles({
      offered: this.facts.roles.map((role) => (role === "value" ? "goal" : role)),
      understanding,
      onPick: (column, role, before) => this.giveRole(column, role, before),
    });
  }

  private giveRole({ title, written }: Column, role: string, before: string) {
    const ifStatable = (own: string) => (this.facts.roles.includes(own) ? own : "");
    const columns = withRole(
      this.desk.work?.options ?? {},
      title,
      ifStatable(role),
      ifStatable(before),
    );
    const isOfGoal = role === "goal" || (before === "goal" && role === "");
    this.change({ columns, ...(isOfGoal && this.form.goalAt(role ? written : "")) });
    // Until the decision is whole, no solve reports the roles.
    const { roles, ignored, marks } = this.understanding;
    const isEnded = (own: (typeof roles)[0]) => own.title === title || own.role === role;
    const others = roles.filter((own) => !isEnded(own));
    const unused = [...ignored, ...roles.filter(isEnded).map((own) => own.title)];
    this.showUnderstanding(
      { roles: role ? [...others, { role, title }] : others, ignored: unused, marks },
      this.preview?.notes ?? [],
    );
  }

  private askWhy(row: number) {
    const { rows, columns } = this.sheet;
    const nameTitle = titleOf("name", this.understanding);
    const name = rows.cells(row)[columns.findIndex(({ title }) => title === nameTitle)];
    const asked = {
      name,
      index: rows.indexInProblem(row),
      isChosen: rows.stepsOf(row) !== undefined,
    };
    const backToTheBest = () => {
      this.result.backToTheBest();
      this.askWhy(row);
      byId("sheet").focus();
    };
    this.why.ask(
      asked,
      this.result.solved,
      this.result.showsAnotherPlan ? backToTheBest : undefined,
    );
  }
}

export async function startDecide(program: Program) {
  const [reading, solver] = [new Engine(program, READER_PATIENCE_MS), new Solver(program)];
  const [facts] = await Promise.all([reading.ask("options", {}), solver.started]);
  if (facts.error) throw new Error(facts.error.message.join(""));
  byId("version").textContent = facts.version;
  offerShortcut();
  const { desk } = new Decide(new Reader(reading), solver, facts);
  await desk.restore();
  if (!desk.work) solver.warmUp();
}
