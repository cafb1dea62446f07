// Draws each picture that the host sends. A game with no stage of its own gets the lobby's.

import { answerThrough, expect } from "./answers.js";
import { stayAwake } from "./awake.js";
import { revealLatest, showCaptions } from "./captions.js";
import { closeDialog } from "./dialog.js";
import { byId, fit, html, labelPage } from "./dom.js";
import { connect } from "./link.js";
import { updateList } from "./lists.js";
import { lobbyStage } from "./lobby.js";
import { loadStages, stages } from "./stages.js";
import { clearDraft, showTalk, startTalk } from "./talk.js";
import { showTools } from "./tools.js";
import * as words from "./words.js";

const BLANK_AFTER_MS = 30000; // how long the page still shows the game after losing the host

let showStage = null;
let latest = null;
let drawn = null;
let blanking = null;

function show(picture) {
  // After a change of language, a reload fetches the words of the new one.
  if (picture.language && picture.language !== words.language) return location.reload();
  clearTimeout(blanking);
  blanking = null;
  if (latest && picture.forgettings !== latest.forgettings) clearInput();
  latest = picture;
  stayAwake(!picture.ended && picture.question !== "resting");
  setStatus(statusOf(picture));
  expect(picture.ended ? null : (picture.asked ?? null));
  const content = JSON.stringify({ ...picture, listening: null });
  if (content !== drawn) draw();
  drawn = content;
  updateList();
}

function draw() {
  const focused = document.activeElement;
  document.title = byId("title").textContent = latest.title ?? words.title;
  const told = drawStage(latest) ?? {};
  showTalk(latest, told);
  showTools(latest);
  showCaptions(latest.captions, told.quoted ?? []);
  fitAll();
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

// After a win the focus goes to the banner, so that a held key does not agree to a rematch.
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
  // "Listening" changes with every line, so a screen reader is not told of it.
  badge.setAttribute("aria-live", ["listening", "deaf"].includes(status) ? "off" : "polite");
  badge.textContent = words.status[status];
}

function lose() {
  if (byId("status").dataset.status !== "ended") setStatus("lost");
  expect(null);
  blanking ??= setTimeout(blank, BLANK_AFTER_MS);
}

// A host that was unplugged could not clear the page, and others may be the next to look at it.
function blank() {
  if (!latest) return;
  const nobody = { state: null, captions: [], players: [], choices: [], addressee: null };
  latest = { ...latest, ...nobody, shareable: false };
  drawn = null;
  clearInput();
  draw();
  stayAwake(false);
}

/** What this screen holds beside the picture. */
function clearInput() {
  closeDialog();
  clearDraft();
}

labelPage(words);
startTalk();
setStatus("connecting");
loadStages().then(() => answerThrough(connect(show, lose)));
addEventListener("resize", fitAll);
// An image has its size only once it has loaded.
byId("stage").addEventListener(
  "load",
  ({ target }) => target.matches(".fitted img") && fitAll(),
  true,
);
