// The ways in for another screen: a QR code, a link, and a short code for a television.

import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { ask } from "./link.js";
import { refusals, share as words } from "./words.js";

export async function openShare(back) {
  const body = html("div.share", {});
  openDialog({ title: words.title, back }, body);
  const invitation = await ask("invitation", { method: "POST" });
  body.append(...(invitation ? directions(invitation) : [html("p", {}, refusals.lost)]));
}

function directions({ link, address, code, minutes }) {
  return [
    html("img", { src: `art/link.svg?${encodeURIComponent(address)}`, alt: words.image }),
    html(
      "div",
      {},
      html("p", {}, words.link),
      html("p.link", {}, link),
      html("p", {}, words.television(minutes)),
      html("p.typed", {}, address),
      html("p.typed", {}, code.replace(/(..)(?=.)/g, "$1 ")),
    ),
  ];
}
