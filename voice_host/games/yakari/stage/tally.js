// On an untracked board, all that is known of a piece is whether it has set out or arrived.
// The players tell the host the rest, by tapping a piece that is on its way.

import { html, svg } from "../../dom.js";
import { openList } from "../../lists.js";
import { image, paintsOf, token } from "./pieces.js";
import words from "./words.js";

const SIGNS = {
  start: () => image("paw"),
  track: () => image("pony"),
  finish: () => html("span.stars", { "aria-hidden": "true" }, "★"),
};

export const takesNews = ({ state, intents }) => Boolean(state.turn) && intents.includes("piece_home");

export function tally(picture) {
  const zones = Object.keys(SIGNS);
  const heading = (zone) => html("p.zone", {}, SIGNS[zone](), words.zones[zone]);
  const pens = picture.state.players.flatMap((name) =>
    zones.map((zone) => pen(picture, name, zone)),
  );
  return [html("div.tally", {}, zones.map(heading), pens), html("p.hint", {}, words.tell.hint)];
}

function pen(picture, name, zone) {
  const { pieces } = picture.state;
  const count = pieces[name].filter((place) => place === zone).length;
  const width = 22 * pieces[name].length;
  const piece = (_, n) =>
    svg("g", { transform: `translate(${22 * (n - (count - 1) / 2)})` }, token(picture, name));
  const frame = { viewBox: `${-width / 2} -11 ${width} 23`, "aria-hidden": "true" };
  const row = svg("svg", frame, Array.from({ length: count }, piece));
  if (zone !== "track" || !count || !takesNews(picture)) {
    return html("div.pen", paintsOf(picture, name), row);
  }
  const label = words.tell.title(name);
  const onclick = () => openList((now) => whatHappened(now, name, pieces[name]));
  return html("button.pen", { ...paintsOf(picture, name), "aria-label": label, onclick }, row);
}

/** Nothing once the player's pieces have changed: somebody else has then told the host. */
function whatHappened(picture, name, pieces) {
  const { state } = picture;
  if (String(state?.pieces?.[name]) !== String(pieces) || !takesNews(picture)) return;
  const news = (zone) => {
    const { label, sentence, ofRival } = words.tell[zone];
    return { label, image: SIGNS[zone], sentence: name === state.rival ? ofRival : sentence(name) };
  };
  const items = (state.jump_over ? ["finish"] : ["finish", "start"]).map(news);
  return { label: words.tell.title(name), items: items.filter((item) => item.sentence) };
}
