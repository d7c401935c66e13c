// Menus that write a rule, for those who know no syntax yet. They only join words: the engine has
// spelled the columns and values, and reads the result as it would a typed rule.
import { byId, choice, fill } from "../dom";
import type { Column, Suggestion } from "../engine/jobs";

const menu = (name: string) => byId<HTMLSelectElement>(`build-${name}`);
const box = (name: string) => byId<HTMLInputElement>(`build-${name}`);

export class RuleBuilder {
  private columns: Column[] = [];

  constructor(
    private readonly valuesAfter: (line: string) => Promise<Suggestion[]>,
    add: (rule: string) => void,
  ) {
    const form = byId<HTMLFormElement>("builder");
    form.oninput = () => this.showRule();
    menu("column").onchange = () => this.offerTests();
    menu("test").onchange = () => this.offerValues();
    form.onsubmit = (event) => {
      event.preventDefault();
      add(this.rule());
      form.reset();
      this.offerTests();
    };
  }

  offer(own: Column[], hasSlots: boolean) {
    const slot = { title: "slot", written: "slot", holdsNumbers: false, width: 0 };
    const columns = [...(hasSlots ? [slot] : []), ...own.filter(({ title }) => title !== "")];
    if (JSON.stringify(columns) === JSON.stringify(this.columns)) return;
    this.columns = columns;
    const numbers = columns.filter((column) => column.holdsNumbers);
    const each = (from: Column[], word: string, label: string) =>
      from.map(({ written, title }) => choice(word + written, label + title));
    fill(
      menu("measure"),
      ...each(numbers, "", "sum of "),
      choice("count", "number of rows chosen"),
      ...each(numbers, "average ", "average of "),
      ...each(columns, "distinct ", "number of different "),
    );
    fill(menu("per"), choice("", "in all"), ...each(columns, "per ", "for each "));
    fill(
      menu("column"),
      choice("", "counting all rows"),
      ...each(columns, "where ", "only where "),
    );
    this.offerTests();
  }

  private offerTests() {
    const column = this.columns[menu("column").selectedIndex - 1];
    byId("build-condition").hidden = !column;
    const orders = [choice("<=", "is at most"), choice(">=", "is at least")];
    const others = column?.holdsNumbers ? orders : [choice("has", "lists")];
    fill(menu("test"), choice("=", "is"), choice("!=", "is not"), ...others);
    this.offerValues();
  }

  private async offerValues() {
    const line = this.condition();
    const values = menu("column").value ? await this.valuesAfter(`count = 1 ${line} `) : [];
    if (line !== this.condition()) return;
    fill(menu("value"), ...values.map(({ text }) => choice(text, text)));
    menu("value").hidden = values.length === 0;
    box("number").hidden = values.length > 0;
    box("number").disabled = values.length > 0 || menu("column").value === "";
    this.showRule();
  }

  private condition(): string {
    return `${menu("column").value} ${menu("test").value}`;
  }

  private rule(): string {
    const value = menu("value").hidden ? box("number").value : menu("value").value;
    const where = menu("column").value && `${this.condition()} ${value.trim() || "…"}`;
    const limit = box("limit").value.trim() || "…";
    return [menu("measure").value, menu("relation").value, limit, menu("per").value, where]
      .filter(Boolean)
      .join(" ");
  }

  private showRule() {
    byId("build-rule").textContent = this.rule();
  }
}
