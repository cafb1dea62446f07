// What every game has: the buttons for the current question, the banner, and the text field.

import { askForPatience, button, say } from "./answers.js";
import { byId, html, redraw } from "./dom.js";
import { signFor } from "./signs.js";
import * as words from "./words.js";

export function startTalk() {
  const field = byId("words");
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (text && say(text)) field.value = "";
  });
  askForPatience(() => field.value !== "" || byId("dialog").open);
}

export function clearDraft() {
  byId("words").value = "";
}

/**
 * A stage may put its own `heading`, `answers` and `cheer` in place of the plain ones. An answer has
 * a `sentence`, and a cheer a `label`; either may have both, and a function that makes an `image`.
 */
export function showTalk(picture, { heading, answers, cheer }) {
  showBanner(picture, cheer); // first, because it measures the old answers
  byId("addressee").textContent =
    heading ?? (picture.addressee && words.addressee(picture.addressee));
  showChoices(picture, answers ?? picture.choices.map((sentence) => ({ sentence })));
  const prompt = words.field[picture.free] ?? words.labels.field;
  byId("words").placeholder = prompt;
  byId("words").setAttribute("aria-label", prompt);
  byId("typing").classList.toggle("wanted", Boolean(picture.free));
}

function showChoices({ state, question, intents }, answers) {
  const region = byId("choices");
  region.dataset.count = answers.length;
  region.dataset.question = question;
  const isAside = intents.includes("cancel");
  redraw(region, [answers, state, isAside], () => [
    ...answers.map(({ sentence, label, image }) =>
      button(
        sentence,
        { "aria-label": label && sentence },
        image?.() || signFor(sentence),
        html("span", {}, label ?? sentence),
      ),
    ),
    isAside && button(words.cancel.sentence, { id: "cancel" }, words.cancel.label),
  ]);
}

// The winner's banner covers the place of the last answers. A child who keeps tapping there does
// not agree to a rematch.
function showBanner({ state, question }, cheer) {
  const banner = byId("banner");
  const won = state?.winners?.length > 0 && !state.turn;
  const kind = won ? "won" : question === "paused" ? "paused" : "";
  if (kind !== banner.dataset.kind) {
    banner.style.setProperty("--answers", `${won ? byId("choices").offsetHeight : 0}px`);
    banner.dataset.kind = kind;
  }
  const { label, image } = won ? (cheer ?? { label: words.table.wins(state.winners) }) : {};
  redraw(
    banner,
    [kind, label],
    () => kind && [image?.(), html("p", {}, label ?? words.status.paused)],
  );
}
