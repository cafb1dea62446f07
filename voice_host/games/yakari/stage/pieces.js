// How a piece looks, and what it is called when a child must choose one.

import { html, svg } from "../../dom.js";
import words from "./words.js";

export const drawing = (name) => `art/${name}.svg`;
export const image = (name) => html("img", { src: drawing(name), alt: "" });

export function paintsOf({ state, scenery }, name) {
  const [strong, pale] = scenery.paints[state.colours[name]];
  return { "--strong": strong, "--pale": pale };
}

/** A piece, drawn around the origin with a radius of 10. */
export function token(picture, name) {
  const animal = picture.state.animals[name]; // it tells the players apart without colour
  return svg(
    "g.token",
    paintsOf(picture, name),
    svg("circle.shadow", { r: 10, cy: 1.3 }),
    svg("circle.rim", { r: 9.6 }),
    svg("circle.face", { r: 6.9 }),
    svg("image", { href: drawing(animal), x: -6.6, y: -6.8, width: 13.2, height: 13.2 }),
  );
}

export const badge = (picture, name) =>
  svg("svg.badge", { viewBox: "-11 -11 22 23", "aria-hidden": "true" }, token(picture, name));

/** A disc with dots, as on a die, for a child who reads no numbers. */
export function pips(count, x, y, radius) {
  const dot = (_, n) => {
    const [angle, reach] = [2 * Math.PI * (n / count + 1 / 8), count > 1 ? 0.48 * radius : 0];
    return svg("circle", {
      cx: x + reach * Math.cos(angle),
      cy: y + reach * Math.sin(angle),
      r: radius / 4,
    });
  };
  return svg(
    "g.pips",
    {},
    svg("circle", { cx: x, cy: y, r: radius }),
    Array.from({ length: count }, dot),
  );
}

/** How many steps a place lies along a player's route; -1 for the start. */
export function stepOf({ board, colours }, name, place) {
  const lap = board.track.length;
  const { entry, finish } = board.lanes[colours[name]];
  if (place === "start") return -1;
  if (typeof place === "number") return (place - entry + lap) % lap;
  return lap + finish.indexOf(place.split(":")[1]);
}

/**
 * The pieces that can move: those on the track, front one first, and then a new one. Two may stand
 * on the same symbol, so each gets a number of dots.
 */
export function movablePieces({ state, question }) {
  if (question !== "yakari.choose") return [];
  const places = state.movable.map((piece) => state.pieces[state.turn][piece]);
  const onTrack = places.filter((place) => place !== "start");
  return places
    .map((place) => ({ place, step: stepOf(state, state.turn, place) }))
    .sort((one, other) => other.step - one.step)
    .map(({ place, step }, rank) => {
      if (step < 0) return { step, symbol: "paw", ...words.pick.new };
      const called = words.pick[rank > 0 && rank === onTrack.length - 1 ? "back" : rank];
      return { step, symbol: state.board.track[place], dots: rank + 1, ...called };
    });
}
