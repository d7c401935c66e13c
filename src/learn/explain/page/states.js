// The states of one round as dots: budget used across, value up. A dot beats those below and to its right.
// A round's first frame holds its dots, and each further frame drops those of one kind.
views.states = (scene, { stage }) => {
  const [width, height] = [stage.clientWidth - 2, stage.clientHeight - 2];
  const [left, right, top, bottom] = [64, width - 30, 44, height - 52];
  const picture = canvas(stage, width, height);
  const all = scene.frames.flatMap((frame) => frame.dots ?? []);

  function axis(numbers, from, to) {
    const least = numbers.reduce((a, b) => Math.min(a, b));
    const most = numbers.reduce((a, b) => Math.max(a, b));
    const rough = Math.max(1, (most - least) / (width < 500 ? 3 : 5));
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
    const first = Math.floor(least / step) * step;
    const count = Math.max(1, Math.ceil((most - first) / step));
    return {
      at: (number) => from + ((number - first) / (count * step)) * (to - from),
      ticks: Array.from({ length: count + 1 }, (_, i) => first + i * step),
    };
  }

  const across = axis([+scene.budget, ...all.map((dot) => +dot[0])], left + 16, right);
  const up = axis(all.map((dot) => +dot[1]), bottom - 16, top);
  const dots = svg("g");
  fill(picture, {}, [
    up.ticks.map((tick) => svg("path", { class: "lines", d: `M${left} ${up.at(tick)}H${right + 16}` })),
    svg("path", { class: "axis", d: `M${left} ${top - 16}V${bottom}H${right + 16}` }),
    svg("path", { class: "budget", d: `M${across.at(scene.budget)} ${top - 16}V${bottom}` }),
    across.ticks.map((tick) => svg("text", { class: "tick", x: across.at(tick), y: bottom + 16 }, `${tick}`)),
    up.ticks.map((tick) => svg("text", { class: "tick right", x: left - 8, y: up.at(tick) }, `${tick}`)),
    svg("text", { class: "tick", x: (left + right) / 2, y: height - 12 }, `${scene.across} (≤ ${scene.budget})`),
    svg("text", { class: "tick from-left", x: 8, y: 12 }, scene.up),
    dots,
  ]);

  return (index) => {
    const frame = scene.frames[index];
    const first = scene.frames.findLastIndex((earlier, i) => i <= index && earlier.dots);
    const round = scene.frames[first].dots;
    const dropped = scene.frames.slice(first + 1, index).map(({ kind }) => kind);
    const stateOf = (kind) => {
      if (dropped.includes(kind)) return `${kind} gone`;
      return frame.kind === "best" || frame.kind === kind ? frame.kind : "kept";
    };
    const r = round.length > 40 ? 4 : 9;
    const keptLast = [...round].sort((a, b) => (a[2] === "kept") - (b[2] === "kept"));
    dots.replaceChildren(...keptLast.map(([used, value, kind]) =>
      svg("circle", { class: `dot ${stateOf(kind)}`, cx: across.at(used), cy: up.at(value), r },
        svg("title", {}, `${scene.across} ${used}, ${scene.up} ${value}`))));
  };
};
