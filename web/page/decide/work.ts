// The user's file, and what they have said of it.
import type { InputFile, Options } from "../engine/jobs";

export interface Work {
  file: InputFile;
  options: Options;
  /** Its titles, as they are read with no option. A file that has the same gets the same options. */
  likeness?: string;
}

/** Without blank words, and with the file. `left` are options that the job does not take. */
export function optionsToSend({ file, options }: Work, left: readonly string[] = []): Options {
  const sent: Options = { file: [file.name.startsWith("-") ? `./${file.name}` : file.name] };
  for (const [name, words] of Object.entries(options)) {
    const kept = words.map((word) => word.trim()).filter((word) => word !== "");
    if (kept.length > 0 && !left.includes(name)) sent[name] = kept;
  }
  return sent;
}
