// The connection to the host, which mends itself.

import { stored } from "./dom.js";

const RETRY_MS = 1000;
const SILENCE_MS = 13000; // the host sends something every five seconds

/** Calls `show(picture)` and `lose()`, and returns a function that sends a message. */
export function connect(show, lose) {
  let socket, deadline;

  function open() {
    socket = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
    socket.onclose = drop;
    socket.onmessage = (message) => {
      expectMore();
      show(JSON.parse(message.data));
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
    knock();
  }

  // A plain request, as browsers slow down a socket that keeps failing, and hide why it does.
  async function knock() {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const reply = await fetch(".", { method: "HEAD" }).catch(() => null);
    if (reply?.ok) return open();
    if (reply?.status === 403) return location.replace("/"); // to be paired again
    knock();
  }

  stored("path", location.pathname); // the short address leads here from now on
  open();
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  };
}
