import { startDecide } from "./decide/decide";
import { byId } from "./dom";
import { loadProgram } from "./engine/engine";
import { textOf, unpacked } from "./engine/payload";
import { startLearn } from "./learn/learn";

async function start() {
  const program = await loadProgram();
  const openLearn = startLearn(program);
  const showTab = async () => {
    const isLearning = location.hash.startsWith("#learn");
    for (const [name, isShown] of [
      ["decide", !isLearning],
      ["learn", isLearning],
    ] as const) {
      byId(`${name}-tab`).hidden = !isShown;
      byId(`${name}-link`).setAttribute("aria-current", isShown ? "page" : "false");
    }
    if (isLearning) await openLearn();
  };
  // Learn keeps its input in its address. Decide's entry of the history carries that past a reload.
  const learnLink = byId<HTMLAnchorElement>("learn-link");
  learnLink.hash = history.state?.learn ?? learnLink.hash;
  window.addEventListener("hashchange", () => {
    history.replaceState({ learn: learnLink.hash }, "");
    showTab();
  });
  byId("about-link").onclick = async () => {
    byId<HTMLDialogElement>("about").showModal();
    byId("licences").textContent = textOf(await unpacked("licence-texts"));
  };
  await Promise.all([showTab(), startDecide(program)]);
  document.body.dataset.ready = String(Math.round(performance.now()));
}

start().catch((error) => {
  byId("broken").hidden = false;
  byId("broken-cause").textContent = String(error);
});
