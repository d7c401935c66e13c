// The map: a frame is either a leg that the search tries, or a point of the final walk.
views.map = (scene, { stage }) => {
  const [margin, mostRuled] = [30, 50];
  // Drawn at the size at which it is seen, so that its labels do not shrink on a phone.
  const side = Math.min(stage.clientWidth, stage.clientHeight) - 2 * margin - 2;
  const { size } = scene;
  const unit = side / size;
  const radius = Math.min(Math.max(unit * 0.4, 13), 34);
  const picture = canvas(stage, side + 2 * margin, side + 2 * margin);
  const along = (count) => margin + (count + 0.5) * unit;
  const centre = (cell) => [along(cell % size), along(Math.floor(cell / size))];
  // Like the solver's legs, these go down or up first.
  const through = (cells) => cells.map((cell, i) => {
    const [x, y] = centre(cell);
    return i ? `V${y}H${x}` : `M${x} ${y}`;
  }).join("");

  function reachOutline(cell, reach) {
    const [x, y] = centre(cell);
    const steps = Math.min(reach, 2 * size);
    let outline = "";
    for (let down = -steps; down <= steps; ++down) {
      const half = (steps - Math.abs(down) + 0.5) * unit;
      outline += `M${x - half} ${y + (down - 0.5) * unit}h${2 * half}v${unit}h${-2 * half}z`;
    }
    return outline;
  }

  function place(cell, label, isEnd) {
    const [x, y] = centre(cell);
    const group = svg("g", { class: isEnd ? "place end" : "place", transform: `translate(${x} ${y}) scale(${radius / 20})` },
      svg("circle", { r: 20 }), svg("text", { y: isEnd ? 0 : 8, "font-size": isEnd ? 22 : 16 }, label));
    if (!isEnd) group.append(svg("path", { d: "M-14-2a14 13 0 0 1 28 0q-4.7-4-9.3 0-4.7-4-9.4 0-4.6-4-9.3 0z" }));
    return group;
  }

  const square = { x: margin, y: margin, width: side, height: side };
  const reach = svg("path", { class: "reach", "clip-path": "url(#land)" });
  picture.append(svg("clipPath", { id: "land" }, svg("rect", square)), svg("rect", { class: "land", ...square }), reach);
  let lines = "";
  for (let i = 1; i < size && size <= mostRuled; ++i) {
    lines += `M${margin + i * unit} ${margin}v${side}M${margin} ${margin + i * unit}h${side}`;
  }
  const every = unit >= 20 ? 1 : Math.ceil(7 / unit) * 5;
  for (let number = every; number <= size; number += every) {
    picture.append(svg("text", { class: "tick", x: along(number - 1), y: 10 }, `${number}`),
      svg("text", { class: "tick", x: 13, y: along(number - 1) }, `${number}`));
  }
  const [way, leg] = [svg("path"), svg("path")];
  const umbrellas = scene.umbrellas.map((cell, i) => place(cell, `${i + 1}`, false));
  const walker = svg("circle");
  fill(picture, {}, [svg("path", { class: "lines", d: lines }), way, leg, umbrellas,
    place(scene.start, "S", true), place(scene.exit, "E", true), walker]);

  return (index) => {
    const frame = scene.frames[index];
    const walking = "walked" in frame;
    const path = walking ? scene.route.slice(0, frame.walked + 1) : frame.path;
    const here = path.at(-1);
    const [cx, cy] = centre(here);
    fill(way, { class: walking ? "way best" : "way plain", d: through(path) }, []);
    fill(leg, { class: `leg ${frame.kind}`, d: "to" in frame ? through([here, frame.to]) : "" }, []);
    fill(walker, { class: `walker ${walking ? "best" : "plain"}`, cx, cy, r: radius + 2 }, []);
    reach.setAttribute("d", "reach" in frame ? reachOutline(here, frame.reach) : "");
    const passed = new Set(path.slice(0, -1));
    umbrellas.forEach((umbrella, i) => umbrella.classList.toggle("gone", passed.has(scene.umbrellas[i])));
  };
};
