// The worker that holds the table, so that completion never waits for a solve.
import type { Engine } from "../engine/engine";
import type { InputFile, Options, Reply } from "../engine/jobs";
import { READING_OPTIONS } from "./form";
import { optionsToSend, type Work } from "./work";

export const STATING_OPTIONS = [
  "maximize",
  "minimize",
  "budget",
  "rules",
  "count",
  "into",
  "take_all",
];

export type Preview = Reply<"preview">;

export const titlesOf = (preview: Preview): string[] =>
  preview.error ? [] : preview.columns.map(({ title }) => title);

const only = (names: string[], options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));

export class Reader {
  private last: { file: InputFile; reading: string; preview: Promise<Preview> } | undefined;

  constructor(private readonly engine: Engine) {}

  /** The same as last time, unless the file or the way to read it has changed. */
  preview(work: Work): Promise<Preview> {
    const last = this.last;
    return last?.file === work.file && last.reading === this.readingOf(work)
      ? last.preview
      : this.read(work, []);
  }

  /** The columns that a decision names tell the header from a title row. */
  previewByDecision(work: Work): Promise<Preview> {
    return this.read(work, STATING_OPTIONS);
  }

  async complete(work: Work | undefined, option: string, line: string, most: number) {
    const options = work ? only(["into"], optionsToSend(work)) : {};
    const reply = await this.engine.ask("complete", { options, option, line, most });
    return reply.error ? { typed: "", suggestions: [] } : reply;
  }

  private readingOf(work: Work): string {
    return JSON.stringify(only(READING_OPTIONS, optionsToSend(work)));
  }

  private read(work: Work, further: string[]): Promise<Preview> {
    this.engine.abandon();
    this.engine.file = work.file;
    // A mistake in any other option must not hide the table.
    const options = only(["file", ...READING_OPTIONS, "columns", ...further], optionsToSend(work));
    const preview = this.engine.ask("preview", { options });
    this.last = { file: work.file, reading: this.readingOf(work), preview };
    return preview;
  }
}
