// What stands beside the search tree. Each panel returns a function that brings it up to date.

// The input, a column for each village. Those of the path are tinted, and the current one filled.
function villagesPanel(rows, box) {
  const cells = rows.map(([, ...values]) => values.map((value) => html("td", {}, value)));
  box.append(html("table", { class: "villages" },
    rows.map(([label], row) => html("tr", {}, html("th", {}, label), cells[row]))));

  return (visited, current, kind) => {
    for (const row of cells) {
      row.forEach((cell, i) => {
        const tinted = visited.includes(i + 1) ? `visited ${kind === "best" ? "best" : "plain"}` : "";
        cell.className = i + 1 === current ? `now ${kind}` : tinted;
      });
    }
    const labelWidth = box.querySelector("th").offsetWidth;
    reveal(box, box.querySelectorAll("tr:first-child .now"), { left: labelWidth + 30, right: 30 });
  };
}

const panelRow = (label, value, state = "") => html("p", { class: state }, html("span", {}, label), html("b", {}, value));

// How this try's set is made from the one before it.
function bitsPanel(width, box) {
  const bits = (villages) =>
    Array.from({ length: width }, (_, i) => (villages.includes(width - i) ? 1 : 0)).join("");

  return (visited, current) => box.replaceChildren(
    panelRow("mask", bits(visited)),
    panelRow("1 << v", current ? bits([current]) : "-"),
    panelRow("grown", current ? bits([...visited, current]) : "-"));
}

// The entries written last, and always the one that is looked up.
function memoPanel({ frames, memoTitle }, box) {
  const mostRows = 6;

  return (index) => {
    const memo = new Map();
    for (const frame of frames.slice(0, index + 1)) {
      if (!frame.memo) continue;
      memo.delete(frame.memo);
      memo.set(frame.memo, frame.gauges[0]);
    }
    const { memo: written, looksUp, kind } = frames[index];
    const rows = [...memo].slice(-mostRows);
    if (looksUp && !rows.some(([mask]) => mask === looksUp)) rows[0] = [looksUp, memo.get(looksUp)];
    box.replaceChildren(html("h2", {}, memoTitle),
      ...rows.map(([mask, health]) => panelRow(mask, health, mask === (written ?? looksUp) ? `lit ${kind}` : "")));
    reveal(box, box.querySelectorAll(".lit"), {});
  };
}
