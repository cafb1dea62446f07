// Draws each picture that the host sends. A game with no stage of its own gets the lobby's.

import { answerThrough, expect, markButtons } from "./answers.js";
import { revealLatest, showCaptions } from "./captions.js";
import { byId, fit, html, labelPage } from "./dom.js";
import { connect } from "./link.js";
import { lobbyStage } from "./lobby.js";
import staged from "./staged.js";
import { showTalk, startTalk } from "./talk.js";
import { showTools } from "./tools.js";
import * as words from "./words.js";

const BLANK_AFTER_MS = 30000; // without the host

// For each game that has a stage: `fill(element, drawAgain)`, which returns `show(picture)`; its
// `style`, which counts only while that game is shown; and its `words`.
const stages = new Map();

let showStage = null;
let latest = null;
let drawn = null;
let blanking = null;

async function loadStage(game) {
  const style = html("link", {
    rel: "stylesheet",
    href: `games/${game}/stage.css`,
    media: "not all",
  });
  const styled = new Promise((done) => (style.onload = style.onerror = done));
  document.head.append(style);
  const scripts = ["stage", "words"].map((name) => import(`./games/${game}/${name}.js`));
  const [script, own] = await Promise.all([...scripts, styled]);
  stages.set(game, { fill: script.default, style, words: own.default });
}

function show(picture) {
  // The host serves the words of the language that it speaks now.
  if (picture.language && picture.language !== words.language) return location.reload();
  clearTimeout(blanking);
  blanking = null;
  latest = picture;
  setStatus(statusOf(picture));
  expect(picture.ended ? null : (picture.asked ?? null));
  const content = JSON.stringify({ ...picture, listening: null });
  if (content !== drawn) draw();
  drawn = content;
  markButtons();
}

function draw() {
  const focused = document.activeElement;
  document.title = byId("title").textContent = latest.title ?? words.title;
  const told = drawStage(latest) ?? {};
  showTalk(latest, told);
  showTools(latest, stages);
  showCaptions(latest.captions, told.quoted ?? []);
  fitAll();
  markButtons();
  if (!focused.isConnected) refocus(focused);
}

/** A stage that fails is built anew for the next picture, and the talk goes on without it. */
function drawStage(picture) {
  const game = picture.state?.game ?? "none";
  if (!showStage || document.body.dataset.game !== game) {
    document.body.dataset.game = game;
    for (const [name, { style }] of stages) style.media = name === game ? "all" : "not all";
    showStage = (stages.get(game)?.fill ?? lobbyStage)(byId("stage"), draw);
  }
  try {
    return showStage(picture);
  } catch (error) {
    showStage = null;
    Promise.reject(error); // for the console
  }
}

// After a win it rests on the banner, or a key that is still being pressed would say yes.
function refocus({ dataset }) {
  const same = [...document.querySelectorAll("button")].find(
    (button) => dataset.says && button.dataset.says === dataset.says,
  );
  const won = byId("banner").dataset.kind === "won" && byId("banner");
  (won || same || byId("choices").firstElementChild || byId("choices")).focus({
    preventScroll: true,
  });
}

function fitAll() {
  revealLatest();
  document.querySelectorAll(".fitted").forEach(fit);
}

function statusOf({ ended, question, listening }) {
  if (ended) return "ended";
  if (question === null) return "starting";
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

function lose() {
  if (byId("status").dataset.status !== "ended") setStatus("lost");
  expect(null);
  markButtons();
  blanking ??= setTimeout(blank, BLANK_AFTER_MS);
}

// A host that was unplugged could not clear the page, and others may be the next to look at it.
function blank() {
  if (!latest) return;
  const nobody = { state: null, captions: [], players: [], choices: [], addressee: null };
  latest = { ...latest, ...nobody, shareable: false };
  drawn = null;
  draw();
}

// Nobody touches the screen while holding a pose.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

labelPage(words);
startTalk();
setStatus("connecting");
Promise.allSettled(staged.map(loadStage)).then(() => answerThrough(connect(show, lose)));
stayAwake();
document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", fitAll);
// An image takes its room only once it has loaded.
byId("stage").addEventListener(
  "load",
  ({ target }) => target.matches(".fitted img") && fitAll(),
  true,
);
