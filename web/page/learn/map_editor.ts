// Draws on rain's map. The engine has read the map; each change is written back as the input's text.
import { byId, fill, html } from "../dom";
import type { RainMap } from "../engine/jobs";

const LARGEST_SIZE = 24;
const LEAST_SIZE = 2;
const NUMBERS = ["size", "health", "durability"] as const;

function letterAt({ start, exit, umbrellas }: RainMap, cell: number): string {
  if (cell === start || cell === exit) return cell === start ? "S" : "E";
  return umbrellas.includes(cell) ? "U" : ".";
}

function written(map: RainMap): string {
  const places = [...Array(map.size).keys()];
  const rows = places.map((row) =>
    places.map((column) => letterAt(map, row * map.size + column)).join(""),
  );
  return `${map.size} ${map.health} ${map.durability}\n${rows.join("\n")}\n`;
}

/** There is always one start and one exit: they move, or change places. A second U takes one away. */
function painted(map: RainMap, cell: number, brush: string): RainMap {
  const { start, exit } = map;
  const umbrellas = map.umbrellas.filter((own) => own !== cell);
  if (brush === "S") return { ...map, umbrellas, start: cell, exit: cell === exit ? start : exit };
  if (brush === "E") return { ...map, umbrellas, exit: cell, start: cell === start ? exit : start };
  const isAdded = brush === "U" && letterAt(map, cell) === ".";
  return { ...map, umbrellas: isAdded ? [...umbrellas, cell] : umbrellas };
}

/** A start or an exit that would fall off moves to the edge. */
function resized(map: RainMap, size: number): RainMap {
  const [row, column] = [
    (cell: number) => Math.floor(cell / map.size),
    (cell: number) => cell % map.size,
  ];
  const moved = (cell: number) =>
    Math.min(row(cell), size - 1) * size + Math.min(column(cell), size - 1);
  const [start, exit] = [moved(map.start), moved(map.exit)];
  const umbrellas = map.umbrellas
    .filter((cell) => row(cell) < size && column(cell) < size)
    .map(moved);
  return { ...map, size, start, exit: exit === start ? (start + 1) % size ** 2 : exit, umbrellas };
}

export class MapEditor {
  private map: RainMap | undefined;
  private active = 0;
  private readonly grid = byId("map");
  private readonly numbers = {
    size: byId<HTMLInputElement>("map-size"),
    health: byId<HTMLInputElement>("map-health"),
    durability: byId<HTMLInputElement>("map-durability"),
  };

  constructor(
    private readonly nameOf: (letter: string) => string,
    private readonly onChange: (input: string) => void,
  ) {
    Object.assign(this.numbers.size, { min: LEAST_SIZE, max: LARGEST_SIZE });
    for (const name of NUMBERS) this.numbers[name].onchange = () => this.takeNumber(name);
    this.grid.onkeydown = (event) => this.onKey(event);
  }

  /** Nothing while the input has a mistake. */
  show(map: RainMap | undefined) {
    const isTooLarge = map !== undefined && map.size > LARGEST_SIZE;
    byId("map-too-large").hidden = !isTooLarge;
    byId("map-tools").hidden = isTooLarge || (!map && !this.map);
    byId("map-tools").inert = !map;
    if (!map || isTooLarge) return;
    this.map = map;
    for (const name of NUMBERS) {
      if (document.activeElement !== this.numbers[name])
        this.numbers[name].value = String(map[name]);
    }
    if (this.grid.childElementCount !== map.size ** 2) this.makeCells(map.size);
    for (const [cell, element] of [...this.grid.querySelectorAll("button")].entries()) {
      const letter = letterAt(map, cell);
      element.dataset.letter = letter;
      element.textContent = letter === "." ? "" : letter;
      element.ariaLabel = `(${Math.floor(cell / map.size) + 1}, ${(cell % map.size) + 1}) ${this.nameOf(letter)}`;
      element.tabIndex = cell === this.active ? 0 : -1;
    }
  }

  private makeCells(size: number) {
    this.active = 0;
    this.grid.style.setProperty("--size", String(size));
    const cells = Array.from({ length: size ** 2 }, (_, cell) => {
      const element = html("button", { type: "button" });
      element.onclick = () =>
        this.paint(cell, byId("brushes").querySelector<HTMLInputElement>(":checked")?.value ?? "U");
      return element;
    });
    fill(this.grid, ...cells);
  }

  /** One that is out of range springs back. */
  private takeNumber(name: (typeof NUMBERS)[number]) {
    const [map, field] = [this.map, this.numbers[name]];
    if (!map) return;
    if (!field.checkValidity()) field.value = String(map[name]);
    else
      this.edit(
        name === "size" ? resized(map, field.valueAsNumber) : { ...map, [name]: field.value },
      );
  }

  private edit(map: RainMap) {
    this.show(map);
    this.onChange(written(map));
  }

  private paint(cell: number, brush: string) {
    this.active = cell;
    if (this.map) this.edit(painted(this.map, cell, brush));
  }

  private onKey(event: KeyboardEvent) {
    if (!this.map || event.ctrlKey || event.metaKey || event.altKey) return;
    const { size } = this.map;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
    // By the key's place, so that it also works while typing Korean.
    const brush = { KeyS: "S", KeyE: "E", KeyU: "U", Period: ".", Delete: ".", Backspace: "." }[
      event.code
    ];
    if (!step && !brush) return;
    event.preventDefault();
    if (brush) return this.paint(this.active, brush);
    const next = this.active + (step ?? 0);
    if (next >= 0 && next < size ** 2) this.active = next;
    this.show(this.map);
    this.grid.querySelectorAll("button")[this.active]?.focus();
  }
}
