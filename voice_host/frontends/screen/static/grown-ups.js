// "For grown-ups": the microphone's level, the settings, sheets to print, and the players' own files.

import { isShown, openDialog, option, options } from "./dialog.js";
import { html, stored } from "./dom.js";
import { ownFiles } from "./files.js";
import { ask } from "./link.js";
import { download, statusLine } from "./progress.js";
import { FAINT, openSettings, QUIETEST } from "./settings.js";
import { stages } from "./stages.js";
import { grownUps as words, refusals, settings } from "./words.js";

const METER_MS = 120;

export async function openGrownUps(back) {
  const rest = html("p", {}, words.checking);
  const onward = options(option(() => openSettings(() => openGrownUps(back)), settings.label));
  openDialog({ title: words.label, back }, section(words.microphone, meter()), onward, rest);
  const [titles, uploads] = await Promise.all([ask("sheets"), ask("uploads")]);
  if (!titles || !uploads) return rest.replaceChildren(refusals.lost);
  const paper = paperChoice();
  const address = (what, query) =>
    `sheets/${what}.pdf?${new URLSearchParams({ paper: paper.value, ...query })}`;
  const status = statusLine();
  const sheet = ([what, title]) => option(() => download(address(what), title, status), title);
  const files = ([game, kind]) => {
    const own = stages.get(game).words.uploads;
    return section(own.title, ownFiles(game, kind, own, (file) => address(game, { file })));
  };
  rest.replaceWith(
    section(
      words.sheets,
      html("label", {}, words.paper, paper),
      options(Object.entries({ ...titles, phrases: words.phrases }).map(sheet)),
      status.element,
    ),
    ...Object.entries(uploads).map(files),
  );
}

const section = (title, ...children) => html("section", {}, html("h3", {}, title), ...children);

function paperChoice() {
  const paper = ([value, name]) =>
    html("option", { value, selected: value === stored("paper") && "" }, name);
  const onchange = ({ target }) => stored("paper", target.value);
  return html("select", { onchange }, Object.entries(words.papers).map(paper));
}

function meter() {
  const range = { "aria-valuemin": QUIETEST, "aria-valuemax": 0, "aria-valuenow": QUIETEST };
  const share = (level) => Math.max(0, 1 - level / QUIETEST);
  const bar = html("div.meter", {
    role: "meter",
    "aria-label": words.microphone,
    "--mark": share(FAINT),
    ...range,
  });
  const note = html("p", {}, words.speak);
  async function follow() {
    if (!isShown(bar)) return;
    const heard = await ask("level");
    const level = Math.max(heard ?? QUIETEST, QUIETEST);
    bar.style.setProperty("--level", share(level));
    bar.setAttribute("aria-valuenow", Math.round(level));
    note.textContent =
      heard === undefined ? refusals.lost : heard === null ? words.deaf : words.speak;
    setTimeout(follow, METER_MS);
  }
  setTimeout(follow);
  return [bar, note];
}
