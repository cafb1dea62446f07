// What a speaker on a shelf would otherwise need a terminal for.

import { ask, isShown, openDialog, option, options } from "./dialog.js";
import { html } from "./dom.js";
import { grownUps as words, refusals } from "./words.js";

const METER_MS = 120;
// In dB. Below FAINT, the doctor calls a voice faint.
const [QUIETEST, FAINT] = [-70, -42];

export async function openGrownUps(stages) {
  const [titles, uploads] = await Promise.all([ask("sheets"), ask("uploads")]);
  if (!titles || !uploads) return openDialog(words.label, html("p", {}, refusals.lost));
  const paper = html(
    "select",
    {},
    Object.entries(words.papers).map(([value, name]) => html("option", { value }, name)),
  );
  // The paper may be chosen after the link is made.
  const sheet = (what, label, query = {}, name = label) => {
    const address = () =>
      `sheets/${what}.pdf?${new URLSearchParams({ paper: paper.value, ...query })}`;
    const onclick = (event) => (event.currentTarget.href = address());
    return html("a.button", { href: address(), download: `${name}.pdf`, onclick }, label);
  };
  const sheets = Object.entries({ ...titles, phrases: words.phrases });
  openDialog(
    words.label,
    section(words.microphone, meter()),
    section(
      words.sheets,
      html("label", {}, words.paper, paper),
      options(sheets.map(([what, title]) => sheet(what, title))),
      html("p", {}, words.slow),
    ),
    Object.entries(uploads).map(([game, kind]) =>
      shelf(game, kind, stages.get(game).words.uploads, sheet),
    ),
  );
}

const section = (title, ...children) => html("section", {}, html("h3", {}, title), ...children);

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

/** A game's own files: one row for each, a way to add one, and what the host made of it. */
function shelf(game, { files, endings, limit }, own, sheet) {
  const list = html("ul.files", {});
  const verdict = html("div.verdict", { role: "status" });
  const tell = (...lines) => verdict.replaceChildren(...lines.map((line) => html("p", {}, line)));

  async function change(method, query, body) {
    tell(words.checking);
    const reply = await ask(`uploads/${game}?${new URLSearchParams(query)}`, { method, body });
    if (!reply) return tell(refusals.lost);
    if (reply.outcome === "exists" && confirm(words.replace(query.name))) {
      return change(method, { ...query, replace: "" }, body);
    }
    const outcome = { ...words.outcomes, ...own.outcomes }[reply.outcome];
    showFiles((await ask("uploads"))?.[game].files ?? []);
    tell(outcome(query.name, endings), ...reply.remarks);
    verdict.firstChild.scrollIntoView({ block: "nearest" });
  }

  function showFiles(names) {
    const remove = (name) => confirm(words.reallyRemove(name)) && change("DELETE", { name });
    const row = (name) =>
      html(
        "li",
        {},
        html("span", {}, name),
        sheet(game, words.print, { file: name }, name.replace(/\.\w+$/, "")),
        option(() => remove(name), words.remove),
      );
    list.replaceChildren(...names.map(row));
  }

  const picker = html("input", { type: "file", accept: endings.join(), hidden: "" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    // One byte too many is enough to be refused, and quickly.
    if (file) await change("PUT", { name: file.name }, file.slice(0, limit + 1));
    picker.value = ""; // so that the same file can be sent again, once it is mended
  });
  showFiles(files);
  return section(own.title, list, options(option(() => picker.click(), own.add)), picker, verdict);
}
