// Pictures for the answers that every game has, for a child who cannot read.

import { svg } from "./dom.js";
import { signed } from "./words.js";

const PATHS = {
  yes: "M4 13l5 5L20 6",
  no: "M5 5l14 14M19 5L5 19",
  resume: "M7 4v16l13-8Z",
};

export function signFor(sentence) {
  const name = Object.keys(PATHS).find((name) => signed[name] === sentence);
  const frame = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return name && svg(`svg.sign.${name}`, frame, svg("path", { d: PATHS[name] }));
}
