// The search tree: frame i adds node i. One that is too wide to read is folded around the current path.
views.tree = (scene, { stage, above, extra, note }) => {
  const [bitsBox, memoBox] = [html("div", { id: "bits" }), html("div", { id: "memo" })];
  extra.append(bitsBox, memoBox);
  const showVillages = villagesPanel(scene.villages, above);
  const showBits = bitsPanel(scene.villages[0].length - 1, bitsBox);
  const showMemo = memoPanel(scene, memoBox);

  const nodes = treeOf(scene.frames.slice(0, -1));
  const longest = nodes.reduce((most, { frame }) => Math.max(most, frame.gauges[0].length), 0);
  const [wide, high, gap, leastScale] = [Math.max(50, 9 * longest + 18), 48, 6, 0.82];
  const across = wide + gap;
  const whole = wholeLayout(nodes);
  const leaves = nodes.filter((node) => !node.children.length).length;
  const folds = across * leaves * leastScale > stage.clientWidth;
  const side = Math.max(1, Math.floor((stage.clientWidth / (across * leastScale) - 1) / 2));
  const columns = folds ? 2 * side + 1 : leaves;
  const down = folds ? 84 : 96;
  const deepest = nodes.reduce((most, node) => Math.max(most, node.depth), 0);
  const centre = ({ column, depth }) => [across * (column + 0.5), high / 2 + 4 + down * depth];
  if (folds) note.textContent = scene.foldNote;

  function drawBox(box, state) {
    const [x, y] = centre(box);
    const frame = box.node?.frame;
    const group = svg("g", { class: `branch ${frame?.kind ?? "plain fold"} ${state}` });
    if (box.parent) {
      const [fromX, fromY] = centre(box.parent);
      const middle = (y + fromY) / 2;
      group.append(svg("path", { class: "edge", d: `M${fromX} ${fromY + high / 2}C${fromX} ${middle} ${x} ${middle} ${x} ${y - high / 2}` }));
    }
    group.append(svg("rect", { x: x - wide / 2, y: y - high / 2, width: wide, height: high, rx: 10 }));
    if (!frame) return fill(group, {}, [svg("text", { class: "count", x, y }, `+${box.folded}`)]);
    group.append(
      svg("text", { class: box.parent ? "name" : "left", x, y: y - 9 }, `${frame.village ?? scene.root}`),
      svg("text", { class: "left", x, y: y + 12 }, `♥${frame.gauges[0]}`));
    if (frame.kind === "hopeless") group.append(svg("path", { class: "bar", d: `M${x - 14} ${y + high / 2 + 7}h28` }));
    if (box.folded) {
      group.append(svg("rect", { class: "badge", x: x - 23, y: y + high / 2 - 2, width: 46, height: 18, rx: 9 }),
        svg("text", { class: "count", x, y: y + high / 2 + 7 }, `+${box.folded}`));
    }
    return group;
  }

  return (index) => {
    const frame = scene.frames[index];
    const ended = index === nodes.length;
    const current = nodes[ended ? frame.bestNode : index];
    const path = pathTo(current);
    const stateOf = ({ node, first }) => {
      if (!path.includes(node)) return (node ?? first).number > index ? "future" : "";
      if (ended) return "on-path winning";
      return node === current ? "on-path now" : "on-path";
    };
    // At the root, the fold opens one level down, or there would be no tree to see.
    const opened = path.length === 1 ? [current, ...current.children.slice(0, 1)] : path;
    const boxes = folds ? foldedLayout(opened, side) : whole;
    const groups = new Map([...boxes].reverse().map((box) => [box, drawBox(box, stateOf(box))]));
    const scrolled = stage.scrollTop;
    stage.replaceChildren();
    canvas(stage, across * columns, down * deepest + high + 26, leastScale, folds ? 1 : 1.4).append(...groups.values());
    stage.scrollTop = scrolled;
    const now = groups.get(boxes.find((box) => box.node === current)).querySelector("rect");
    reveal(stage, [now], { top: stage.clientHeight / 2, bottom: 36 });

    const visited = frame.plan ?? path.slice(1, -1).map((node) => node.frame.village);
    showVillages(visited, frame.village, frame.kind);
    showBits(visited, frame.village);
    showMemo(index);
  };
};
