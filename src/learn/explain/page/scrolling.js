// Boxes that scroll: keeping what matters in sight, and showing that there is more.

// Scrolls `box`, never the page, if one of `nodes` is within a margin of its edge. The first matters most.
function reveal(box, nodes, { left = 0, right = 0, top = 0, bottom = 0 }) {
  for (const node of [...nodes].reverse()) {
    const inner = node.getBoundingClientRect();
    const outer = box.getBoundingClientRect();
    box.scrollLeft += Math.min(0, inner.left - outer.left - left) || Math.max(0, inner.right - outer.right + right);
    box.scrollTop += Math.min(0, inner.top - outer.top - top) || Math.max(0, inner.bottom - outer.bottom + bottom);
  }
  markHiddenEdges(box);
}

const scrollsSideways = (box) => box.scrollWidth > box.clientWidth + 1;

// The style sheet fades an edge that hides something.
function markHiddenEdges(box) {
  box.onscroll ??= () => markHiddenEdges(box);
  box.classList.toggle("more-left", box.scrollLeft > 1);
  box.classList.toggle("more-right", box.scrollLeft + box.clientWidth < box.scrollWidth - 2);
  box.classList.toggle("more-above", box.scrollTop > 1);
  box.classList.toggle("more-below", box.scrollTop + box.clientHeight < box.scrollHeight - 2);
  coverCutColumn(box);
}

// A 110 that has slid half under the row labels would read as 10, so the style sheet covers the rest.
function coverCutColumn(box) {
  const [label, ...cells] = box.querySelector("tr")?.children ?? [];
  if (!label) return;
  const edge = label.getBoundingClientRect().right;
  const cut = cells.map((cell) => cell.getBoundingClientRect()).find(({ left, right }) => left < edge - 3 && right > edge);
  box.style.setProperty("--cut", `${cut ? cut.right - edge : 0}px`);
}

// Puts `text` above `box` whenever the box is too narrow for its content.
function hintWhenWide(box, text) {
  const hint = html("p", { class: "hint", hidden: "" }, text);
  box.before(hint);
  new ResizeObserver(() => (hint.hidden = !scrollsSideways(box))).observe(box);
}
