// Every player's cards. Where they do not all fit, they come in pages, from the player in turn on,
// and a roster sums up the table.

import { button } from "../../answers.js";
import { html, overflows } from "../../dom.js";
import { tag } from "../../lobby.js";
import { listed, table } from "../../words.js";
import { anyMember, called, cardsOf, mark, membersOf, textOf } from "./cards.js";
import { pour } from "./columns.js";
import { isAway } from "./sides.js";
import words from "./words.js";

const PAGE_MS = 8000;
// The first of these in which all the cards fit is taken. `narrowest` is a column's width, in em;
// with `even`, each column takes the same number of players.
const LAYOUTS = [
  { name: "large", narrowest: 11, even: true },
  { name: "small", narrowest: 10.5, even: true },
  { name: "small", narrowest: 13.5, even: true },
  { name: "small", narrowest: 13.5 },
  { name: "paged", narrowest: 13.5 },
];

export class Seats {
  constructor() {
    this.columns = html("div.columns", {});
    this.roster = html("div.roster", {});
    this.next = html(
      "button.next",
      { onclick: () => this.stayAt(this.page + 1) },
      words.page(1, 1),
    );
    this.element = html(
      "section.seats",
      { "aria-label": table.players },
      this.columns,
      this.roster,
    );
    this.element.addEventListener("focusin", () => clearInterval(this.turning));
    new ResizeObserver(() => this.arrange()).observe(this.element);
  }

  /** `focus` is the player whom the host is waiting for. */
  show(state, focus, canPutOut) {
    const key = JSON.stringify([state, focus, canPutOut]);
    if (key === this.key) return;
    Object.assign(this, { key, state, focus, canPutOut });
    this.arrange();
  }

  arrange() {
    clearInterval(this.turning);
    if (!this.element.isConnected || !this.element.offsetHeight) return;
    LAYOUTS.some((layout) => this.fits(layout));
    this.turnTo(0);
    if (this.pages.length > 1)
      this.turning = setInterval(() => this.turnTo(this.page + 1), PAGE_MS);
  }

  fits({ name, narrowest, even }) {
    const { players, out } = this.state;
    const paged = name === "paged";
    const stillIn = players.filter((player) => !out.includes(player));
    const first = paged ? Math.max(0, stillIn.indexOf(this.focus)) : 0;
    const order = [...stillIn.slice(first), ...stillIn.slice(0, first)];
    this.element.dataset.layout = name;
    this.roster.replaceChildren(...(paged ? players : out).map((player) => this.chip(player)));
    if (paged) this.roster.append(this.next);
    const em = parseFloat(getComputedStyle(this.columns).fontSize);
    const most = Math.max(1, Math.floor(this.columns.clientWidth / em / narrowest));
    const together = even ? Math.ceil(order.length / most) : Infinity;
    const across = even ? Math.ceil(order.length / together) : most;
    this.columns.style.setProperty("--across", across);
    const columns = pour(
      this.columns,
      order.map((player) => this.list(player)),
      together,
    );
    this.pages = Array.from({ length: Math.ceil(columns.length / across) }, (_, page) =>
      columns.slice(page * across, (page + 1) * across),
    );
    return this.pages.length === 1 && !columns.some(overflows);
  }

  turnTo(page) {
    this.page = page % this.pages.length;
    this.pages.forEach((columns, at) =>
      columns.forEach((column) => (column.hidden = at !== this.page)),
    );
    for (const chip of this.roster.querySelectorAll("button.chip")) {
      chip.setAttribute("aria-pressed", this.pagesOf(chip.dataset.player).includes(this.page));
    }
    this.next.textContent = words.page(this.page + 1, this.pages.length);
  }

  /** Whoever turns a page wants to read it, so it stays until the game moves on. */
  stayAt(page) {
    clearInterval(this.turning);
    this.turnTo(page);
  }

  pagesOf(player) {
    const holds = (column) => [...column.children].some((seat) => seat.dataset.player === player);
    return this.pages.flatMap((columns, page) => (columns.some(holds) ? [page] : []));
  }

  chip(player) {
    const { out, cards, untold } = this.state;
    if (out.includes(player))
      return html("p.chip", {}, html("s", {}, called(player)), html("span.unseen", {}, words.out));
    const count = cardsOf(cards, player).length + (Number(untold[player]) || 0);
    const onclick = () => {
      const pages = this.pagesOf(player);
      this.stayAt(pages.find((page) => page > this.page && pages.includes(this.page)) ?? pages[0]);
    };
    const attributes = {
      "data-player": player,
      "aria-current": player === this.focus && "true",
      onclick,
    };
    return html("button.chip", attributes, called(player), " ", html("small", {}, String(count)));
  }

  list(player) {
    const { cards, hands, untold } = this.state;
    const inHand = cardsOf(hands, player).length;
    const real = Number(untold[player]);
    const notes = [inHand > 0 && words.inHand(inHand), real > 0 && words.untold(real)].filter(
      Boolean,
    );
    const entry = (card) =>
      html(`li.${card.colour}`, {}, mark(card, true), html("span", {}, textOf(card)));
    return {
      frame: (continued) => this.seat(player, continued),
      items: () => [
        ...cardsOf(cards, player).map(entry),
        ...notes.map((note) => html("li.note", {}, note)),
      ],
    };
  }

  seat(player, continued) {
    const { winners, filler } = this.state;
    const won = winners.includes(player);
    const away = isAway(this.state, player);
    const role = won ? table.winner : away ? words.away : player === filler && words.filler;
    const sentence = words.putOut.sentence(anyMember(player));
    return html(
      "div.seat",
      { "data-player": player, "aria-current": (player === this.focus || won) && "true" },
      html(
        "div.who",
        {},
        html("h2", {}, called(player)),
        player === this.focus && html("p.unseen", {}, table.turn),
        role && tag(role),
        !continued &&
          this.canPutOut &&
          !away &&
          button(sentence, { "aria-label": `${sentence}?` }, words.putOut.label),
      ),
      !continued && called(player) !== player && html("p.note", {}, listed(membersOf(player))),
      html("ol", {}),
    );
  }
}
