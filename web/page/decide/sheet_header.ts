// The table's titles, each with a menu of roles.
import { choice, html } from "../dom";
import type { Column, Options, Understanding } from "../engine/jobs";

const SUMMED = ["goal", "cost"];

export interface Roles {
  /** Those that a user can give. */
  offered: string[];
  understanding: Understanding;
  onPick(column: Column, role: string, before: string): void;
}

/** The column of values is the goal, unless another is. */
export function roleOf({ roles }: Understanding, title: string): string {
  const own = roles.filter((role) => role.title === title).map(({ role }) => role);
  const isGoal =
    own.includes("goal") || (own.includes("value") && !roles.some(({ role }) => role === "goal"));
  return isGoal ? "goal" : (own[0] ?? "").replace(/_\d+$/, "").replace(" ", "_");
}

/** The option `columns`, once the column `title` has `role` in place of `before`. */
export function withRole(options: Options, title: string, role: string, before: string): string[] {
  const stated = (options.columns ?? []).filter((entry) => {
    const own = entry.slice(0, entry.indexOf("="));
    return own !== role && own !== before && entry !== `${own}=${title}`;
  });
  return [
    ...stated,
    ...(before && before !== role ? [`${before}=`] : []),
    ...(role ? [`${role}=${title}`] : []),
  ];
}

export function headerCell(column: Column, { offered, understanding, onPick }: Roles): HTMLElement {
  const role = roleOf(understanding, column.title);
  const isUsed = column.title !== "" && !understanding.ignored.includes(column.title);
  const menu = html(
    "select",
    { "aria-label": `Role of ${column.title}`, tabindex: -1, class: role ? "has-role" : undefined },
    choice("", isUsed && !role ? "in a rule" : "no role"),
    ...[...new Set([...offered, role])]
      .filter((own) => own !== "" && (column.holdsNumbers || own === role || !SUMMED.includes(own)))
      .map((own) => choice(own, own.replace("_", " "))),
  );
  menu.value = role;
  menu.disabled = column.title === "";
  menu.onchange = () => onPick(column, menu.value, role);
  const title = html("span", { title: column.title }, column.title || "\u00a0");
  return html(
    "div",
    { role: "columnheader", class: column.holdsNumbers ? "number" : undefined },
    title,
    menu,
  );
}

/** The menus are one stop for Tab, and the arrows move among them. */
export function moveAmongMenus(header: HTMLElement) {
  header.addEventListener("focusin", ({ target }) => {
    for (const menu of header.querySelectorAll("select")) menu.tabIndex = menu === target ? 0 : -1;
  });
  header.addEventListener("keydown", (event) => {
    // In a closed menu these would give the column each role on the way, and take it from another.
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const menu = event.target as HTMLSelectElement;
      if (!menu.showPicker) return;
      event.preventDefault();
      return menu.showPicker();
    }
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const menus = [...header.querySelectorAll<HTMLElement>("select:enabled")];
    menus[menus.indexOf(event.target as HTMLElement) + step]?.focus();
  });
}
