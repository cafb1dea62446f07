// On an untracked board, all that is known of a piece is whether it has set out or arrived.
// The players tell the host the rest, by tapping a piece that is on its way.

import { openDialog, option, options, sayAndClose } from "../../dialog.js";
import { html, svg } from "../../dom.js";
import { image, paintsOf, token } from "./pieces.js";
import words from "./words.js";

const SIGNS = {
  start: () => image("paw"),
  track: () => image("pony"),
  finish: () => html("span.stars", { "aria-hidden": "true" }, "★"),
};

export function tally(picture) {
  const zones = Object.keys(SIGNS);
  const heading = (zone) => html("p.zone", {}, SIGNS[zone](), words.zones[zone]);
  const pens = picture.state.players.flatMap((name) =>
    zones.map((zone) => pen(picture, name, zone)),
  );
  return [html("div.tally", {}, zones.map(heading), pens), html("p.hint", {}, words.tell.hint)];
}

function pen(picture, name, zone) {
  const { pieces, turn } = picture.state;
  const count = pieces[name].filter((place) => place === zone).length;
  const width = 22 * pieces[name].length;
  const piece = (_, n) =>
    svg("g", { transform: `translate(${22 * (n - (count - 1) / 2)})` }, token(picture, name));
  const frame = { viewBox: `${-width / 2} -11 ${width} 23`, "aria-hidden": "true" };
  const row = svg("svg", frame, Array.from({ length: count }, piece));
  if (zone !== "track" || !count || !turn) return html("div.pen", paintsOf(picture, name), row);
  const label = words.tell.title(name);
  const onclick = () => openDialog(label, whatHappened(picture.state, name));
  return html("button.pen", { ...paintsOf(picture, name), "aria-label": label, onclick }, row);
}

function whatHappened(state, name) {
  const news = (zone) => {
    const { label, sentence, ofRival } = words.tell[zone];
    const said = name === state.rival ? ofRival : sentence(name);
    return said && option(() => sayAndClose(said), SIGNS[zone](), label);
  };
  return options(news("finish"), !state.jump_over && news("start"));
}
