// Yakari: the board, the die and the players, in pictures for a child who cannot read.

import { saying } from "../../answers.js";
import { calm, html, redraw, svg } from "../../dom.js";
import { tag } from "../../lobby.js";
import { table } from "../../words.js";
import { Board } from "./board.js";
import { badge, drawing, image, movablePieces, paintsOf, pips, zoneOf } from "./pieces.js";
import { tally } from "./tally.js";
import words from "./words.js";

const TUMBLE_MS = 700;
const SYMBOLS = ["yakari", "circle", "sun", "wave", "feather", "square"]; // as the host offers them
const SIGNS = { yes: "M4 13l5 5L20 6", no: "M5 5l14 14M19 5L5 19" };

export default function stage(element) {
  const field = html("div.field", {});
  const die = html("div.die", {});
  const riders = html("ol.riders.fitted", { "aria-label": table.players });
  element.replaceChildren(
    html("div.yakari", {}, html("div.strip", {}, die, riders), html("div.meadow", {}, field)),
  );
  let board, rolls;
  return (picture) => {
    const { state, question, choices } = picture;
    const rolled = state.rolls > rolls;
    rolls = state.rolls;
    const roll = question === "yakari.roll" && choices[0];
    redraw(die, [state.rolled, rolls, roll], () => dieFace(state.rolled, roll));
    if (rolled && !calm()) tumble(die);
    redraw(riders, state, () => state.players.map((name) => rider(picture, name)));
    if (state.board) {
      redraw(field, Board.keyOf(picture), () => (board = new Board(picture)).element);
      board.show(picture, rolled ? TUMBLE_MS : 0);
    } else {
      redraw(
        field,
        [state.pieces, state.colours, state.animals, state.jump_over, !state.turn],
        () => tally(picture),
      );
    }
    return { answers: answers(picture), cheer: cheer(picture) };
  };
}

// For a finger; the keyboard has the same answer among the buttons.
function dieFace(symbol, roll) {
  const attributes = { role: "img", "aria-label": words.die(symbol), ...(roll && saying(roll)) };
  return html("div.face", attributes, symbol ? image(symbol) : "?");
}

function tumble(die) {
  const turns = ["rotate(0) scale(1)", "rotate(200deg) scale(0.6)", "rotate(360deg) scale(1)"];
  die.animate({ transform: turns }, { duration: TUMBLE_MS, easing: "ease-out" });
}

const atHome = (pieces) => pieces.filter((place) => zoneOf(place) === "finish").length;

function rider(picture, name) {
  const { state } = picture;
  const pieces = state.pieces[name];
  const home = atHome(pieces);
  const won = state.winners.includes(name);
  const stars = "★".repeat(home) + "☆".repeat(pieces.length - home);
  const places = pieces.map((place) => described(state, place));
  return html(
    "li.rider",
    {
      ...paintsOf(picture, name),
      "aria-current": (name === state.turn || (won && !state.turn)) && "true",
    },
    badge(picture, name),
    html("h2", {}, name),
    won
      ? tag(table.winner)
      : html("p.stars", { role: "img", "aria-label": words.home(home, pieces.length) }, stars),
    html("p.unseen", {}, words.whereabouts(state.colours[name], places)),
  );
}

function described(state, place) {
  if (typeof place === "number") return words.space(place, state.board.track[place]);
  return words.zones[zoneOf(place)];
}

function cheer(picture) {
  const { players, pieces, winners } = picture.state;
  if (players.length > 1 && players.every((name) => atHome(pieces[name]) === pieces[name].length)) {
    return { label: words.allHome };
  }
  return {
    label: table.wins(winners),
    image: () => winners.length === 1 && badge(picture, winners[0]),
  };
}

function answers(picture) {
  const { question, choices } = picture;
  if (question === "yakari.choose") {
    return movablePieces(picture).map((piece) => ({ ...piece, image: () => whereItStands(piece) }));
  }
  const pictured = (sentence, index) => {
    if (question === "yakari.roll") return image("yakari");
    if (question === "yakari.symbol") return image(SYMBOLS[index]);
    const sign = Object.keys(SIGNS).find((answer) => words[answer] === sentence);
    return (
      sign &&
      svg(
        "svg.sign",
        { viewBox: "0 0 24 24", "aria-hidden": "true" },
        svg("path", { d: SIGNS[sign] }),
      )
    );
  };
  return choices.map((sentence, index) => ({ sentence, image: () => pictured(sentence, index) }));
}

function whereItStands({ symbol, dots }) {
  return svg(
    "svg.standing",
    { viewBox: `0 0 ${dots ? 44 : 24} 24`, "aria-hidden": "true" },
    svg("image", { href: drawing(symbol), x: dots ? 22 : 2, y: 2, width: 20, height: 20 }),
    dots && pips(dots, 11.5, 12, 9.5),
  );
}
