// The players, or teams, to whom an entry of the menu applies.

export const stillIn = ({ state }) => state.players.filter((side) => !state.out.includes(side));

export const out = ({ state, gone }) =>
  state.out.filter((side) => side.split("+").some((name) => !gone.includes(name)));

/** The host cannot swap a card from the box, nor count to one of its own among those. */
export const holders = ({ state }) =>
  state.players.filter((side) => !Number(state.untold[side]) && held(state, side).length > 0);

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
