// The phone as a microphone. Sound goes by ordinary requests, as iOS refuses WebSockets on an untrusted certificate.
import { el } from "./common.js";
import { asking } from "./moves.js";
import { phone } from "./state.js";

// The host cancels its own echo, and compares levels: a browser's processing would spoil both.
const RAW = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: false };
// In blocks of a twentieth of a second.
const BEFORE_A_PRESS = 6, AFTER_A_PRESS = 6, MOST_WAITING = 60, MOST_IN_A_REQUEST = 16;

// mode: "off", "free" or "hold".
const mic = { mode: "off", muted: false, pressed: false };
let context, stream, wakeLock, sending = false, tail = 0, recent = [], waiting = [];

async function flush() {
  if (sending || !waiting.length) return;
  sending = true;
  const { held } = waiting[0];
  const end = waiting.findIndex((part) => part.last || part.held !== held);
  const parts = waiting.splice(0, Math.min(MOST_IN_A_REQUEST, end < 0 ? Infinity : end + (waiting[end].held === held)));
  const query = `rate=${parts[0].rate}${held ? "&held" : ""}${parts.at(-1).last ? "&last" : ""}`;
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), 3000);
  try {
    const response = await fetch(`sound?${query}`, { method: "POST", body: new Blob(parts.map((part) => part.block)), signal: request.signal });
    if (response.status === 403) stop();
  } catch { /* that sound is lost, and the page says if the host is */ }
  clearTimeout(timer);
  sending = false;
  flush();
}

function send(block, last = false) {
  waiting = [...waiting.slice(-MOST_WAITING), { block, last, held: mic.mode === "hold", rate: context.sampleRate }];
  flush();
}

function captured(block) {
  const live = mic.mode === "free" ? !mic.muted : mic.pressed;
  const level = Math.sqrt(block.reduce((sum, sample) => sum + sample * sample, 0) / block.length) / 32768;
  const meter = document.querySelector(".microphone meter");
  if (meter) meter.value = live ? 20 * Math.log10(level + 1e-6) : -70;
  recent = [...recent.slice(1 - BEFORE_A_PRESS), block];
  if (live) send(block);
  else if (tail) send(block, --tail === 0);
}

// A lock is lost when the page is hidden, and Safari grants one only just after a tap.
async function stayAwake() {
  if (mic.mode === "off" || document.hidden) return;
  context.resume();
  if (stream.getAudioTracks()[0].readyState === "ended") return start(mic.mode);
  if (!wakeLock || wakeLock.released) wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
}
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake);

function stop() {
  if (mic.mode !== "off") send(new Int16Array(), true);
  stream?.getTracks().forEach((track) => track.stop());
  context?.close().catch(() => {});
  wakeLock?.release();
  Object.assign(mic, { mode: "off", muted: false, pressed: false });
  phone.set({ sheet: null });
}

async function start(mode) {
  stop();
  context = new AudioContext(); // before any wait, while the tap still counts
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: RAW });
    await context.audioWorklet.addModule("static/capture.js");
  } catch (error) {
    const refused = error.name === "NotAllowedError";
    return phone.set({ problem: refused ? "The browser was refused the microphone. Allow it in this site’s settings." : "This phone’s microphone cannot be opened." });
  }
  const capture = new AudioWorkletNode(context, "capture");
  capture.port.onmessage = ({ data }) => captured(data);
  context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
  context.onstatechange = () => phone.set({});
  mic.mode = mode;
  phone.set({ tab: "Play" });
  stayAwake();
}

async function goSecure({ https }) {
  try {
    const { ticket } = await (await fetch("ticket", { method: "POST" })).json();
    location.href = `https://${https.name ?? location.hostname}:${https.port}${location.pathname}#${ticket}`;
  } catch {
    phone.set({ problem: "The host cannot be reached." });
  }
}

export function microphoneSheet(game) {
  if (!game.me) return null;
  if (!isSecureContext) {
    return asking("Your browser will warn you once",
      "It lends its microphone only to an encrypted page, and the laptop vouches for that page itself, so the browser says that the connection is not private. Tap “Advanced” and “Proceed”, or “Show Details” and “visit this website”. You keep your seat.",
      ["Go to the encrypted page", () => goSecure(game)]);
  }
  return asking("Use as my microphone", "Sound goes only to the laptop on this table.",
    ["Hands-free: it lies in front of me", () => start("free")], ["Hold to talk", () => start("hold")],
    ...(mic.mode === "off" ? [] : [["Stop using it", stop]]));
}

export function microphoneOffer(game) {
  const open = () => phone.set({ sheet: microphoneSheet });
  return game.me && (game.https || isSecureContext) && mic.mode === "off" && el("button.offer", { onClick: open }, "Use as my microphone");
}

function press(down) {
  if (down === mic.pressed) return;
  if (down && !tail) recent.forEach((block) => send(block));
  tail = down ? 0 : AFTER_A_PRESS;
  mic.pressed = down;
  phone.set({});
}

function mute() {
  if (!mic.muted) send(new Int16Array(), true);
  mic.muted = !mic.muted;
  phone.set({});
}

export function microphoneBar({ me }) {
  if (mic.mode === "off") return null;
  if (!me) return void setTimeout(stop);
  const key = (down) => (event) => event.key === " " && press(down);
  const hold = {
    onPointerDown: (event) => { event.currentTarget.setPointerCapture(event.pointerId); press(true); },
    onPointerUp: () => press(false), onPointerCancel: () => press(false), onBlur: () => press(false),
    onKeyDown: key(true), onKeyUp: key(false), onContextMenu: (event) => event.preventDefault(),
  };
  const state = context.state !== "running" ? "Tap to wake the microphone" : mic.muted ? "Muted" : me.heard ? `Heard: ${me.heard}` : "Nothing heard yet";
  return el("div.microphone", { key: "microphone" },
    mic.mode === "hold" ? el("button.main", { ...hold, "aria-pressed": String(mic.pressed) }, "Hold to talk")
      : el("button", { onClick: mute }, mic.muted ? "Unmute" : "Mute"),
    el("div", { onClick: () => context.state === "running" && phone.set({ sheet: microphoneSheet }) },
      el("meter", { min: -70, max: -10, "aria-label": "Level" }), el("p", {}, state)));
}
