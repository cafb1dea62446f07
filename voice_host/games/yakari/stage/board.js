// Yakari's board, and the pieces that hop across it.

import { saying } from "../../answers.js";
import { calm, svg } from "../../dom.js";
import words from "./words.js";

const HOP_MS = 330;
const FLIGHT_MS = 900;
// The animals of the printed pieces, which tell the players apart without colour.
const ANIMALS = { red: "pony", blue: "beaver", yellow: "rabbit", green: "owl" };

export const drawing = (name) => `art/${name}.svg`;

export function paintsOf({ state, scenery }, name) {
  const [strong, pale] = scenery.paints[state.colours[name]];
  return { "--strong": strong, "--pale": pale };
}

/** A piece, drawn around the origin with a radius of 10. */
export function token(picture, name) {
  const colours = Object.values(picture.state.colours);
  const colour = picture.state.colours[name];
  const spare = Object.keys(ANIMALS).filter((usual) => !colours.includes(usual));
  const unusual = colours.filter((other) => !ANIMALS[other]);
  const animal = ANIMALS[colour] ?? ANIMALS[spare[unusual.indexOf(colour)]];
  return svg(
    "g.token",
    paintsOf(picture, name),
    svg("circle.shadow", { r: 10, cy: 1.3 }),
    svg("circle.rim", { r: 9.6 }),
    svg("circle.face", { r: 6.9 }),
    svg("image", { href: drawing(animal), x: -6.6, y: -6.8, width: 13.2, height: 13.2 }),
  );
}

/** How many steps a place lies along a player's route; -1 for the start. */
function stepOf({ board, colours }, name, place) {
  const lap = board.track.length;
  const { entry, finish } = board.lanes[colours[name]];
  if (place === "start") return -1;
  if (typeof place === "number") return (place - entry + lap) % lap;
  return lap + finish.indexOf(place.split(":")[1]);
}

export class Board {
  constructor(picture) {
    const { state, scenery } = picture;
    const [width, height] = scenery.size;
    // The host draws the current board whatever the query, which only keeps the cache honest.
    const version = encodeURIComponent(JSON.stringify([state.board.track, state.board.lanes]));
    this.element = svg(
      "svg.board",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": words.board },
      svg("image", { href: `${drawing("board")}?${version}`, width, height }),
    );
    this.pieces = state.players.flatMap((name) =>
      state.pieces[name].map((_, index) => {
        const element = svg("g.piece", {}, svg("circle.halo", { r: 12.5 }), token(picture, name));
        return { name, index, element };
      }),
    );
    this.targets = svg("g", {});
    this.element.append(...this.pieces.map((piece) => piece.element), this.targets);
  }

  /** What takes a new board when it changes. */
  static keyOf({ state }) {
    const seats = state.players.map((name) => [name, state.colours[name], state.pieces[name].length]);
    return [state.board.track, state.board.lanes, seats];
  }

  /** Moves begin after `delay` milliseconds. Whoever is sent back waits for the mover to land. */
  show(picture, delay) {
    const moves = this.pieces.map((piece) => this.place(picture, piece)).filter(Boolean);
    const forwards = moves.filter((move) => move.forwards);
    const landing = Math.max(0, ...forwards.map((move) => move.duration));
    for (const { element, frames, duration, forwards } of calm() ? [] : moves) {
      if (forwards) this.targets.before(element);
      element.getAnimations().forEach((animation) => animation.finish());
      const start = delay + (forwards ? 0 : landing);
      element.animate(frames, { duration, delay: start, fill: "backwards" });
    }
    this.offer(picture);
  }

  /** Put a piece in its place, and tell how it got there. */
  place(picture, piece) {
    const { name, index, element, step: from, spot: origin } = piece;
    const place = picture.state.pieces[name][index];
    const step = stepOf(picture.state, name, place);
    const spot = this.sharing(picture, piece, spotOf(picture, piece, step));
    Object.assign(piece, { step, spot });
    element.style.transform = transformOf(spot);
    element.dataset.place = place;
    if (from === undefined || from === step) return null;
    if (step < from) {
      return { element, frames: hops([origin, spot]), duration: FLIGHT_MS, forwards: false };
    }
    const passed = Array.from({ length: step - from - 1 }, (_, n) => from + n + 1);
    const path = [origin, ...passed.map((at) => spotOf(picture, piece, at)), spot];
    const duration = from < 0 ? FLIGHT_MS : HOP_MS * (step - from);
    return { element, frames: hops(path), duration, forwards: true };
  }

  /** Pieces may share a space until the turn ends, and each must still show. */
  sharing({ state }, piece, spot) {
    const placeOf = ({ name, index }) => state.pieces[name][index];
    if (typeof placeOf(piece) !== "number") return spot;
    const together = this.pieces.filter((other) => placeOf(other) === placeOf(piece));
    const shift = together.indexOf(piece) - (together.length - 1) / 2;
    return { ...spot, x: spot.x + shift * spot.size * 1.3 };
  }

  /** Make the pieces that can move glow, and answer to a tap. */
  offer({ state, question }) {
    const choosing = question === "yakari.choose";
    const own = this.pieces.filter((piece) => choosing && piece.name === state.turn);
    const steps = own.filter((piece) => state.movable.includes(piece.index)).map((p) => p.step);
    const movable = own.filter((piece) => steps.includes(piece.step));
    const ranks = steps.filter((step) => step >= 0).sort((a, b) => b - a);
    for (const piece of this.pieces) piece.element.classList.toggle("movable", movable.includes(piece));
    this.targets.replaceChildren(
      ...movable.map(({ step, spot }) => {
        const { sentence } = words.pick[step < 0 ? "new" : ranks.indexOf(step)] ?? words.pick.back;
        return svg("circle.target", { cx: spot.x, cy: spot.y, r: 13, ...saying(sentence) });
      }),
    );
  }
}

function spotOf({ state, scenery }, { name, index }, step) {
  const { track, camps } = scenery.places;
  const camp = camps[state.colours[name]];
  if (step < 0) return { ...camp.start[index], size: camp.start[index].radius };
  if (step >= track.length) {
    const home = camp.finish[step - track.length];
    return { ...home, size: home.radius * 0.9 };
  }
  // Off centre, so that the symbol under the piece can still be told.
  const { x, y, radius } = track[(state.entries[name] + step) % track.length];
  return { x: x + radius * 0.42, y: y + radius * 0.45, size: Math.max(radius * 0.7, 5) };
}

function transformOf({ x, y, size }) {
  return `translate(${x}px, ${y}px) scale(${size / 10})`;
}

function hops(path) {
  return path.flatMap((spot, index) => {
    const landed = { transform: transformOf(spot), easing: "ease-in" };
    const next = path[index + 1];
    if (!next) return [landed];
    const top = { x: (spot.x + next.x) / 2, y: (spot.y + next.y) / 2 - 5, size: spot.size * 1.3 };
    return [landed, { transform: transformOf(top), easing: "ease-out" }];
  });
}
