// The table. Only the rows in view are elements, so its length costs nothing.
import { byId, counted, debounced, fill, html } from "../dom";
import type { Column, Plan } from "../engine/jobs";
import { Rows } from "./rows";
import { headerCell, moveAmongMenus, type Roles, roleOf } from "./sheet_header";

const ROW_PIXELS = 34;
const ROWS_BEYOND_VIEW = 6;
// Browsers lay out no element much taller. A longer table scrolls by more than a pixel a pixel.
const MOST_PIXELS = 10_000_000;
const MOST_COLUMNS = 150;
// With more, those in use go first.
const COLUMNS_AT_A_GLANCE = 8;
const LONGEST_CELL = 300;

function markOf(steps: Plan["steps"]): string {
  const words = steps.map(({ count, slot }) => {
    if (slot === undefined) return count === "1" ? "" : `× ${count}`;
    return count === "1" ? slot : `${count} in ${slot}`;
  });
  return `✓ ${words.join(", ")}`.trim();
}

export class Sheet {
  columns: Column[] = [];
  rows = new Rows("", []);

  private readonly grid = byId("sheet");
  private readonly header = byId("sheet-header");
  private readonly body = byId("sheet-body");
  private readonly search = byId<HTMLInputElement>("search");
  private readonly chosenFirst = byId<HTMLInputElement>("chosen-first");
  private shownColumns: number[] = [];
  private shownRoles = "";
  private order: Uint32Array = new Uint32Array();
  /** By their place in `order`. */
  private drawn = new Map<number, HTMLElement>();
  private activeRow: number | undefined;

  constructor(private readonly onPickRow: (row: number) => void) {
    this.grid.style.setProperty("--row-height", `${ROW_PIXELS}px`);
    this.grid.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.grid);
    this.grid.addEventListener(
      "keydown",
      (event) => event.target === this.grid && this.onKey(event),
    );
    moveAmongMenus(this.header);
    const fromTheTop = () => {
      this.grid.scrollTop = 0;
      this.arrange();
    };
    this.search.oninput = debounced(120, fromTheTop);
    this.chosenFirst.onchange = fromTheTop;
  }

  showTable(columns: Column[], rows: Rows) {
    this.columns = columns;
    this.rows = rows;
    this.shownColumns = [];
    this.shownRoles = this.search.value = "";
    this.activeRow = undefined;
    this.chosenFirst.checked = rows.count * ROW_PIXELS > window.innerHeight;
    this.grid.scrollTo(0, 0);
    fill(this.header);
    this.showPlan(undefined, undefined);
  }

  showRoles(roles: Roles) {
    const { understanding } = roles;
    const signature = JSON.stringify([understanding.roles, understanding.ignored]);
    const focused = this.header.contains(document.activeElement)
      ? document.activeElement?.ariaLabel
      : null;
    if (signature === this.shownRoles && !focused) return;
    this.shownRoles = signature;
    const ignored = new Set(understanding.ignored);
    const ranks = this.columns.map(({ title }) => {
      if (this.columns.length <= COLUMNS_AT_A_GLANCE) return 0;
      const first = ["name", "goal"].indexOf(roleOf(understanding, title));
      return first >= 0 ? first : ignored.has(title) || !title ? 3 : 2;
    });
    const places = [...this.columns.keys()].sort(
      (one, other) => (ranks[one] ?? 0) - (ranks[other] ?? 0),
    );
    this.shownColumns = places.slice(0, MOST_COLUMNS);
    const shown = this.shownColumns.flatMap((at) => this.columns[at] ?? []);
    const widths = shown.map(
      ({ title, width }) => `minmax(${Math.min(Math.max(width, title.length, 8), 26) + 3}ch, 1fr)`,
    );
    this.grid.style.setProperty("--columns", widths.join(" "));
    fill(
      this.header,
      html("div", { role: "columnheader" }, "Plan"),
      ...shown.map((column) => headerCell(column, roles)),
    );
    const menus = [...this.header.querySelectorAll<HTMLElement>("select:enabled")];
    menus[0]?.setAttribute("tabindex", "0");
    menus.find((menu) => menu.ariaLabel === focused)?.focus();
    this.arrange();
  }

  showPlan(plan: Plan | undefined, marksInProblem: number[] | undefined) {
    this.rows.mark(plan, marksInProblem);
    const longest = (plan?.steps ?? [])
      .slice(0, 1000)
      .reduce((most, step) => Math.max(most, markOf([step]).length), 4);
    this.grid.style.setProperty("--mark-width", `${Math.min(longest, 16) + 3}ch`);
    this.arrange();
  }

  private arrange() {
    this.order = this.rows.select(this.search.value.trim(), this.chosenFirst.checked);
    const { length } = this.order;
    const all = counted(this.rows.count, "row");
    const cut = this.columns.length > MOST_COLUMNS ? `, of which ${MOST_COLUMNS} are shown` : "";
    const rows = length === this.rows.count ? all : `${length.toLocaleString("en")} of ${all}`;
    byId("sheet-size").textContent = this.columns.length
      ? `${rows}, ${counted(this.columns.length, "column")}${cut}`
      : "";
    this.grid.setAttribute("aria-rowcount", String(length + 1));
    this.body.style.height = `${Math.min(length * ROW_PIXELS, MOST_PIXELS)}px`;
    this.drawn.clear();
    fill(this.body);
    this.draw();
  }

  private get viewPixels(): number {
    return this.grid.clientHeight - this.header.offsetHeight;
  }

  /** Pixels of rows for each pixel scrolled. */
  private get stretch(): number {
    const pixels = this.order.length * ROW_PIXELS;
    return pixels > MOST_PIXELS ? (pixels - this.viewPixels) / (MOST_PIXELS - this.viewPixels) : 1;
  }

  private draw() {
    const { scrollTop } = this.grid;
    const top = scrollTop * this.stretch;
    const first = Math.max(0, Math.floor(top / ROW_PIXELS) - ROWS_BEYOND_VIEW);
    const end = Math.min(
      this.order.length,
      Math.ceil((top + this.viewPixels) / ROW_PIXELS) + ROWS_BEYOND_VIEW,
    );
    for (const [place, element] of this.drawn) {
      if (place >= first && place < end) continue;
      element.remove();
      this.drawn.delete(place);
    }
    this.grid.removeAttribute("aria-activedescendant");
    for (let place = end - 1, next: HTMLElement | null = null; place >= first; --place) {
      const element: HTMLElement =
        this.drawn.get(place) ?? this.body.insertBefore(this.rowAt(place), next);
      const isActive = this.order[place] === this.activeRow;
      element.style.top = `${place * ROW_PIXELS - top + scrollTop}px`;
      element.setAttribute("aria-selected", String(isActive));
      if (isActive) this.grid.setAttribute("aria-activedescendant", element.id);
      this.drawn.set(place, element);
      next = element;
    }
  }

  private rowAt(place: number): HTMLElement {
    const row = this.order[place] ?? 0;
    const [cells, steps] = [this.rows.cells(row), this.rows.stepsOf(row)];
    const isLeftOut = this.rows.indexInProblem(row) === undefined;
    const cell = (text: string, style?: string) =>
      html(
        "div",
        { role: "gridcell", class: style, title: text.length > 20 ? text : undefined },
        text,
      );
    const element = html(
      "div",
      {
        role: "row",
        id: `row-${row}`,
        "aria-rowindex": place + 2,
        class: steps ? "chosen" : isLeftOut ? "left-out" : undefined,
      },
      cell(steps ? markOf(steps) : isLeftOut ? "–" : ""),
      ...this.shownColumns.map((at) =>
        cell(
          (cells[at] ?? "").slice(0, LONGEST_CELL),
          this.columns[at]?.holdsNumbers ? "number" : undefined,
        ),
      ),
    );
    element.onclick = () => this.pick(place);
    return element;
  }

  private onKey(event: KeyboardEvent) {
    const page = Math.max(1, Math.floor(this.viewPixels / ROW_PIXELS) - 1);
    const { length } = this.order;
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: length,
      Home: -length,
    };
    const step = steps[event.key];
    if (step === undefined && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const now = this.order.indexOf(this.activeRow ?? -1);
    const place = Math.max(0, Math.min(length - 1, now + (step ?? 0)));
    this.activeRow = this.order[place];
    this.bringIntoView(place);
    if (step === undefined) this.pick(place);
  }

  /** The answer's panel takes room from the table, so the row is brought into view again. */
  private pick(place: number) {
    this.activeRow = this.order[place];
    if (this.activeRow !== undefined) this.onPickRow(this.activeRow);
    this.bringIntoView(this.order.indexOf(this.activeRow ?? -1));
  }

  private bringIntoView(place: number) {
    const [least, most] = [(place + 1) * ROW_PIXELS - this.viewPixels, place * ROW_PIXELS];
    this.grid.scrollTop =
      Math.max(least, Math.min(most, this.grid.scrollTop * this.stretch)) / this.stretch;
    this.draw();
  }
}
