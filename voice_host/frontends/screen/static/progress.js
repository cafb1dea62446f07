// Telling the user how a slow request is going, and how it ended.

import { option, options } from "./dialog.js";
import { html } from "./dom.js";
import { grownUps as words, refusals } from "./words.js";

const KEEP_DOWNLOAD_MS = 60000; // a browser may read the file well after it was offered

/** A place for one message at a time, which scrolls into view. The first line is its heading. */
export function statusLine() {
  const element = html("div.verdict", { role: "status" });
  function show(lines, ...more) {
    element.replaceChildren(...lines.map((line) => html("p", {}, line)), ...more);
    element.scrollIntoView({ block: "nearest" });
  }
  return {
    element,
    tell: (...lines) => show(lines),
    wait: (line) => show([line], html("progress", { "aria-label": line })),
    isWaiting: () => element.querySelector("progress") !== null,
    /** In the page, since a browser's own `confirm` would appear under the finger unguarded. */
    confirm: (question, yes) =>
      new Promise((answer) => {
        const keep = option(() => answer(false), words.keep);
        show([question], options(option(() => answer(true), yes), keep));
        keep.focus();
      }),
  };
}

export async function download(address, title, status) {
  if (status.isWaiting()) return;
  const name = `${title}.pdf`;
  status.wait(words.making(name));
  try {
    const reply = await fetch(address);
    if (!reply.ok) return status.tell(words.notMade(name), await causeOf(reply));
    const href = URL.createObjectURL(await reply.blob());
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
    status.tell(words.made(name), words.actualSize);
  } catch {
    status.tell(words.notMade(name), refusals.lost);
  }
}

/** Only what `voice-host print` refused comes with a cause in the players' language. */
const causeOf = (reply) =>
  reply.status === 422 ? reply.text() : (words.failures[reply.status] ?? refusals.lost);
