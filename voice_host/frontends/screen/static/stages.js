// The games' own parts of the page.

import { html } from "./dom.js";
import staged from "./staged.js";

// For each game that has a stage: `fill(element, drawAgain)`, which returns `show(picture)`; its
// `style`, which is switched on only while that game is shown; and its `words`.
export const stages = new Map();

/** A game whose files fail to load is left out, and gets the lobby's stage. */
export const loadStages = () => Promise.allSettled(staged.map(load));

async function load(game) {
  const style = html("link", {
    rel: "stylesheet",
    href: `games/${game}/stage.css`,
    media: "not all",
  });
  const styled = new Promise((done) => (style.onload = style.onerror = done));
  document.head.append(style);
  const scripts = ["stage", "words"].map((name) => import(`./games/${game}/${name}.js`));
  const [script, own] = await Promise.all([...scripts, styled]);
  stages.set(game, { fill: script.default, style, words: own.default });
}
