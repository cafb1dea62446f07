// The children's die, and beside it Yakari's if he races. He rolls in the same step as the child,
// so with one die, one of the two pictures would never be seen.

import { saying } from "../../answers.js";
import { calm, html, redraw } from "../../dom.js";
import { badge, image, paintsOf } from "./pieces.js";
import words from "./words.js";

export const TUMBLE_MS = 700;

export class Dice {
  constructor() {
    this.own = html("div.die", {});
    this.rivals = html("div.die.rivals", {});
    this.element = html("div.dice", {}, this.own, this.rivals);
  }

  /** Tells whether a child has rolled since the last picture. */
  show(picture) {
    const { state, question, choices } = picture;
    const before = this.state ?? state;
    this.state = state;
    const roll = question === "yakari.roll" && choices[0];
    redraw(this.own, [state.rolled, state.rolls, roll], () => face(state.rolled, roll));
    redraw(this.rivals, [state.rival, state.rival_rolled, state.colours], () => rivalsFace(picture));
    const rolled = state.rolls > before.rolls;
    if (rolled) tumble(this.own, 0);
    if (state.rival_rolled && (rolled || !before.rival_rolled)) tumble(this.rivals, TUMBLE_MS);
    return rolled;
  }
}

// It is no button, because the keyboard has the same answer among the others.
function face(symbol, roll) {
  const attributes = { role: "img", "aria-label": words.die(symbol), ...(roll && saying(roll)) };
  return html("div.face", attributes, symbol ? image(symbol) : "?");
}

function rivalsFace(picture) {
  const { rival, rival_rolled: symbol } = picture.state;
  if (!rival) return null;
  const attributes = { role: "img", "aria-label": words.rivalsDie(symbol) };
  return [
    html("div.face", { ...attributes, ...paintsOf(picture, rival) }, symbol && image(symbol)),
    badge(picture, rival),
  ];
}

function tumble(die, delay) {
  if (calm()) return;
  const turns = ["rotate(0) scale(1)", "rotate(200deg) scale(0.6)", "rotate(360deg) scale(1)"];
  die.animate({ transform: turns }, { duration: TUMBLE_MS, delay, easing: "ease-out" });
}
