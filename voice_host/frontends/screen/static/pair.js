// The page at the short address. It trades a code for the link, unless it has the link already.

import { byId, isGamePage, labelPage, stored } from "./dom.js";
import * as words from "./words.js";

async function returnIfPaired() {
  const path = stored("path");
  if (path && (await isGamePage(path))) location.replace(path);
}

async function redeem(event) {
  event.preventDefault();
  const { path, refusal } = await fetch("/pair", { method: "POST", body: byId("code").value })
    .then((reply) => reply.json())
    .catch(() => ({ refusal: "lost" }));
  if (path) return location.replace(path);
  byId("refusal").textContent = words.refusals[refusal];
  byId("code").select();
}

labelPage(words);
byId("pairing").addEventListener("submit", redeem);
returnIfPaired();
