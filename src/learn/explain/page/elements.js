// Small helpers for the views. A view takes a scene, the stage and a place in the side panel, and
// returns a function that shows frame number `index`.
const views = {};

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Fits a drawing to the stage, within limits that keep it legible; beyond them the stage scrolls.
function canvas(stage, width, height, leastScale = 0, mostScale = 2) {
  const fit = Math.min((stage.clientWidth - 2) / width, (stage.clientHeight - 2) / height);
  const scale = Math.min(Math.max(fit, leastScale), mostScale);
  const picture = svg("svg", {
    viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale, "aria-hidden": true,
  });
  stage.append(picture);
  return picture;
}

// Scrolls the stage, never the page, if one of `nodes` is near its edge. The first matters most.
function reveal(stage, nodes, leftMargin, rightMargin) {
  for (const node of [...nodes].reverse()) {
    const box = node.getBoundingClientRect();
    const frame = stage.getBoundingClientRect();
    stage.scrollLeft += Math.min(0, box.left - frame.left - leftMargin) || Math.max(0, box.right - frame.right + rightMargin);
    stage.scrollTop += Math.min(0, box.top - frame.top - 60) || Math.max(0, box.bottom - frame.bottom + 40);
  }
}
