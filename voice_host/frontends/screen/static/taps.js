// The guard that every tap passes: a control that has only just appeared takes no tap.
//
// A finger needs a moment to land, and many people tap twice. Without the guard, such a tap would
// go to whatever has taken the place of the control that it was meant for. The guard watches the
// document for controls that are added or uncovered, so no part of the page has to call it.

const SETTLE_MS = 400;
const CONTROLS = "button:not(#send), [data-says]";

const appearances = new WeakMap(); // for each control: `readySince` is a time, or Infinity
let pressedAt = null; // when the finger landed; null for a key or a screen reader
let offline = true;

/** Treat these controls as new. Only for a change of meaning, which the document does not show. */
export function settle(controls) {
  const appearance = { readySince: Infinity };
  for (const control of controls) appearances.set(control, appearance);
  controls.forEach(mark);
  setTimeout(() => {
    appearance.readySince = performance.now();
    controls.forEach(mark);
  }, SETTLE_MS);
}

/** Without a host, the controls that would say something to it are disabled. */
export function setOffline(isOffline) {
  if (isOffline === offline) return;
  offline = isOffline;
  document.body.classList.toggle("offline", offline);
  controlsIn(document.body).forEach(mark);
}

function wasReady(control, time) {
  if (offline && control.matches("[data-says]")) return false;
  return (appearances.get(control)?.readySince ?? 0) <= time;
}

const mark = (control) =>
  control.setAttribute("aria-disabled", !wasReady(control, performance.now()));

function controlsIn(node) {
  if (!(node instanceof Element)) return [];
  return [node, ...node.querySelectorAll(CONTROLS)].filter((one) => one.matches(CONTROLS));
}

function revealedBy({ type, target, addedNodes, attributeName }) {
  if (attributeName === "open" && !target.open) return controlsIn(document.body);
  const controls = (type === "childList" ? [...addedNodes] : [target]).flatMap(controlsIn);
  // A dialog changes its size with its content, which moves all of its buttons.
  const dialog = controls.length > 0 && target.closest("dialog");
  return dialog ? controlsIn(dialog) : controls;
}

new MutationObserver((changes) => {
  const controls = [...new Set(changes.flatMap(revealedBy))];
  if (controls.length) settle(controls);
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });

function check(event) {
  const control = event.target.closest(CONTROLS);
  const time = event.detail && pressedAt !== null ? pressedAt : performance.now();
  pressedAt = null;
  if (!control || wasReady(control, time)) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
addEventListener("pointercancel", () => (pressedAt = null), true);
addEventListener("click", check, true);
