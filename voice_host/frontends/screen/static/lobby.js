// The stage before a game, and for a game that the page does not know.

import { html, redraw } from "./dom.js";
import { shortcutButton, shortcuts } from "./menu.js";
import { share, table } from "./words.js";

export function lobbyStage(element) {
  const region = html("div.lobby.fitted", {});
  element.replaceChildren(region);
  return (picture) => {
    const { question, state, shareable } = picture;
    // While a game is being chosen, the host knows only who played last time.
    const players = question === "lobby.game" ? [] : picture.players;
    const labels = shortcuts(picture);
    const turn = state?.turn;
    const winners = state?.winners ?? [];
    const title = players.length ? table.players : table.welcome;
    const seat = (name) => html("li", {}, name, name === turn && tag(table.turn));
    redraw(region, [players, turn, winners, shareable, labels], () => [
      html("img.emblem", { src: "lotus.svg", alt: "" }),
      html("h2", {}, winners.length ? table.wins(winners) : title),
      players.length > 0 && html("ol", {}, players.map(seat)),
      labels.length > 0 && html("div.shortcuts", {}, labels.map(shortcutButton)),
      shareable && !state && html("img.code", { src: "art/link.svg", alt: share.image }),
    ]);
  };
}

export const tag = (text) => html("span.tag", {}, text);
