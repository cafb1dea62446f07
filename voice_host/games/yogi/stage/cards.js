// The parts of a card, and the names of those who hold it.

import { html, svg } from "../../dom.js";
import words from "./words.js";

// A short word stays with the blank, which would look lost on a line of its own.
const AROUND_BLANK = /^(.*?)(\b\w{1,9} |)___(.*)$/;
// Each colour has a shape too.
const SHAPES = {
  green: "M12 2a10 10 0 1 0 0 20a10 10 0 0 0 0-20Z",
  orange: "M9 0L23 5L16 24L2 19Z",
  blue: "M3 1.5L23 12L3 22.5Z",
  purple: "M12 0l3.5 8.5L24 12l-8.5 3.5L12 24l-3.5-8.5L0 12l8.5-3.5Z",
};

export const cardsOf = (cards, name) => (Array.isArray(cards[name]) ? cards[name] : []);
export const membersOf = (side) => side.split("+");
export const anyMember = (side) => membersOf(side)[0];
export const called = (side) => (membersOf(side).length > 1 ? words.team(anyMember(side)) : side);

export function textOf({ text }) {
  const [, before, word, after] = text.match(AROUND_BLANK) ?? [];
  if (after === undefined) return [text];
  const blank = html("span.blank", { role: "img", "aria-label": words.blank });
  return [before, html("span.unbroken", {}, word, blank), after];
}

export function mark({ colour }, spoken) {
  const access = spoken
    ? { role: "img", "aria-label": words.colours[colour] }
    : { "aria-hidden": "true" };
  return svg("svg.mark", { viewBox: "0 0 24 24", ...access }, svg("path", { d: SHAPES[colour] }));
}
