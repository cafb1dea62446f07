// The connection to the host, which reconnects by itself.

import { isGamePage, stored } from "./dom.js";

const RETRY_MS = 1000;
const SILENCE_MS = 13000; // the host sends something every five seconds

const folder = new URL(".", location.href).pathname;
let latest = null;

/** The last that the host sent. A picture has everything that the page shows. */
export const currentPicture = () => latest;

/** A request with a JSON reply. Gives undefined if the host cannot be reached. */
export const ask = (address, how) =>
  fetch(address, how)
    .then((reply) => reply.json())
    .catch(() => undefined);

/** Calls `show(picture)` and `lose()`, and returns a function that sends a message. */
export function connect(show, lose) {
  let socket, deadline;

  function open() {
    socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
    socket.onclose = drop;
    socket.onmessage = (message) => {
      expectMore();
      latest = JSON.parse(message.data);
      show(latest);
    };
    expectMore();
  }

  // When a tablet sleeps or leaves the network, its socket goes quiet without closing.
  function expectMore() {
    clearTimeout(deadline);
    deadline = setTimeout(drop, SILENCE_MS);
  }

  function drop() {
    clearTimeout(deadline);
    socket.onclose = socket.onmessage = null;
    socket.close();
    lose();
    retry();
  }

  // With a plain request first: browsers slow down a socket that keeps failing, and hide the cause.
  async function retry() {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const isHere = await isGamePage(folder);
    if (isHere === null) retry();
    else if (isHere) open();
    else location.replace("/"); // the host has another token now, or none
  }

  // For the pairing page, which then leads straight here.
  if (folder !== "/") stored("path", folder);
  open();
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  };
}
