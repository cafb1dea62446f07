// The page's one dialog.

import { byId, html } from "./dom.js";

const dialog = byId("dialog");

/** Replaces whatever the dialog shows. With `back`, it has a button that calls that. */
export function openDialog({ title, back }, ...children) {
  byId("dialog-title").textContent = title;
  byId("back").hidden = !back;
  byId("back").onclick = back;
  byId("dialog-body").replaceChildren(...children.flat().filter(Boolean));
  if (!dialog.open) dialog.showModal();
  byId("dialog-body").scrollTop = 0;
  (byId("dialog-body").querySelector("button") ?? byId("close")).focus({ preventScroll: true });
}

/** It is emptied too, as it may hold names that the host is about to forget. */
export function closeDialog() {
  dialog.close();
  byId("dialog-title").textContent = "";
  byId("dialog-body").replaceChildren();
}

export const isShown = (element) => dialog.open && element.isConnected;

export const options = (...buttons) => html("div.options", {}, ...buttons);
export const option = (onclick, ...children) =>
  html("button", { type: "button", onclick }, ...children);

byId("close").addEventListener("click", closeDialog);
dialog.addEventListener("close", () => dialog.open || closeDialog()); // by the Escape key
