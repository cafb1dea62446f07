// The menu behind "More", made from the entries in the page's words and in each game's.
//
// An entry has a `label`, and either a `sentence` for the host or further `entries`. Optional:
//   intent    it shows only while the host listens for this intent
//   when      it shows only in a game, while `when(state)` holds
//   pick      "one" or "several" players come first, and the rest is a function of their names
//   among     `among(picture)` gives the players or teams to pick from; by default, all players
//   draft     in place of a sentence: one with a gap, which is finished in the text field
//   shortcut  before the game, it has a button on the stage too
//   urgent    it comes first, and stands out
//   style     "wide" gives a long label a row of its own
// `entries` may be a function of the picture, or with `pick` of the name and the picture. An entry
// that leads to nothing is left out.

import { closeDialog, option } from "./dialog.js";
import { byId } from "./dom.js";
import { openGrownUps } from "./grown-ups.js";
import { openList } from "./lists.js";
import { openShare } from "./share.js";
import { stages } from "./stages.js";
import * as words from "./words.js";

const GAP = "___";

const gameEntries = ({ game }) => stages.get(game)?.words.menu ?? [];

export const openMenu = () => openList(menu);

export function menu(picture) {
  const urgent = words.menu.filter((entry) => entry.urgent);
  const others = words.menu.filter((entry) => !entry.urgent);
  const items = [
    ...itemsOf([...urgent, ...gameEntries(picture), ...others], picture),
    picture.shareable && { label: words.share.label, open: () => openShare(openMenu) },
    { label: words.grownUps.label, open: () => openGrownUps(openMenu) },
  ];
  return { label: words.more, items: items.filter(Boolean) };
}

export function shortcuts(picture) {
  const entries = picture.state ? [] : gameEntries(picture).filter((entry) => entry.shortcut);
  return itemsOf(entries, picture).map(({ label }) => label);
}

export function shortcutButton(label) {
  const find = (picture) => menu(picture).items.find((item) => item.label === label);
  return option(() => openList((picture) => (picture.state ? undefined : find(picture))), label);
}

function itemsOf(entries, picture) {
  const { intents, state } = picture;
  const applies = ({ intent, when }) =>
    (!intent || intents.includes(intent)) && (!when || (state && when(state)));
  return entries
    .filter(applies)
    .map((entry) => ({ ...looksOf(entry), ...itemOf(entry, picture) }))
    .filter(({ items, together }) => !items || items.length >= (together ? 2 : 1));
}

const looksOf = ({ title, style, urgent }) => ({ title, style: urgent ? "urgent" : style });

function itemOf(entry, picture) {
  const { label, intent, sentence, draft, entries, pick, among } = entry;
  if (pick) {
    const sides = among?.(picture) ?? picture.players;
    const items =
      pick === "one"
        ? itemsOf(sides.map((side) => entryFor(side, entry, picture)), picture)
        : sides.map((side) => ({ label: side }));
    return { label, intent, items, together: pick === "several" && sentence };
  }
  if (sentence) return { label, intent, sentence };
  if (draft) return { label, intent, draft, open: () => startTyping(draft) };
  const inner = Array.isArray(entries) ? entries : entries(picture);
  return { label, intent, items: itemsOf(inner, picture) };
}

function entryFor(side, { label, sentence, draft, entries }, picture) {
  const members = side.split("+");
  const [name] = members; // a team answers to the name of any member
  const made = { sentence: sentence?.(name), draft: draft?.(name), entries: entries?.(name, picture) };
  const called = words.listed(members);
  return { label: called, title: `${label}: ${called}`, ...made };
}

function startTyping(draft) {
  const [field, gap] = [byId("words"), draft.lastIndexOf(GAP)];
  closeDialog();
  field.value = draft.slice(0, gap) + draft.slice(gap + GAP.length);
  field.focus();
  field.setSelectionRange(gap, gap);
}
