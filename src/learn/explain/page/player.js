// Steps through a scene's frames, by button, slider and key.
const byId = (id) => document.getElementById(id);
const scenes = JSON.parse(byId("scenes").textContent);
const [stage, slider] = [byId("stage"), byId("slider")];
let scene, draw, markCode, timer;
let position = 0;

function show(index) {
  const last = scene.frames.length - 1;
  position = Math.max(0, Math.min(index, last));
  const frame = scene.frames[position];
  byId("caption").textContent = frame.caption;
  byId("caption").className = frame.kind;
  byId("counter").textContent = `${position} / ${last}`;
  byId("back").setAttribute("aria-disabled", position === 0);
  byId("forward").setAttribute("aria-disabled", position === last);
  slider.value = position;
  byId("gauges").querySelectorAll(".gauge").forEach((element, i) => {
    const [level, full] = [frame.gauges[i], scene.gauges[i].full];
    element.querySelector("b").textContent = `${level} / ${full}`;
    element.querySelector(".level").style.width = `${100 * Math.max(0, level / full || 0)}%`;
  });
  byId("facts").querySelectorAll("dd").forEach((element, i) => (element.textContent = frame.facts[i]));
  draw(position);
  markCode(frame);
  if (position === last) pause();
}

function layOut() {
  const places = { stage, above: byId("above"), extra: byId("extra"), note: byId("note") };
  for (const place of Object.values(places)) place.replaceChildren();
  draw = views[scene.view](scene, places);
  show(position);
  markHiddenEdges(stage);
  byId("scrolls").hidden = ![stage, places.above].some(scrollsSideways);
}

function openScene(number) {
  pause();
  scene = scenes[number];
  position = 0;
  slider.max = scene.frames.length - 1;
  byId("player").dataset.view = scene.view;
  [...byId("tabs").children].forEach((tab, i) => tab.setAttribute("aria-pressed", i === number));
  byId("legend").replaceChildren(...scene.legend.map(({ kind, label }) => html("li", { class: kind }, label)));
  byId("facts").replaceChildren(...scene.facts.map((label) => html("div", {}, html("dt", {}, label), html("dd"))));
  byId("gauges").replaceChildren(...scene.gauges.map(({ label }) =>
    html("div", { class: "gauge" }, html("p", {}, html("span", {}, label), html("b")),
      html("div", { class: "bar" }, html("div", { class: "level" })))));
  markCode = listCode(scene.code, byId("code"));
  layOut();
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  byId("play").setAttribute("aria-pressed", false);
}

function playOrPause() {
  if (timer) return pause();
  if (position === scene.frames.length - 1) show(0);
  // Slow enough to read a short scene; a long one is watched for its shape.
  timer = setInterval(() => show(position + 1), scene.frames.length > 100 ? 250 : 1500);
  byId("play").setAttribute("aria-pressed", true);
}

function goTo(index) {
  pause();
  show(index);
}

function toggleTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
}

function onKey(event) {
  const action = {
    ArrowLeft: () => goTo(position - 1),
    ArrowRight: () => goTo(position + 1),
    Home: () => goTo(0),
    End: () => goTo(Infinity),
    " ": playOrPause,
  }[event.key];
  const pressesButton = event.key === " " && event.target.matches("button");
  const readingBelow = byId("controls").getBoundingClientRect().bottom < 0;
  if (!action || pressesButton || readingBelow || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

byId("player").hidden = byId("theme").hidden = false;
byId("full").hidden = !document.fullscreenEnabled;
scenes.forEach(({ title }, number) => {
  byId("tabs").appendChild(html("button", {}, title)).onclick = () => openScene(number);
});
byId("back").onclick = () => goTo(position - 1);
byId("forward").onclick = () => goTo(position + 1);
byId("play").onclick = playOrPause;
byId("theme").onclick = toggleTheme;
byId("full").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : byId("player").requestFullscreen());
slider.oninput = () => goTo(+slider.value);
document.addEventListener("keydown", onKey);
for (const box of document.querySelectorAll("main .sheet, main pre")) hintWhenWide(box, byId("scrolls").textContent);
// In a frame, the stage may have no size yet, or be hidden.
function onResize() {
  if (stage.clientWidth > 0) scene ? layOut() : openScene(0);
}
onResize();
new ResizeObserver(onResize).observe(stage, { box: "border-box" });
