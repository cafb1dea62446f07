// A game's own files, such as decks: a row for each, and a way to add one.

import { say } from "./answers.js";
import { option, options } from "./dialog.js";
import { html } from "./dom.js";
import { ask, currentPicture } from "./link.js";
import { download, statusLine } from "./progress.js";
import { grownUps as words, language as spoken, refusals } from "./words.js";

const languages = new Intl.DisplayNames(spoken, { type: "language" });

/** `own` are the game's words for its files, and `sheetOf(name)` is the address that prints one. */
export function ownFiles(game, { files, endings, limit }, own, sheetOf) {
  const list = html("ul.files", {});
  const status = statusLine();
  const outcomes = { ...words.outcomes, ...own.outcomes };

  async function change(method, query, body) {
    status.wait(words.checking);
    const reply = await ask(`uploads/${game}?${new URLSearchParams(query)}`, { method, body });
    if (!reply) return status.tell(refusals.lost);
    const { outcome, remarks, namesake } = reply;
    if (namesake && (await status.confirm(words.alike(query.name, namesake), words.replace))) {
      return change(method, { ...query, replace: "" }, body);
    }
    if (outcome === "kept" || outcome === "removed") {
      offerAgain(own.offer);
      showFiles((await ask("uploads"))?.[game].files ?? []);
    }
    status.tell(outcomes[outcome](query.name, endings), ...remarks);
  }

  async function remove(name) {
    if (await status.confirm(words.reallyRemove(name), words.removeIt)) change("DELETE", { name });
    else status.tell();
  }

  function showFiles(files) {
    const row = ({ name, language }) =>
      html(
        "li",
        {},
        html("span", {}, name, language && html("small", {}, languages.of(language))),
        option(() => download(sheetOf(name), name.replace(/\.\w+$/, ""), status), words.print),
        option(() => remove(name), words.remove),
      );
    list.replaceChildren(...files.map(row));
  }

  const picker = html("input", { type: "file", accept: endings.join(), hidden: "" });
  picker.addEventListener("change", () => {
    const [file] = picker.files;
    picker.value = ""; // so that the same file can be sent again, once it is mended
    // A file that is too large is cut to one byte over the limit, so it is refused quickly.
    if (file) change("PUT", { name: file.name }, file.slice(0, limit + 1));
  });
  showFiles(files);
  return [list, options(option(() => picker.click(), own.add)), picker, status.element];
}

/** Before a game, have the host list the files anew, which renews its buttons on every screen. */
function offerAgain(offer) {
  const { state, intents, question } = currentPicture();
  if (!offer || !intents.includes(offer.intent)) return;
  if (!state || question === offer.question) say(offer.sentence);
}
