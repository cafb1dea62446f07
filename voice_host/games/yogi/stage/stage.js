// Yogi Guru: the current card above, and every player's cards below.

import { fit, html, redraw } from "../../dom.js";
import * as page from "../../words.js";
import { anyMember, called, cardsOf, mark, textOf } from "./cards.js";
import { Seats } from "./seats.js";
import words from "./words.js";

export default function stage(element, drawAgain) {
  const current = html("div.current", {});
  const hand = html("div.hand", { role: "group" });
  const seats = new Seats();
  const peek = html("button.peek", { onclick: () => lookAtLists(!frame.matches(".peeking")) });
  const frame = html("div.yogi", {}, html("div.top", {}, current, hand), seats.element, peek);
  element.replaceChildren(frame);
  let picked = 0; // the card of the hand that is to be given

  function pick(index) {
    picked = index;
    drawAgain();
  }

  // A phone has room for either the hand or the lists.
  function lookAtLists(wanted) {
    frame.classList.toggle("peeking", wanted);
    peek.textContent = wanted ? words.toHand : words.toLists;
    frame.querySelectorAll(".fitted").forEach(fit);
  }

  return (picture) => {
    const { state, question, intents, addressee } = picture;
    const { winners, turn, filler, drawer } = state;
    const cheer = { label: page.table.wins(winners.map(called)) };
    const card = state.pending ? { ...state.pending, player: turn } : state.latest;
    const inHand = question === "yogi.give" ? cardsOf(state.hands, turn) : [];
    // The last card stays up until the countdown begins.
    const interlude = words.interludes[question === "yogi.ready" && card ? "" : question];
    redraw(current, [winners, card ?? turn, filler, drawer, interlude], () => {
      if (winners.length) return notice(cheer.label);
      if (interlude) return notice(...interlude);
      // With the box, the turn has moved on while the host still asks about the card just drawn.
      if (drawer) return notice(words.drew(called(drawer)), words.whichColour);
      return card ? currentCard(card, filler) : notice(words.begins(called(turn)), words.calm);
    });
    redraw(hand, inHand, () => {
      picked = 0;
      lookAtLists(false);
      return inHand.map((card, index) => handCard(card, index, () => pick(index)));
    });
    hand.setAttribute("aria-label", words.hand);
    [...hand.children].forEach((card, index) =>
      card.setAttribute("aria-pressed", index === picked),
    );
    frame.classList.toggle("giving", inHand.length > 0);
    seats.show(state, drawer ?? turn, intents.includes("player_out") && !winners.length);
    const shown = winners.length ? cardsOf(state.cards, winners[0]) : [card, ...inHand];
    const quoted = shown.filter(Boolean).flatMap(wordings);
    const heading = addressee && page.addressee(called(addressee));
    return { quoted, cheer, heading, ...receivers(picture, picked) };
  };
}

// A card's text as the host may say it, with a word for the blank, to find it in the captions.
const wordings = ({ text }) => words.blanks.map((blank) => text.replace("___", blank));

/** The host offers a "give" for each card and receiver. Show the picked card's, by name alone. */
function receivers({ state, choices }, picked) {
  for (const which of [words.ordinals[picked], null]) {
    const answers = state.players
      .map((side) => ({
        label: called(side),
        sentence: words.give.sentence(which, anyMember(side)),
      }))
      .filter(({ sentence }) => choices.includes(sentence));
    if (answers.length) return { answers, heading: words.give.heading(called(state.turn), which) };
  }
}

function notice(title, note) {
  const emblem = html("img", { src: "lotus.svg", alt: "" });
  return html("div.notice.fitted", {}, emblem, html("h2", {}, title), note && html("p", {}, note));
}

function currentCard(card, filler) {
  const kind = html(
    "p.kind",
    {},
    mark(card),
    filler ? words.fills(called(filler)) : words.kinds[card.colour],
  );
  return html(
    `article.card.fitted.${card.colour}`,
    {},
    html("div.head", {}, html("h2", {}, words.owner(called(card.player))), kind),
    html("p.text", {}, textOf(card)),
  );
}

function handCard(card, index, onclick) {
  return html(
    `button.card.fitted.${card.colour}`,
    { onclick },
    html("span.kind", {}, mark(card, true), words.ordinals[index]),
    html("span.text", {}, textOf(card)),
  );
}
