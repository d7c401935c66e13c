// The work's copy in the browser's own database.
import type { InputFile, Options } from "../engine/jobs";
import type { Work } from "./work";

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
    const [file, options, likeness, stamp] = await Promise.all(
      ["file", "options", "likeness", "stamp"].map((key) => outcomeOf(store.get(key))),
    );
    if (!file) return undefined;
    this.stamps.set(file, stamp);
    return { file, options, likeness };
  }

  /** Those last stated for a table of this likeness. */
  async optionsFor(likeness: string): Promise<Options | undefined> {
    const store = (await this.database).transaction(DATABASE.store).objectStore(DATABASE.store);
    return outcomeOf(store.get(["options", likeness]));
  }

  /** The file is written only if it is not there already. Without work, all is forgotten. */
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
      store.put(work.likeness, "likeness");
      if (work.likeness) store.put(work.options, ["options", work.likeness]);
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
