// Yakari's board, and the pieces that hop across it.

import { saying } from "../../answers.js";
import { calm, redraw, svg } from "../../dom.js";
import { drawing, movablePieces, pips, stepOf, token } from "./pieces.js";
import words from "./words.js";

const HOP_MS = 330;
const FLIGHT_MS = 900;

export class Board {
  constructor(picture) {
    const { state, scenery } = picture;
    const [width, height] = scenery.size;
    // The host ignores the query. It only keeps the browser from showing a cached, older board.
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

  /** When any of this changes, the board must be built anew. */
  static keyOf({ state }) {
    const seats = state.players.map((name) => [name, state.pieces[name].length]);
    return [state.board.track, state.board.lanes, state.colours, state.animals, seats];
  }

  /** After `delay` milliseconds the child moves; then Yakari, if he races; then whoever goes back. */
  show(picture, delay) {
    const moves = this.pieces.map((piece) => this.place(picture, piece)).filter(Boolean);
    const order = ({ name, forwards }) => (forwards ? Number(name === picture.state.rival) : 2);
    const longest = (turn) =>
      Math.max(0, ...moves.filter((m) => order(m) === turn).map((m) => m.duration));
    const starts = [delay, delay + longest(0), delay + longest(0) + longest(1)];
    for (const move of calm() ? [] : moves) {
      const { element, frames, duration, forwards } = move;
      if (forwards) this.targets.before(element);
      element.getAnimations().forEach((animation) => animation.finish());
      element.animate(frames, { duration, delay: starts[order(move)], fill: "backwards" });
    }
    this.offer(picture);
  }

  /** Put a piece in its place, and return the animation of its move, if it has moved. */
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
      return { name, element, frames: hops([origin, spot]), duration: FLIGHT_MS, forwards: false };
    }
    const passed = Array.from({ length: step - from - 1 }, (_, n) => from + n + 1);
    const path = [origin, ...passed.map((at) => spotOf(picture, piece, at)), spot];
    const duration = from < 0 ? FLIGHT_MS : HOP_MS * (step - from);
    return { name, element, frames: hops(path), duration, forwards: true };
  }

  /** Pieces may share a space until the turn ends, and each must still show. */
  sharing({ state }, piece, spot) {
    const placeOf = ({ name, index }) => state.pieces[name][index];
    if (typeof placeOf(piece) !== "number") return spot;
    const together = this.pieces.filter((other) => placeOf(other) === placeOf(piece));
    const shift = together.indexOf(piece) - (together.length - 1) / 2;
    return { ...spot, x: spot.x + shift * spot.size * 1.3 };
  }

  /** A piece that can move glows, shows the same dots as its button, and can be tapped. */
  offer(picture) {
    const movable = movablePieces(picture);
    const targets = [];
    for (const { name, step, spot, element } of this.pieces) {
      const choice = name === picture.state.turn && movable.find((other) => other.step === step);
      element.classList.toggle("movable", Boolean(choice));
      if (!choice) continue;
      if (choice.dots)
        targets.push(pips(choice.dots, spot.x - spot.size * 1.3, spot.y + spot.size * 0.6, 6));
      targets.push(
        svg("circle.target", { cx: spot.x, cy: spot.y, r: 13, ...saying(choice.sentence) }),
      );
    }
    redraw(this.targets, [picture.asked, movable], () => targets);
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
