// Requests to the host, and its stream of views.
import { t } from "./common.js";

export const UNREACHABLE = t("unreachable");
export const MAY_BE_LOST = t("may_be_lost");
const REQUEST_LIMIT_MS = 6000;
const SILENCE_LIMIT_MS = 25000;

// `problem` is what went wrong, if anything. With `waits`, the host has a question to ask before it acts.
export async function post(path, body, options = {}) {
  const request = new AbortController();
  setTimeout(() => request.abort(), REQUEST_LIMIT_MS);
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(body), signal: request.signal, ...options });
    return { problem: response.ok ? "" : await response.text(), waits: response.status === 202 };
  } catch {
    return { problem: UNREACHABLE };
  }
}

// A browser opens only six connections to one host, and a stream keeps its own for good. So only the tab that came to
// the front last holds one, and passes on what it gets. Returns a function that reconnects.
export function follow(url, update) {
  const offline = document.getElementById("offline");
  const announcer = document.getElementById("announcer");
  const tabs = new BroadcastChannel(new URL(url, location).href);
  let source, since = 0, timer;
  offline.textContent = t("looking_for_the_host");

  function retryIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }
  function disconnect() {
    source?.close();
    source = null;
  }
  function take({ view, lost }) {
    offline.hidden = !lost;
    if (lost) dispatchEvent(new Event("hostlost"));
    retryIn(lost && !source ? 5000 : lost ? 1500 : SILENCE_LIMIT_MS);
    if (!view) return;
    const game = JSON.parse(view);
    const caption = game.onShow.join(" ");
    if (announcer.textContent !== caption) announcer.textContent = caption;
    update(game);
  }
  function share(news) {
    tabs.postMessage(news);
    take(news);
  }
  function connect() {
    disconnect();
    if (document.hidden) return;
    since = Date.now() + Math.random();
    tabs.postMessage({ connected: since });
    source = new EventSource(url);
    retryIn(SILENCE_LIMIT_MS);
    source.addEventListener("alive", () => share({}));
    source.onmessage = (event) => share({ view: event.data });
    source.onerror = () => {
      source.close();
      share({ lost: true });
    };
  }
  function leave() {
    if (source) tabs.postMessage({ left: true });
    disconnect();
  }
  tabs.onmessage = ({ data }) => {
    if (data.left) retryIn(300 * Math.random());
    else if (!data.connected) take(data);
    else if (data.connected > since) {
      disconnect();
      retryIn(SILENCE_LIMIT_MS);
    }
  };
  // A phone that has slept holds a connection that only looks alive.
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : connect()));
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
  return connect;
}
