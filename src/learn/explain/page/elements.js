// Small helpers for the views. A view takes a scene and the places that it may fill, and returns a
// function that shows frame number `index`.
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
