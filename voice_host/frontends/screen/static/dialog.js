// The one dialog, and the lists of buttons that it shows.

import { say } from "./answers.js";
import { byId, html } from "./dom.js";

export function openDialog(title, ...children) {
  const dialog = byId("dialog");
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...children.flat().filter(Boolean));
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("#dialog-body button, button").focus();
}

export const options = (...buttons) => html("div.options", {}, ...buttons);
export const option = (onclick, ...children) =>
  html("button", { type: "button", onclick }, ...children);

export function sayAndClose(sentence) {
  if (say(sentence)) byId("dialog").close();
}

export const isShown = (element) => byId("dialog").open && element.isConnected;

/** Gives undefined if the host cannot be reached. */
export const ask = (address, how) =>
  fetch(address, how)
    .then((reply) => reply.json())
    .catch(() => undefined);
