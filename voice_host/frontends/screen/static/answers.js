// What goes to the host. A tap carries the number of the question that was showing, so that the
// host can drop it if a voice or another screen has answered first.

import { html } from "./dom.js";
import { setOffline, settle } from "./taps.js";

const TYPING_PULSE_MS = 2000;
const THINKING_MS = 20000; // how long after the last key or tap the host is still asked to wait

let send = () => false;
let asked = null;

export function answerThrough(sender) {
  send = sender;
}

/** `number` is that of the host's question, or null while there is no host to answer. */
export function expect(number) {
  if (number === asked) return;
  asked = number;
  setOffline(asked === null);
  // "Draw a card" looks the same, but is now the next player's draw.
  settle([...document.querySelectorAll("[data-says]:not(dialog *)")]);
}

/** For typed words, which count whatever the question is by now. False if they were not sent. */
export const say = (text) => asked !== null && send({ type: "tap", text });

export const answer = (text) => asked !== null && send({ type: "tap", text, asked });

/** The attributes that make any element say a sentence when it is tapped. */
export const saying = (sentence) => ({ "data-says": sentence, onclick: () => answer(sentence) });

export function button(sentence, attributes, ...children) {
  return html("button", { type: "button", ...saying(sentence), ...attributes }, ...children);
}

/** Put off the host's time-outs while `unfinished()` holds and somebody has lately tapped or typed. */
export function askForPatience(unfinished) {
  let touchedAt = -Infinity;
  let toldAt = -Infinity;
  function tell() {
    const now = performance.now();
    if (!unfinished() || now - touchedAt > THINKING_MS || now - toldAt < TYPING_PULSE_MS) return;
    toldAt = now;
    send({ type: "typing" });
  }
  for (const kind of ["input", "keyup", "click"]) {
    addEventListener(kind, () => {
      touchedAt = performance.now();
      tell();
    });
  }
  setInterval(tell, TYPING_PULSE_MS / 2);
}
