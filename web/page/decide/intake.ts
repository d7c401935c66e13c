// The ways in for a table: a chosen file, a dropped one, pasted cells, and the examples.
import { button, byId, fill, html } from "../dom";
import type { InputFile, Options } from "../engine/jobs";
import { bytesOf } from "../engine/payload";
import { EXAMPLES } from "./examples";

// The page holds a file several times over, and a worker has 2 GB in all.
const MOST_MEGABYTES = 200;

interface Intake {
  open(file: InputFile, options?: Options): void;
  refuse(cause: string): void;
}

export function listenForTables({ open, refuse }: Intake) {
  const openFile = async (file: File) => {
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      return refuse(
        `${file.name} passes the page's limit of ${MOST_MEGABYTES} MB. The command line reads larger files.`,
      );
    }
    try {
      open({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch {
      refuse(`${file.name} cannot be read. If it is a folder, drop a file from inside it.`);
    }
  };
  const openText = (text: string) => open({ name: "pasted.csv", bytes: bytesOf(text) });
  const take = (data: DataTransfer | null) => {
    // A spreadsheet also puts a picture of its cells on the clipboard.
    const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
    if (file && !(text && file.type.startsWith("image/"))) openFile(file);
    else if (text.trim()) openText(text);
  };

  const picker = byId<HTMLInputElement>("picker");
  picker.onchange = async () => {
    if (picker.files?.[0]) await openFile(picker.files[0]);
    picker.value = "";
  };
  byId("choose").onclick = byId("choose-another").onclick = () => picker.click();

  const pasted = byId<HTMLTextAreaElement>("pasted");
  pasted.oninput = () => {
    byId("use-pasted").hidden = pasted.value.trim() === "";
  };
  byId("use-pasted").onclick = () => openText(pasted.value);
  document.addEventListener("paste", (event) => {
    const target = event.target as Element;
    const isTyping = target.matches("input, textarea") && !(target === pasted && !pasted.value);
    if (isTyping || byId("decide-tab").hidden) return;
    event.preventDefault();
    take(event.clipboardData);
  });

  // Left alone, the browser would leave the page to show a dropped file.
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", event.type === "dragover");
    if (event.type !== "drop") return;
    location.hash = "decide";
    take(event.dataTransfer);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, onDrag);
  }

  fill(
    byId("examples"),
    ...EXAMPLES.map(({ title, question, fileName, text, options }) =>
      button(
        html("span", {}, html("b", {}, title), html("span", {}, question)),
        () => open({ name: fileName, bytes: bytesOf(text) }, structuredClone(options)),
        "example",
      ),
    ),
  );
}
