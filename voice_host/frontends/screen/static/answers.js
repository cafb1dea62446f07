// What goes to the host. A tap names the question that it answers, and is dropped if it comes late.

import { html } from "./dom.js";

// A finger that lands this soon after a new question was aiming at the one before.
const SETTLE_MS = 400;
const TYPING_PULSE_MS = 2000;
const THINKING_MS = 20000; // for which unfinished words count as somebody at work

let send = () => false;
let asked = null;
let settling = null;

export function answerThrough(sender) {
  send = sender;
}

/** `number` is null while there is nobody to answer. */
export function expect(number) {
  if (number !== asked) {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = null;
      markButtons();
    }, SETTLE_MS);
  }
  asked = number;
}

export function markButtons() {
  for (const button of document.querySelectorAll("[data-says]")) {
    button.setAttribute("aria-disabled", asked === null || settling !== null);
  }
}

/** For words that are meant whatever the question is by now. False if they could not be sent. */
export const say = (text) => asked !== null && send({ type: "tap", text });

/** The attributes that make any element say a sentence when it is tapped. */
export function saying(sentence) {
  let pressedAt; // the question may change between the press and the release
  return {
    "data-says": sentence,
    onpointerdown: () => (pressedAt = settling === null ? asked : null),
    onclick: (event) => {
      const inTime = !event.detail || pressedAt === undefined || pressedAt === asked;
      pressedAt = undefined;
      if (asked !== null && settling === null && inTime)
        send({ type: "tap", text: sentence, asked });
    },
  };
}

export function button(sentence, attributes, ...children) {
  return html("button", { type: "button", ...saying(sentence), ...attributes }, ...children);
}

/** Keep the host from giving up on its question while `unfinished()` holds, and hands are busy. */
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
