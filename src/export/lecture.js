// @ts-check
// Shows one step at a time. The address ends in the step's number, so it links to that step.

const steps = [...document.querySelectorAll("section")];
const [back, next] = document.querySelectorAll("button");
const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
const link = /** @type {HTMLAnchorElement} */ (document.getElementById("link"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Set<number>} The questions whose answers have been asked for. */
const answered = new Set();
let now = 0;

/** @param {number} index */
const isOpenQuestion = (index) => steps[index]?.className === "question" && !answered.has(index);

/** @param {number} wanted An answer that nobody has asked for gives way to its question. */
function show(wanted) {
  now = Math.max(0, Math.min(wanted || 0, steps.length - 1));
  if (isOpenQuestion(now - 1)) now -= 1;
  for (const [index, step] of steps.entries()) step.hidden = index !== now;
  next.textContent = isOpenQuestion(now) ? "Show the answer" : "Next";
  next.className = isOpenQuestion(now) ? "asks" : "";
  [back.disabled, next.disabled] = [now === 0, now === steps.length - 1];
  [link.hash, link.textContent] = [`#${now + 1}`, `${now + 1} / ${steps.length}`];
  slider.value = `${now + 1}`;
  main.scrollTop = 0;
  location.replace(`#${now + 1}`);
}

/** @param {number} direction 1 or -1 @param {boolean} skipsLayers */
function step(direction, skipsLayers = false) {
  if (direction > 0) answered.add(now);
  const isStop = (/** @type {number} */ index) => !skipsLayers || steps[index].className !== "layer";
  const ahead = [...steps.keys()].filter((index) => (index - now) * direction > 0 && isStop(index));
  show(ahead.at(direction > 0 ? 0 : -1) ?? now + direction);
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowRight: () => step(1),
  " ": () => step(1),
  PageDown: () => step(1),
  ArrowLeft: () => step(-1),
  PageUp: () => step(-1),
  "]": () => step(1, true),
  "[": () => step(-1, true),
  Home: () => show(0),
  End: () => show(steps.length - 1),
};
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});

// A swipe turns the page. So does a click or a tap: back in the left third, and otherwise on.
let pressedAt = 0;
main.addEventListener("pointerdown", (event) => (pressedAt = event.clientX));
main.addEventListener("pointerup", (event) => {
  if (event.button !== 0 || getSelection()?.toString()) return;
  const swipe = pressedAt - event.clientX;
  const goesBack = Math.abs(swipe) > 40 ? swipe < 0 : event.clientX < innerWidth / 3;
  if (goesBack || !isOpenQuestion(now)) step(goesBack ? -1 : 1);
  else next.animate({ scale: [1, 1.15, 1] }, 400);
});
back.onclick = () => step(-1);
next.onclick = () => step(1);
slider.oninput = () => show(slider.valueAsNumber - 1);

const showLinked = () => show(parseInt(location.hash.slice(1), 10) - 1);
addEventListener("hashchange", showLinked);
document.querySelector("nav")?.removeAttribute("hidden");
showLinked();
