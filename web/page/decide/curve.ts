// The best value at each budget: a line of steps, and a slider that reads it.
import { type Child, html, svg } from "../dom";
import type { Curve } from "../engine/jobs";
import { stopperOf } from "./messages";

const [WIDTH, HEIGHT, MARGIN] = [320, 170, 6];

function scaleOf(amounts: number[], from: number, to: number): (amount: string) => number {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  return (amount) =>
    from + (to - from) * (most > least ? (Number(amount) - least) / (most - least) : 0.5);
}

export function drawCurve(curve: Curve, goal: string): Child[] {
  const { points, budget } = curve;
  const [first, last] = [points[0], points.at(-1)];
  const stopper = stopperOf(curve);
  if (!first || !last)
    return [
      html(
        "p",
        {},
        stopper ? `${stopper} before the first point.` : "No budget up to this one has a plan.",
      ),
    ];
  const x = scaleOf(
    points.map((point) => Number(point.budget)),
    MARGIN,
    WIDTH - MARGIN,
  );
  const y = scaleOf(
    points.map((point) => Number(point.value)),
    HEIGHT - MARGIN,
    MARGIN,
  );
  const steps = points.map((point) => `H${x(point.budget)}V${y(point.value)}`).join("");
  const line = `M${x(first.budget)} ${y(first.value)}${steps}`;
  const dot = svg("circle", { r: 4.5 });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true },
    svg("path", { class: "area", d: `${line}V${HEIGHT}H${x(first.budget)}z` }),
    svg("path", { class: "line", d: line }),
    dot,
  );
  const reading = html("p", { id: "curve-reading" });
  const slider = html("input", {
    type: "range",
    min: 0,
    max: points.length - 1,
    "aria-label": `Budget of ${budget}`,
  });
  const read = (at: number) => {
    const point = points[at] ?? first;
    slider.value = String(at);
    dot.setAttribute("cx", String(x(point.budget)));
    dot.setAttribute("cy", String(y(point.value)));
    reading.replaceChildren(
      `With ${budget} `,
      html("b", {}, point.budget),
      `, the best ${goal} is `,
      html("b", {}, point.value),
      ".",
    );
    slider.setAttribute("aria-valuetext", reading.textContent);
  };
  slider.oninput = () => read(Number(slider.value));
  picture.onpointermove = ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    read(
      Math.max(
        0,
        points.findLastIndex((point) => x(point.budget) <= (WIDTH * (clientX - left)) / width + 2),
      ),
    );
  };
  read(points.length - 1);
  const values = [first.value, last.value].sort((one, other) => Number(other) - Number(one));
  const axis = (style: string, ...labels: string[]) =>
    html("div", { class: style }, ...labels.map((label) => html("span", {}, label)));
  return [
    html(
      "div",
      { class: "chart" },
      axis("up", ...values),
      picture,
      axis("across", first.budget, budget, last.budget),
    ),
    slider,
    reading,
    html("p", { class: "help" }, "It ends at your budget. Raise that to see what more would buy."),
    curve.isSampled &&
      html("p", { class: "help" }, "The steps are too many to list, so these are samples."),
    stopper !== "" &&
      html("p", { class: "help" }, `${stopper}, so the smaller budgets are missing.`),
  ];
}
