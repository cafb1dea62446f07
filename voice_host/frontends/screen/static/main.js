// Draws each picture that the host sends. A game with no stage of its own gets the lobby's.

import { answerThrough, expect, markButtons } from "./answers.js";
import { byId, fit, html } from "./dom.js";
import { connect } from "./link.js";
import { lobbyStage } from "./lobby.js";
import staged from "./staged.js";
import { revealLatest, showTalk, startTalk } from "./talk.js";
import * as words from "./words.js";

// For each game that has one: `fill(element)`, which returns `show(picture)` and perhaps
// `illustrate(choice, index)`; and its `style`, which counts only while that game is shown.
const stages = new Map();

let stage = null;
let shown = null;

async function loadStage(game) {
  const style = html("link", { rel: "stylesheet", href: `games/${game}/stage.css`, media: "not all" });
  const styled = new Promise((done) => (style.onload = style.onerror = done));
  document.head.append(style);
  const [script] = await Promise.all([import(`./games/${game}/stage.js`), styled]);
  stages.set(game, { fill: script.default, style });
}

function show(picture) {
  setStatus(statusOf(picture));
  expect(picture.ended ? null : (picture.asked ?? null));
  const content = JSON.stringify({ ...picture, listening: null });
  if (picture.question !== undefined && content !== shown) keepingFocus(() => draw(picture));
  shown = content;
  markButtons();
}

function draw(picture) {
  const game = picture.state?.game ?? "none";
  if (document.body.dataset.game !== game) {
    document.body.dataset.game = game;
    document.title = byId("title").textContent = picture.title ?? words.title;
    for (const [name, { style }] of stages) style.media = name === game ? "all" : "not all";
    stage = (stages.get(game)?.fill ?? lobbyStage)(byId("stage"));
  }
  byId("veil").hidden = picture.question !== "paused";
  byId("veil").textContent = words.status.paused;
  stage.show(picture);
  showTalk(picture, stage.illustrate);
  fitAll();
}

function keepingFocus(change) {
  const before = document.activeElement;
  change();
  if (before.isConnected) return;
  const buttons = [...document.querySelectorAll("button[data-says]")];
  const same = buttons.find((button) => button.dataset.says === before.dataset.says);
  (same ?? byId("choices").firstElementChild ?? byId("choices")).focus({ preventScroll: true });
}

function fitAll() {
  document.querySelectorAll(".fitted").forEach(fit);
}

function statusOf({ ended, question, listening }) {
  if (ended) return "ended";
  if (question === undefined) return "starting";
  if (question === "paused" || question === "resting") return question;
  return listening ? "listening" : "deaf";
}

function setStatus(status) {
  const badge = byId("status");
  if (badge.dataset.status === status) return;
  badge.dataset.status = status;
  // The microphone opens and shuts with every line, which nobody wants read out.
  badge.setAttribute("aria-live", ["listening", "deaf"].includes(status) ? "off" : "polite");
  badge.textContent = words.status[status];
}

function lose(reason) {
  if (reason !== "lost" || byId("status").dataset.status !== "ended") setStatus(reason);
  expect(null);
  markButtons();
}

// Nobody touches the screen while holding a pose.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

startTalk();
setStatus("connecting");
Promise.allSettled(staged.map(loadStage)).then(() => answerThrough(connect(show, lose)));
stayAwake();
document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", () => {
  fitAll();
  revealLatest();
});
