// The user's file and what they have said of it, and its copy in the browser's own database.
import type { InputFile, Options } from "../engine/jobs";

export interface Work {
  file: InputFile;
  options: Options;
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

// A later release must still open these records. It may add others, under a higher version.
const DATABASE = { name: "ration", version: 1, store: "work" };

const outcomeOf = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Each call rejects if the browser keeps no data for the page, or has no room. */
export class SavedWork {
  private readonly database = (async () => {
    const opening = indexedDB.open(DATABASE.name, DATABASE.version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(DATABASE.store);
    return outcomeOf(opening);
  })();
  /** Tells this tab's file from one that another tab has saved since. */
  private stamps = new WeakMap<InputFile, number>();

  async load(): Promise<Work | undefined> {
    const store = (await this.database).transaction(DATABASE.store).objectStore(DATABASE.store);
    const [file, options, stamp] = await Promise.all(
      ["file", "options", "stamp"].map((key) => outcomeOf(store.get(key))),
    );
    if (!file) return undefined;
    this.stamps.set(file, stamp);
    return { file, options };
  }

  /** The file is written only if it is not there already. */
  async save(work: Work | undefined) {
    const change = (await this.database).transaction(DATABASE.store, "readwrite");
    const done = new Promise((resolve, reject) => {
      change.oncomplete = resolve;
      change.onabort = () => reject(change.error);
    });
    const store = change.objectStore(DATABASE.store);
    if (work) {
      const stamp = this.stamps.get(work.file) ?? Math.random();
      this.stamps.set(work.file, stamp);
      store.put(work.options, "options");
      const saved = store.get("stamp");
      saved.onsuccess = () => {
        if (saved.result === stamp) return;
        store.put(work.file, "file");
        store.put(stamp, "stamp");
      };
    } else {
      store.clear();
    }
    await done;
  }
}
