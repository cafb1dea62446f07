// The players, or teams, to whom an entry of the menu applies.

export const stillIn = ({ state }) =>
  state.players.filter((side) => !state.out.includes(side) && !isAway(state, side));

export const isAway = (state, side) => side.split("+").every((name) => state.away.includes(name));

export const there = ({ state, players, gone }) =>
  players.filter((name) => !state?.away.includes(name) && !gone.includes(name));

export const others = (picture, ...names) =>
  picture.players.filter((name) => !names.includes(name) && !picture.gone.includes(name));

/** Each pair of neighbours between whom a player could sit. */
export function gaps(picture, name) {
  const seated = others(picture, name);
  return seated.length < 2 ? [] : seated.map((one, at) => [one, seated[(at + 1) % seated.length]]);
}

export const out = ({ state, gone }) =>
  state.out.filter((side) => side.split("+").some((name) => !gone.includes(name)));

/** The host cannot swap a card from the box, nor count to one of its own among those. */
export const holders = ({ state }) =>
  stillIn({ state }).filter((side) => !Number(state.untold[side]) && held(state, side).length > 0);

/**
 * A player's cards as entries of the menu. `sentence(ordinal)` swaps the card with that ordinal, or
 * with none the newest. The host has no words for those between its last ordinal and the newest.
 */
export function swaps(name, { state }, ordinals, sentence) {
  const side = state.players.find((side) => side.split("+").includes(name));
  const cards = held(state, side);
  const canBeNamed = (index) => index < ordinals.length || index === cards.length - 1;
  const entry = ({ text }, index) =>
    canBeNamed(index) && {
      label: text,
      style: "wide",
      sentence: sentence(index === cards.length - 1 ? null : ordinals[index]),
    };
  return cards.map(entry).filter(Boolean).reverse();
}

function held({ cards, pending, turn }, side) {
  return pending && side === turn ? [...cards[side], pending] : cards[side];
}
