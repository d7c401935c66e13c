// Where the boxes of the search tree go. A layout is a list of boxes { node, column, depth, parent },
// and `folded` counts the tries that a box hides. A box with no node stands for a run of siblings.

// Frame i is node i, and `size` counts a node with all below it.
function treeOf(frames) {
  const nodes = frames.map((frame, number) => ({ frame, number, depth: frame.depth ?? 0, children: [], size: 1 }));
  const path = [];
  for (const node of nodes) {
    node.parent = path[node.depth - 1];
    node.parent?.children.push(node);
    path[node.depth] = node;
  }
  for (const node of nodes.slice(1).reverse()) node.parent.size += node.size;
  return nodes;
}

function pathTo(node) {
  return node ? [...pathTo(node.parent), node] : [];
}

// Leaves sit side by side, and a parent above its children.
function wholeLayout(nodes) {
  const boxes = nodes.map((node) => ({ node, depth: node.depth, folded: 0 }));
  let leaves = 0;
  for (const box of boxes) if (!box.node.children.length) box.column = leaves++;
  for (const box of [...boxes].reverse()) {
    const { children, parent } = box.node;
    box.column ??= (boxes[children[0].number].column + boxes[children.at(-1).number].column) / 2;
    box.parent = boxes[parent?.number];
  }
  return boxes;
}

// The path runs down the middle, with `side` columns on either hand for its nearest siblings. Their
// subtrees are folded into them, and the farther siblings into one box.
function foldedLayout(path, side) {
  const boxes = [];
  let parent;
  for (const node of path) {
    const { depth } = node;
    const siblings = node.parent?.children ?? [node];
    const place = siblings.indexOf(node);
    for (const [way, run] of [[-1, siblings.slice(0, place).reverse()], [1, siblings.slice(place + 1)]]) {
      const near = run.slice(0, run.length > side ? side - 1 : side);
      const far = run.slice(near.length);
      near.forEach((sibling, i) =>
        boxes.push({ node: sibling, column: side + way * (i + 1), depth, parent, folded: sibling.size - 1 }));
      const folded = far.reduce((sum, sibling) => sum + sibling.size, 0);
      if (folded) boxes.push({ first: far[0], column: side + way * side, depth, parent, folded });
    }
    parent = { node, column: side, depth, parent, folded: node === path.at(-1) ? node.size - 1 : 0 };
    boxes.push(parent);
  }
  return boxes;
}
