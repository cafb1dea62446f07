// What can be done at any time: a few buttons, and a menu for the rest.

import { button } from "./answers.js";
import { ask, openDialog, option, options, sayAndClose } from "./dialog.js";
import { byId, html, redraw } from "./dom.js";
import { openGrownUps } from "./grown-ups.js";
import * as words from "./words.js";

let openMenuNow = null;

export function showTools(picture, stages) {
  const tools = words.tools.filter((tool) => picture.intents.includes(tool.intent));
  openMenuNow = () => openMenu(picture, stages);
  redraw(byId("tools"), tools, () => [
    ...tools.map((tool) => button(tool.sentence, {}, tool.label)),
    option(() => openMenuNow(), words.more),
  ]);
}

function openMenu({ game, intents, players, shareable, state }, stages) {
  const entries = [...(stages.get(game)?.words.menu ?? []), ...words.menu];
  const open = ({ intent, pick, when }) =>
    intents.includes(intent) && (!pick || players.length > 0) && (!when || (state && when(state)));
  openDialog(
    words.more,
    options(entries.filter(open).map((entry) => option(() => choose(entry, players), entry.label))),
    options(
      shareable && option(openShare, words.share.label),
      option(() => openGrownUps(stages), words.grownUps.label),
    ),
  );
}

function choose({ label, sentence, pick }, players) {
  if (!pick) return sayAndClose(sentence);
  const one = (name) => option(() => sayAndClose(sentence(name)), name);
  openDialog(label, pick === "one" ? options(players.map(one)) : several(players, sentence));
}

function several(players, sentence) {
  const picked = new Set();
  const done = option(() => sayAndClose(sentence([...picked])), words.done);
  const toggle = (name) => (event) => {
    if (!picked.delete(name)) picked.add(name);
    event.currentTarget.setAttribute("aria-pressed", picked.has(name));
    done.disabled = picked.size < 2;
  };
  done.disabled = true;
  const pick = (name) => html("button", { "aria-pressed": "false", onclick: toggle(name) }, name);
  return [options(players.map(pick)), options(done)];
}

async function openShare() {
  const invitation = await ask("invitation", { method: "POST" });
  if (!invitation) return openDialog(words.share.label, html("p", {}, words.refusals.lost));
  const { link, address, code, minutes } = invitation;
  const inWords = html(
    "div",
    {},
    html("p", {}, words.share.link),
    html("p.link", {}, link),
    html("p", {}, words.share.television(minutes)),
    html("p.typed", {}, address),
    html("p.typed", {}, code.replace(/(..)(?=.)/g, "$1 ")),
  );
  const image = html("img", {
    src: `art/link.svg?${encodeURIComponent(address)}`,
    alt: words.share.image,
  });
  openDialog(words.share.title, html("div.share", {}, image, inWords));
}
