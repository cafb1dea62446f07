// What the host said and heard.

import { byId, fit, html } from "./dom.js";
import * as words from "./words.js";

let readingBack = false; // somebody has scrolled up, and nothing has been said since

/** `quoted` are texts that the stage shows. The captions hide them, except from screen readers. */
export function showCaptions(captions, quoted) {
  const log = byId("captions");
  // Only new captions are added, or a screen reader would read them all again.
  const keys = captions.map((caption) => JSON.stringify(caption));
  const shown = new Set();
  for (const element of [...log.children]) {
    if (keys.includes(element.dataset.key)) shown.add(element.dataset.key);
    else element.remove();
  }
  const fresh = captions.filter((_, index) => !shown.has(keys[index]));
  const scrolledUp = (region) => region.scrollHeight - region.scrollTop > region.clientHeight + 2;
  const regions = [log, ...log.querySelectorAll(".latest")];
  readingBack = regions.some(scrolledUp) && fresh.length === 0;
  log.append(...fresh.map((caption) => captionOf(caption, quoted)));
  const latest = [...log.querySelectorAll(".said")].pop();
  for (const element of log.children) {
    element.classList.toggle("latest", element === latest);
    element.classList.toggle("cause", element.nextElementSibling === latest);
  }
}

/** A speech that is too long even in small letters shows its end, where the question is. */
export function revealLatest() {
  const log = byId("captions");
  const latest = log.querySelector(".latest");
  if (!latest) return;
  latest.style.removeProperty("--room");
  const room = log.clientHeight - parseFloat(getComputedStyle(log).paddingTop);
  latest.style.setProperty("--room", `${room}px`);
  fit(latest);
  latest.tabIndex = latest.matches(".cramped") ? 0 : -1;
  if (readingBack) return;
  latest.scrollTop = latest.scrollHeight;
  log.scrollTop = log.scrollHeight;
}

function captionOf(caption, quoted) {
  const { kind, lines } = caption;
  return html(
    `div.caption.${kind}`,
    { "data-key": JSON.stringify(caption) },
    html("b", {}, words.captions[kind]),
    lines.map((line) =>
      onlyQuotes(line, quoted) ? quote("p", line) : html("p", {}, abridged(line, quoted)),
    ),
  );
}

/** Whether the line has nothing but quoted texts, perhaps after a lead-in that ends in a colon. */
function onlyQuotes(line, quoted) {
  const rest = quoted.reduce((rest, text) => rest.replaceAll(text, ""), line).trim();
  return rest !== line && (rest === "" || rest.endsWith(":"));
}

const quote = (tag, text) => html(`${tag}.quote`, {}, html("span", {}, text));

function abridged(line, quoted) {
  const text = quoted.find((text) => line.includes(text));
  if (!text) return [line];
  const at = line.indexOf(text);
  const [before, after] = [line.slice(0, at), line.slice(at + text.length)];
  return [...abridged(before, quoted), quote("span", text), ...abridged(after, quoted)];
}
