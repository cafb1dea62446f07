// Keeping the screen on, since nobody touches it while holding a pose.
//
// Browsers offer `navigator.wakeLock` only over HTTPS or on localhost. Elsewhere the page plays a
// tiny video from a canvas: a browser takes a live stream for a video call, and stays awake for it.

import { html } from "./dom.js";

const FRAME_MS = 2000;

let wanted = false;
let lock = null; // a promise of the wake lock
let video = null;
let painting = null;
let sound = null;

export function stayAwake(isWanted) {
  if (isWanted === wanted) return;
  wanted = isWanted;
  apply();
}

function apply() {
  const awake = wanted && !document.hidden;
  if (navigator.wakeLock) holdLock(awake);
  else playVideo(awake);
}

function holdLock(awake) {
  lock?.then((held) => held?.release());
  lock = awake ? navigator.wakeLock.request("screen").catch(() => null) : null;
}

function playVideo(awake) {
  clearInterval(painting);
  video?.remove();
  video = null;
  if (!awake) return;
  const canvas = html("canvas", { width: 16, height: 16 });
  const paint = () => canvas.getContext("2d").fillRect(0, 0, 16, 16);
  paint(); // Firefox captures only a canvas that has been drawn on
  video = html("video.awake", { playsinline: "", "aria-hidden": "true" });
  Object.assign(video, { muted: true, srcObject: canvas.captureStream() });
  document.body.append(video);
  painting = setInterval(paint, FRAME_MS);
  play();
  paint();
}

const play = () => video?.play().catch(() => {});

/** Safari, which has `audioSession`, wants a video with sound, and allows that only after a tap. */
function addSilentSound() {
  if (!navigator.audioSession || !video?.muted) return;
  navigator.audioSession.type = "ambient"; // so that music on the same device plays on
  sound ??= new AudioContext();
  video.srcObject.addTrack(sound.createMediaStreamDestination().stream.getAudioTracks()[0]);
  video.muted = false;
}

function onTap() {
  addSilentSound();
  play(); // a device that saves power starts no video by itself
}

document.addEventListener("visibilitychange", apply); // a hidden page loses its lock
addEventListener("click", onTap, true);
