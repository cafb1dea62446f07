// Yogi Guru: the current card above, and every player's cards below.

import { button } from "../../answers.js";
import { html, redraw, svg } from "../../dom.js";
import { tag } from "../../lobby.js";
import { table } from "../../words.js";
import words from "./words.js";

// A short word stays with the blank, which would look lost on a line of its own.
const AROUND_BLANK = /^(.*?)(\b\w{1,6} |)___(.*)$/;
const CROWD = 10; // cards in force, beyond which the players' lists need more of the screen
// Each colour has a shape too.
const SHAPES = {
  green: "M12 2a10 10 0 1 0 0 20a10 10 0 0 0 0-20Z",
  orange: "M9 0L23 5L16 24L2 19Z",
  blue: "M3 1.5L23 12L3 22.5Z",
  purple: "M12 0l3.5 8.5L24 12l-8.5 3.5L12 24l-3.5-8.5L0 12l8.5-3.5Z",
};

export default function stage(element) {
  const current = html("div.current", {});
  const hand = html("div.hand", {});
  const seats = html("ol.seats.fitted", { tabindex: 0, "aria-label": table.players });
  const gone = html("p.gone", {});
  const top = html("div.top", {}, current, hand);
  element.replaceChildren(html("div.yogi", {}, top, seats, gone));
  return {
    show({ state, question, choices, intents }) {
      const { winners, turn, filler, out } = state;
      const card = state.pending ? { ...state.pending, player: turn } : state.latest;
      const giving = question === "yogi.give" && cardsOf(state.hands, turn).length > 0;
      const canPutOut = intents.includes("player_out") && !winners.length;
      redraw(current, [winners, card ?? turn, filler], () => {
        if (winners.length) return notice(table.wins(winners));
        return card ? currentCard(card, filler) : notice(words.begins(turn), words.calm);
      });
      redraw(hand, giving && [state, choices], () => giving && handOf(state, choices));
      element.classList.toggle("giving", giving);
      element.classList.toggle("crowded", Object.values(state.cards).flat().length > CROWD);
      const stillIn = state.players.filter((name) => !out.includes(name));
      seats.style.setProperty("--across", across(stillIn.length));
      redraw(seats, [state, canPutOut], () => stillIn.map((name) => seat(state, name, canPutOut)));
      redraw(gone, out, () => out.length > 0 && [tag(words.out), ...out.map(struck)]);
    },
  };
}

const across = (seats) => (seats > 4 ? Math.ceil(seats / 2) : seats);
const struck = (name) => html("s", {}, name);
const cardsOf = (cards, name) => (Array.isArray(cards[name]) ? cards[name] : []);

function notice(title, note) {
  const emblem = html("img", { src: "lotus.svg", alt: "" });
  return html("div.notice.fitted", {}, emblem, html("h2", {}, title), note && html("p", {}, note));
}

function currentCard(card, filler) {
  return html(
    `article.card.fitted.${card.colour}`,
    {},
    html("h2", {}, words.owner(card.player)),
    html("p.text", {}, textOf(card)),
    html("p.kind", {}, mark(card), filler ? words.fills(filler) : words.kinds[card.colour]),
  );
}

function handOf(state, choices) {
  const offer = (card, index) => {
    const ordinal = words.ordinals[index];
    const sentence = (name) => words.give.sentence(ordinal, anyMember(name));
    const receivers = state.players.filter((name) => choices.includes(sentence(name)));
    const giveTo = (name) => button(sentence(name), { "aria-label": sentence(name) }, name);
    return html(
      `article.card.fitted.${card.colour}`,
      {},
      html("h3", {}, mark(card, true), ordinal),
      html("p.text", {}, textOf(card)),
      receivers.length > 0 && html("p.receivers", {}, html("span", {}, words.giveTo), receivers.map(giveTo)),
    );
  };
  return [html("h2.unseen", {}, words.hand(state.turn)), ...state.hands[state.turn].map(offer)];
}

function seat(state, name, canPutOut) {
  const won = state.winners.includes(name);
  const inHand = cardsOf(state.hands, name).length;
  const untold = Number(state.untold[name]);
  const sentence = words.putOut.sentence(anyMember(name));
  const roles = [
    name === state.turn && table.turn,
    name === state.filler && words.filler,
    won && table.winner,
  ];
  const entry = (card) =>
    html(`li.${card.colour}`, {}, mark(card, true), html("span", {}, textOf(card)));
  return html(
    "li.seat",
    { "aria-current": (name === state.turn || won) && "true" },
    html(
      "div.who",
      {},
      html("h3", {}, name),
      html("p.roles", {}, roles.filter(Boolean).map(tag)),
      canPutOut && button(sentence, { "aria-label": `${sentence}?` }, words.putOut.label),
    ),
    html("ol", {}, cardsOf(state.cards, name).map(entry)),
    inHand > 0 && html("p.note", {}, words.inHand(inHand)),
    untold > 0 && html("p.note", {}, words.untold(untold)),
  );
}

const anyMember = (team) => team.split("+")[0];

function textOf({ text }) {
  const [, before, word, after] = text.match(AROUND_BLANK) ?? [];
  if (after === undefined) return [text];
  const blank = html("span.blank", { role: "img", "aria-label": words.blank });
  return [before, html("span.unbroken", {}, word, blank), after];
}

function mark({ colour }, spoken) {
  const access = spoken ? { role: "img", "aria-label": colour } : { "aria-hidden": "true" };
  return svg("svg.mark", { viewBox: "0 0 24 24", ...access }, svg("path", { d: SHAPES[colour] }));
}
