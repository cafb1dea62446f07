// Small helpers for both pages. Children are added as text or nodes, and never parsed as markup.

const SVG = "http://www.w3.org/2000/svg";
const SMALLEST_FIT = 0.3; // the style sheets keep text readable with `max(var(--least), ...)`

export const byId = (id) => document.getElementById(id);
/** The user has asked for less motion. */
export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** `html("p.note", {id: "x"}, "text")`. A key with `--` is a style, and one with `on` a handler. */
export function html(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElement(tag), classes, attributes, children);
}

export function svg(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElementNS(SVG, tag), classes, attributes, children);
}

function filled(element, classes, attributes, children) {
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (key.startsWith("--")) element.style.setProperty(key, value);
    else if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else element.setAttribute(key, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const drawnFrom = new WeakMap();

/** Rebuild a region only if `data` has changed, so that it keeps its focus and animations. */
export function redraw(region, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(region) === key) return;
  drawnFrom.set(region, key);
  region.replaceChildren(...[build()].flat().filter(Boolean));
}

export const overflows = (region) =>
  region.scrollHeight > region.clientHeight + 1 || region.scrollWidth > region.clientWidth + 1;

/**
 * Shrink a region's text until all of it shows, since nobody scrolls a television. If that is not
 * enough it becomes `cramped`, for its style sheet to try something else.
 */
export function fit(region) {
  let scale = 1;
  region.classList.remove("cramped");
  region.style.setProperty("--fit", scale);
  while (scale > SMALLEST_FIT && overflows(region)) {
    region.style.setProperty("--fit", (scale -= 0.05));
  }
  region.classList.toggle("cramped", overflows(region));
}

/** The HTML files hold no words: `data-text` and `data-label` name them. */
export function labelPage({ language, title, labels }) {
  document.documentElement.lang = language;
  document.title = title;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = labels[element.dataset.text];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", labels[element.dataset.label]);
  }
}

/**
 * Whether the game's page is served under this path; null if the host does not answer. The path
 * itself would not tell, as on a network "/" is the pairing page.
 */
export async function isGamePage(path) {
  const reply = await fetch(`${path}index.html`, { method: "HEAD" }).catch(() => null);
  return reply && reply.status < 500 ? reply.ok : null;
}

/** Reads a value that the browser keeps, or writes it. Some browsers refuse both. */
export function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
  } catch {
    return null;
  }
}
