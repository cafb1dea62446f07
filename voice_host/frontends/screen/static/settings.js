// The host's settings: its devices with a test of each, volume, voice, language, and the doctor.

import { isShown, openDialog, option, options } from "./dialog.js";
import { html, redraw } from "./dom.js";
import { ask } from "./link.js";
import { statusLine } from "./progress.js";
import { grownUps, refusals, settings as words } from "./words.js";

const REFRESH_MS = 2000; // a device may be plugged in while the settings are open
// In dB. Below FAINT, the doctor calls a voice faint.
export const [QUIETEST, FAINT] = [-70, -42];

export async function openSettings(back) {
  const waiting = html("p", {}, grownUps.checking);
  openDialog({ title: words.label, back }, waiting);
  const now = await ask("settings");
  if (!now) return waiting.replaceChildren(refusals.lost);
  const { sound } = now;
  const parts = sound ? soundSections(sound) : [html("p", {}, words.outcomes.noSound)];
  waiting.replaceWith(...parts, languageSection(now), doctorSection());
}

const section = (title, ...children) =>
  html("section.setting", {}, html("h3", {}, title), ...children);

function soundSections(sound) {
  const pickers = Object.fromEntries(Object.keys(sound.devices).map((w) => [w, devicePicker(w)]));
  const showDevices = ({ devices }) =>
    Object.entries(devices).forEach(([what, listing]) => pickers[what].show(listing));
  const sections = [...Object.values(pickers).map(({ element }) => element), voiceSection(sound)];
  async function refresh() {
    if (!isShown(sections[0])) return;
    const now = await ask("settings");
    if (now?.sound) showDevices(now.sound);
    setTimeout(refresh, REFRESH_MS);
  }
  showDevices(sound);
  setTimeout(refresh, REFRESH_MS);
  return sections;
}

function devicePicker(what) {
  const status = statusLine();
  const select = picker(what, [], "", status);
  const note = html("p", {});
  const test = option(() => runTest(what, status), words.test[what]);
  return {
    element: section(words[what], select, note, options(test), status.element),
    show({ wanted, in_use, offered }) {
      const names = [...new Set(["", ...offered, wanted])];
      const entry = (name) => choice(name, name || words.automatic, wanted);
      redraw(select, [names, wanted], () => names.map(entry));
      note.textContent = in_use ? words.inUse(in_use) : words.noneInUse;
    },
  };
}

function voiceSection({ volume, max_volume, voice }) {
  const status = statusLine();
  const [level, ceiling] = [volume, max_volume].map((value) =>
    html("input", { type: "range", min: 0.1, max: 1, step: 0.05, value, onchange }),
  );
  function onchange() {
    level.value = Math.min(level.value, ceiling.value);
    save({ volume: Number(level.value), max_volume: Number(ceiling.value) }, status);
  }
  return section(
    words.voice,
    picker("voice", Object.entries(words.voices), voice, status),
    html("label", {}, words.volume, level),
    html("label", {}, words.ceiling, ceiling),
    status.element,
  );
}

function languageSection({ language, languages }) {
  const status = statusLine();
  const named = (code) => [code, new Intl.DisplayNames(code, { type: "language" }).of(code)];
  const select = picker("language", languages.map(named), language, status);
  return section(words.language, select, status.element);
}

function doctorSection() {
  const status = statusLine();
  const check = option(() => runTest("doctor", status), words.test.doctor);
  return section(words.doctor, options(check), status.element);
}

const choice = (value, name, chosen) =>
  html("option", { value, selected: value === chosen && "" }, name);

/** A choice that the host refuses is taken back. */
function picker(key, entries, chosen, status) {
  async function onchange({ target }) {
    const saved = await save({ [key]: target.value }, status);
    for (const each of target.options) {
      if (saved) each.defaultSelected = each.selected;
      else each.selected = each.defaultSelected;
    }
  }
  const choices = entries.map(([value, name]) => choice(value, name, chosen));
  return html("select", { "aria-label": words[key], onchange }, choices);
}

async function save(change, status) {
  status.wait(grownUps.checking);
  const reply = await ask("settings", { method: "POST", body: JSON.stringify(change) });
  status.tell(reply ? words.outcomes[reply.outcome] : refusals.lost, ...(reply?.remarks ?? []));
  return reply?.outcome === "saved";
}

async function runTest(what, status) {
  if (status.isWaiting()) return;
  status.wait(words.testing[what] ?? grownUps.checking);
  const reply = await ask(`tests/${what}`, { method: "POST" });
  if (!reply) return status.tell(refusals.lost);
  const { outcome, level, report } = reply;
  const verdict = level < QUIETEST ? "silent" : level < FAINT ? "faint" : outcome;
  status.tell(words.outcomes[verdict]);
  if (report) status.element.append(html("pre", { lang: "en" }, report));
}
