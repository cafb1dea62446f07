// Lists of buttons in the dialog, which keep in step with the game.
//
// An item has a `label`, and one of:
//   sentence  what a tap says to the host
//   items     a further list; with `together(labels)`, which makes a sentence, several are picked
//   open      a function that opens something else
// It may also have an `image()`, a `style`, which is a class name, and a `title` for its list.

import { answer, button } from "./answers.js";
import { closeDialog, isShown, openDialog, option, options } from "./dialog.js";
import { html } from "./dom.js";
import { currentPicture } from "./link.js";
import * as words from "./words.js";

let shown = null; // the open list: { top, path, items, element }

/**
 * `top(picture)` gives the item whose list this is, or nothing once it no longer applies.
 * `path` has the labels that lead from there to a list further down.
 */
export function openList(top, path = []) {
  const item = find(top, path);
  if (!item) return closeDialog();
  const element = item.together
    ? pickSeveral(item)
    : options(item.items.map((one) => buttonFor(one, () => openList(top, [...path, one.label]))));
  const back = path.length ? () => openList(top, path.slice(0, -1)) : null;
  shown = { top, path, items: item.items, element };
  openDialog({ title: item.title ?? item.label, back }, element);
}

/**
 * When a choice has gone from an inner list, a voice or another screen has made it, and the list
 * closes. After any other change it is drawn again.
 */
export function updateList() {
  if (!shown || !isShown(shown.element)) return;
  const { top, path, items } = shown;
  const item = find(top, path);
  const [before, now] = [items.map(keyOf), item?.items.map(keyOf)];
  if (!item || (path.length && before.some((key) => !now.includes(key)))) closeDialog();
  else if (String(before) !== String(now)) openList(top, path);
}

const keyOf = ({ label, sentence }) => JSON.stringify([label, sentence]);

const find = (top, path) =>
  path.reduce((item, label) => item?.items.find((one) => one.label === label), top(currentPicture()));

function sayAndClose(sentence) {
  if (answer(sentence)) closeDialog();
}

function buttonFor({ label, sentence, items, open, image, style }, goDown) {
  const content = [image?.(), html("span", {}, label)];
  const element = sentence
    ? button(sentence, { onclick: () => sayAndClose(sentence) }, content)
    : option(open ?? goDown, content);
  element.classList.add(...[items && "leads-on", style].filter(Boolean));
  return element;
}

function pickSeveral({ items, together }) {
  const picked = new Set();
  const done = option(() => sayAndClose(together([...picked])), words.done);
  done.disabled = true;
  function toggle(label, element) {
    if (!picked.delete(label)) picked.add(label);
    element.setAttribute("aria-pressed", picked.has(label));
    done.disabled = picked.size < 2;
  }
  const choice = ({ label }) => {
    const onclick = (event) => toggle(label, event.currentTarget);
    return html("button", { type: "button", "aria-pressed": "false", onclick }, label);
  };
  return html("section", {}, options(items.map(choice)), options(done));
}
