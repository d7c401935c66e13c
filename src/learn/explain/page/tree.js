// The search tree: frame i adds node i. Leaves sit side by side, and a parent above its children.
views.tree = (scene, stage, extra) => {
  const [across, down, memoRows] = [64, 104, 8];
  const nodes = scene.frames.slice(0, -1).map((frame) => ({ frame, depth: frame.depth ?? 0, children: [] }));
  const path = [];
  for (const node of nodes) {
    node.parent = path[node.depth - 1];
    node.parent?.children.push(node);
    path[node.depth] = node;
  }
  let leaves = 0;
  for (const node of nodes) if (!node.children.length) node.x = across * ++leaves - across / 2 + 8;
  for (const node of [...nodes].reverse()) {
    node.x ??= (node.children[0].x + node.children.at(-1).x) / 2;
    node.y = 34 + down * node.depth;
  }
  const depth = nodes.reduce((most, node) => Math.max(most, node.depth), 0);
  const picture = canvas(stage, across * leaves + 16, down * depth + 80, 0.72, 1.5);

  for (const node of [...nodes].reverse()) {
    const { x, y, parent, frame } = node;
    node.box = svg("rect", { x: x - 28, y: y - 26, width: 56, height: 52, rx: 11 });
    node.group = svg("g");
    if (parent) {
      const middle = (y + parent.y) / 2;
      const curve = `M${parent.x} ${parent.y + 26}C${parent.x} ${middle} ${x} ${middle} ${x} ${y - 26}`;
      node.group.append(svg("path", { class: "edge", d: curve }));
    }
    node.group.append(
      node.box,
      svg("text", { class: parent ? "name" : "left", x, y: y - 9 }, `${frame.village ?? scene.root}`),
      svg("text", { class: "left", x, y: y + 14 }, `♥${frame.gauges[0]}`),
    );
    if (frame.kind === "hopeless") node.group.append(svg("path", { class: "bar", d: `M${x - 16} ${y + 35}h32` }));
    picture.append(node.group);
  }

  function showMemo(index) {
    const memo = new Map();
    for (const { frame } of nodes.slice(0, index + 1)) {
      if (!frame.memo) continue;
      memo.delete(frame.memo);
      memo.set(frame.memo, frame.gauges[0]);
    }
    const { memo: written, looksUp, kind } = scene.frames[index];
    const rows = [...memo].slice(-memoRows);
    if (looksUp && !rows.some(([mask]) => mask === looksUp)) rows[0] = [looksUp, memo.get(looksUp)];
    extra.replaceChildren(html("h2", {}, scene.memoTitle), ...rows.map(([mask, health]) =>
      html("p", { class: mask === (written ?? looksUp) ? `lit ${kind}` : "" }, html("span", {}, mask), html("b", {}, health))));
  }

  return (index) => {
    const ended = index === nodes.length;
    const current = nodes[ended ? scene.frames[index].bestNode : index];
    const onPath = new Set();
    for (let node = current; node; node = node.parent) onPath.add(node);
    nodes.forEach((node, number) => {
      let state = number > index ? "future" : "";
      if (onPath.has(node)) state = ended ? "on-path winning" : `on-path ${node === current ? "now" : ""}`;
      node.group.setAttribute("class", `branch ${node.frame.kind} ${state}`);
    });
    showMemo(index);
    reveal(stage, [current.box], stage.clientWidth / 3, stage.clientWidth / 3);
  };
};
