// The table: frames fill its cells in order, and light the two that each entry compares.
views.table = (scene, { stage }) => {
  const width = scene.columns.length;
  const cells = scene.cells.map((value) => html("td", { class: "blank" }, value));
  const labels = scene.rows.map(([number, about]) => html("th", {}, html("b", {}, number), html("span", {}, about)));
  const large = width * 90 + 120 > stage.clientWidth || scene.rows.length > 5;
  stage.append(html("table", { class: large ? "cells large" : "cells" },
    html("thead", {}, html("tr", {}, html("th", {}, html("span", {}, scene.corner)), scene.columns.map((title) => html("th", {}, title)))),
    html("tbody", {}, labels.map((label, row) => html("tr", {}, label, cells.slice(row * width, (row + 1) * width))))));

  return (index) => {
    const frame = scene.frames[index];
    const lit = new Map();
    for (const earlier of scene.frames.slice(0, index + 1)) {
      if ("studied" in earlier) lit.set(earlier.at, earlier.studied ? "best studied" : "best");
    }
    lit.set(frame.skip, "beaten").set(frame.study, "kept");
    if (!("studied" in frame)) lit.set(frame.at, `${frame.kind} now`);
    cells.forEach((cell, number) => {
      const state = lit.get(number) ?? (number < frame.filled ? "" : "blank");
      if (cell.className !== state) cell.className = state;
    });
    const shown = [frame.at, frame.skip, frame.study].filter((number) => number !== undefined);
    reveal(stage, shown.map((number) => cells[number]), { left: labels[0].offsetWidth + 4, right: 20, top: 60, bottom: 30 });
  };
};
