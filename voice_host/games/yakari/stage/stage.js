// Yakari: the board, the die and the players, in pictures for a child who cannot read.

import { saying } from "../../answers.js";
import { Board, drawing, paintsOf, token } from "./board.js";
import { calm, html, redraw, svg } from "../../dom.js";
import { tag } from "../../lobby.js";
import { table } from "../../words.js";
import words from "./words.js";

const TUMBLE_MS = 700;
const SYMBOLS = ["yakari", "circle", "sun", "wave", "feather", "square"];
const SIGNS = { yes: "M4 13l5 5L20 6", no: "M5 5l14 14M19 5L5 19" };

export default function stage(element) {
  const field = html("div.field", {});
  const die = html("div.die", {});
  const riders = html("ol.riders", { "aria-label": table.players });
  const cheer = html("div.cheer", {});
  element.replaceChildren(
    html("div.yakari", {}, html("div.strip", {}, die, riders), html("div.meadow", {}, field, cheer)),
  );
  let board, latest;
  return {
    show(picture) {
      const { state, question, choices } = picture;
      const rolled = latest && state.rolls > latest.state.rolls;
      latest = picture;
      const roll = question === "yakari.roll" && choices[0];
      redraw(die, [state.rolled, state.rolls, roll], () => dieFace(state.rolled, roll));
      if (rolled && !calm()) tumble(die);
      redraw(riders, state, () => state.players.map((name) => rider(picture, name)));
      const winner = state.turn === null && state.winners[0];
      redraw(cheer, winner, () => winner && [badge(picture, winner), html("h2", {}, table.wins([winner]))]);
      if (state.board) {
        redraw(field, Board.keyOf(picture), () => (board = new Board(picture)).element);
        board.show(picture, rolled ? TUMBLE_MS : 0);
      } else {
        redraw(field, [state.pieces, state.colours], () => tally(picture));
      }
    },
    illustrate: (choice, index) => illustration(latest, choice, index),
  };
}

const image = (name) => html("img", { src: drawing(name), alt: "" });
const badge = (picture, name) =>
  svg("svg.badge", { viewBox: "-11 -11 22 23", "aria-hidden": "true" }, token(picture, name));

// For a finger; the keyboard has the same answer among the buttons.
function dieFace(symbol, roll) {
  const attributes = { role: "img", "aria-label": words.die(symbol), ...(roll && saying(roll)) };
  return html("div.face", attributes, symbol ? image(symbol) : "?");
}

function tumble(die) {
  const turns = ["rotate(0) scale(1)", "rotate(200deg) scale(0.6)", "rotate(360deg) scale(1)"];
  die.animate({ transform: turns }, { duration: TUMBLE_MS, easing: "ease-out" });
}

function rider(picture, name) {
  const { state } = picture;
  const pieces = state.pieces[name];
  const home = pieces.filter((place) => zoneOf(place) === "finish").length;
  const won = state.winners.includes(name);
  return html(
    "li.rider",
    { ...paintsOf(picture, name), "aria-current": name === state.turn && "true" },
    badge(picture, name),
    html(
      "div",
      {},
      html("h3", {}, name),
      html(
        "p.stars",
        { role: "img", "aria-label": words.home(home, pieces.length) },
        "★".repeat(home) + "☆".repeat(pieces.length - home),
      ),
    ),
    (won || name === state.turn) && tag(won ? table.winner : table.turn),
    html("p.unseen", {}, `${state.colours[name]}: ${pieces.map((p) => described(state, p)).join("; ")}`),
  );
}

const zoneOf = (place) => (typeof place === "number" ? "track" : place.split(":")[0]);

function described(state, place) {
  if (typeof place === "number") return words.space(place, state.board.track[place]);
  return words.zones[zoneOf(place)];
}

// On an untracked board, all that is known of a piece is whether it has set out or arrived.
function tally(picture) {
  const { players, pieces } = picture.state;
  const signs = { start: image("paw"), track: image("pony"), finish: html("p.stars", {}, "★") };
  const zones = Object.keys(signs);
  const heading = (zone) => html("div.zone", {}, signs[zone], words.zones[zone]);
  const cell = (name, zone) =>
    html(
      "div.pen",
      paintsOf(picture, name),
      pieces[name].filter((place) => place === zone).map(() => badge(picture, name)),
    );
  const cells = players.flatMap((name) => zones.map((zone) => cell(name, zone)));
  return html("div.tally", { "aria-hidden": "true" }, zones.map(heading), cells);
}

function illustration(picture, choice, index) {
  const { state, question } = picture;
  const said = choice.toLowerCase();
  if (question === "yakari.roll") return image("yakari");
  if (SYMBOLS.includes(said)) return image(said);
  if (SIGNS[said]) {
    return svg("svg.sign", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: SIGNS[said] }));
  }
  if (question !== "yakari.choose" || index >= state.movable.length) return null;
  const place = state.pieces[state.turn][state.movable[index]];
  return image(typeof place === "number" ? state.board.track[place] : "paw");
}
