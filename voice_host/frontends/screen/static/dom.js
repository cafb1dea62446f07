// Building elements. Children are always appended as text or nodes, never parsed as markup.

const SVG = "http://www.w3.org/2000/svg";
const SMALLEST_FIT = 0.3; // the style sheets stop sooner, at a size that can be read

export const byId = (id) => document.getElementById(id);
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

/** Rebuild a region only if `data` has changed, which spares its focus and its animations. */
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

/** Reads a value that the browser keeps, or writes it. Some browsers refuse both. */
export function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
  } catch {
    return null;
  }
}
