// What the page needs to know about the children and Yakari.

export const zoneOf = (place) => (typeof place === "number" ? "track" : place.split(":")[0]);

export const atHome = (state, name) =>
  state.pieces[name].filter((place) => zoneOf(place) === "finish").length;

export const isHome = (state, name) => atHome(state, name) === state.pieces[name].length;

/** Nobody loses a race of toddlers alone, so there nobody is shown as the winner. */
export const shownWinners = (state) =>
  state.toddlers.length === state.players.length ? [] : state.winners;

export const stillRacing = ({ state, players }) => players.filter((name) => !isHome(state, name));

/** On a printed board, a colour stays once its first piece has set off. */
export const mayChangeColour = ({ state, players }) =>
  players.filter((name) => !state?.board || state.pieces[name].every((place) => place === "start"));

/** Before the race, the page does not know the board, and so offers every colour. */
export function freeColours({ state }, all) {
  const onBoard = state?.board ? Object.keys(state.board.lanes) : all;
  const taken = state?.board ? state.players.filter((name) => name !== state.rival) : [];
  return onBoard.filter((colour) => !taken.some((name) => state.colours[name] === colour));
}
