// Yakari: the board, the die and the players, in pictures for a child who cannot read.

import { html, redraw, svg } from "../../dom.js";
import { tag } from "../../lobby.js";
import { table } from "../../words.js";
import { Board } from "./board.js";
import { Dice, TUMBLE_MS } from "./dice.js";
import { badge, drawing, image, movablePieces, paintsOf, pips } from "./pieces.js";
import { atHome, isHome, shownWinners, zoneOf } from "./riders.js";
import { takesNews, tally } from "./tally.js";
import words from "./words.js";

const SYMBOLS = ["yakari", "circle", "sun", "wave", "feather", "square"]; // as the host offers them

export default function stage(element) {
  const field = html("div.field", {});
  const dice = new Dice();
  const riders = html("ol.riders.fitted", { "aria-label": table.players });
  element.replaceChildren(
    html("div.yakari", {}, html("div.strip", {}, dice.element, riders), html("div.meadow", {}, field)),
  );
  let board;
  return (picture) => {
    const { state } = picture;
    const rolled = dice.show(picture);
    redraw(riders, state, () => state.players.map((name) => rider(picture, name)));
    if (state.board) {
      redraw(field, Board.keyOf(picture), () => (board = new Board(picture)).element);
      board.show(picture, rolled ? TUMBLE_MS : 0);
    } else {
      const drawnFrom = [state.pieces, state.colours, state.animals, takesNews(picture)];
      redraw(field, drawnFrom, () => tally(picture));
    }
    return { answers: answers(picture), cheer: cheer(picture) };
  };
}

function rider(picture, name) {
  const { state } = picture;
  const pieces = state.pieces[name];
  const home = atHome(state, name);
  const won = shownWinners(state).includes(name);
  const arrived = state.toddlers.includes(name) && isHome(state, name);
  const stars = "★".repeat(home) + "☆".repeat(pieces.length - home);
  const places = pieces.map((place) => described(state, place));
  return html(
    "li.rider",
    {
      ...paintsOf(picture, name),
      "aria-current": (state.turn ? name === state.turn : won || arrived) && "true",
    },
    badge(picture, name),
    html("h2", {}, name),
    won || arrived
      ? tag(won ? table.winner : words.zones.finish)
      : html("p.stars", { role: "img", "aria-label": words.home(home, pieces.length) }, stars),
    html("p.unseen", {}, words.whereabouts(state.colours[name], places)),
  );
}

function described(state, place) {
  if (typeof place === "number") return words.space(place, state.board.track[place]);
  return words.zones[zoneOf(place)];
}

function cheer(picture) {
  const { state } = picture;
  const winners = shownWinners(state);
  const children = state.players.filter((name) => name !== state.rival);
  const home = children.filter((name) => isHome(state, name));
  const withBadge = (label, names) => ({
    label,
    image: () => names.length === 1 && badge(picture, names[0]),
  });
  if (state.players.length > 1 && state.players.every((name) => isHome(state, name))) {
    return withBadge(words.allHome, children);
  }
  if (winners.length) return withBadge(table.wins(winners), winners);
  return home.length ? withBadge(words.areHome(home), home) : withBadge(words.wellRidden, children);
}

function answers(picture) {
  const { question, choices } = picture;
  if (question === "yakari.choose") {
    return movablePieces(picture).map((piece) => ({ ...piece, image: () => whereItStands(piece) }));
  }
  const symbols = { "yakari.roll": ["yakari"], "yakari.symbol": SYMBOLS }[question];
  return choices.map((sentence, index) => ({
    sentence,
    image: () => symbols && image(symbols[index]),
  }));
}

function whereItStands({ symbol, dots }) {
  return svg(
    "svg.standing",
    { viewBox: `0 0 ${dots ? 44 : 24} 24`, "aria-hidden": "true" },
    svg("image", { href: drawing(symbol), x: dots ? 22 : 2, y: 2, width: 20, height: 20 }),
    dots && pips(dots, 11.5, 12, 9.5),
  );
}
