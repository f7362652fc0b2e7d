// Capture the phone's sound and send it. It goes by ordinary requests, as iOS refuses WebSockets on an untrusted certificate.
import { t } from "./common.js";
import { page } from "./state.js";

// The host cancels its own echo, and compares levels: a browser's processing would spoil both.
const RAW = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: false };
// In blocks of a twentieth of a second.
const BEFORE_A_PRESS = 6, AFTER_A_PRESS = 6, MOST_WAITING = 60, MOST_IN_A_REQUEST = 16;
const STALLED_MS = 1500;

// mode: "off", "free" or "hold". While it is `live`, new sound is sent; while it is `sending`, any is.
export const mic = { mode: "off", muted: false, pressed: false, works: false, live: false, sending: false, arrives: true, onLevel() {} };
const tabs = new BroadcastChannel("microphone");
let context, track, wakeLock, stalled, flowing = false, inFlight = false, tail = 0, recent = [], waiting = [], rate;

const works = () => !document.hidden && flowing && context?.state === "running" && track?.readyState === "live" && !track.muted;

async function flush() {
  if (inFlight || !waiting.length) return;
  inFlight = true;
  const { held } = waiting[0];
  const end = waiting.findIndex((part) => part.last || part.held !== held);
  const parts = waiting.splice(0, Math.min(MOST_IN_A_REQUEST, end < 0 ? Infinity : end + (waiting[end].held === held)));
  const query = `rate=${parts[0].rate}${held ? "&held" : ""}${parts.at(-1).last ? "&last" : ""}`;
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), 3000);
  const response = await fetch(`sound?${query}`, { method: "POST", body: new Blob(parts.map((part) => part.block)), signal: request.signal })
    .catch(() => null);
  clearTimeout(timer);
  if (mic.mode !== "off" && [403, 503].includes(response?.status)) {
    stop(response.status === 503 ? await response.text() : t("sound_not_taken"));
  }
  inFlight = false;
  flush();
  update({ arrives: Boolean(response?.ok) });
}

function send(block, last = false) {
  waiting = [...waiting.slice(-MOST_WAITING), { block, last, held: mic.mode === "hold", rate }];
  flush();
}

// Every change comes through here, so that the page and the host learn of it together.
export function update(changes = {}) {
  const before = { ...mic };
  Object.assign(mic, changes, { works: works() });
  tail = !mic.works || mic.pressed ? 0 : before.pressed ? AFTER_A_PRESS : tail;
  mic.live = mic.works && (mic.mode === "free" ? !mic.muted : mic.pressed || tail > 0);
  // What was said into a held phone is still wanted. Any other backlog is dropped.
  if (!mic.live && !(mic.works && mic.mode === "hold")) waiting = waiting.filter(({ last }) => last);
  if (before.live && !mic.live) send(new Int16Array(), true);
  if (mic.live && !before.live && mic.pressed) recent.forEach((block) => send(block));
  mic.sending = mic.live || waiting.some(({ last }) => !last);
  if (Object.keys(mic).some((name) => mic[name] !== before[name])) page.set({});
}

function captured(block) {
  clearTimeout(stalled);
  stalled = setTimeout(() => { flowing = false; update(); }, STALLED_MS);
  flowing = true;
  update(); // a track can end with no event
  recent = mic.live ? [] : [...recent.slice(1 - BEFORE_A_PRESS), block];
  if (mic.live) send(block);
  mic.onLevel(mic.live ? Math.sqrt(block.reduce((sum, sample) => sum + sample * sample, 0) / block.length) / 32768 : 0);
  if (tail) tail -= 1;
}

// Safari grants the lock only while a tap still counts, which is over after the first wait.
function stayAwake() {
  if (wakeLock) return;
  const asked = wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
  const forget = () => { if (wakeLock === asked) wakeLock = null; };
  asked?.then((lock) => (lock ? lock.addEventListener("release", forget) : forget()));
}

function close() {
  track?.stop();
  context?.close().catch(() => {});
  wakeLock?.then((lock) => lock?.release());
  context = track = wakeLock = null;
  flowing = false;
  recent = [];
  update({ pressed: false });
}

export function stop(problem = "") {
  close();
  update({ mode: "off", muted: false });
  page.set({ problem });
}

export async function start(mode) {
  close();
  stayAwake();
  const own = context = new AudioContext(); // this too, while the tap counts
  tabs.postMessage("taken");
  update({ mode });
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: RAW });
    if (context !== own) return stream.getTracks().forEach((other) => other.stop());
    [track] = stream.getAudioTracks();
    await own.audioWorklet.addModule("static/capture.js");
    if (context !== own) return;
    const capture = new AudioWorkletNode(own, "capture");
    capture.port.onmessage = ({ data }) => context === own && captured(data);
    own.createMediaStreamSource(stream).connect(capture).connect(own.destination);
  } catch (error) {
    if (context !== own) return;
    const refused = error.name === "NotAllowedError";
    return stop(t(refused ? "microphone_refused" : "microphone_fails"));
  }
  rate = own.sampleRate;
  // A call, or another app, takes the microphone for a while or for good.
  own.onstatechange = track.onmute = track.onunmute = track.onended = () => update();
}

export function wake() {
  if (mic.mode === "off" || document.hidden) return;
  if (!context || track?.readyState === "ended") return void start(mic.mode);
  stayAwake();
  context.resume();
}

// Nothing is captured while the page is out of sight, so the phone's own indicator goes out too.
document.addEventListener("visibilitychange", () => (document.hidden ? close() : wake()));
addEventListener("pagehide", close);
document.addEventListener("click", wake);
tabs.onmessage = () => mic.mode !== "off" && stop(t("microphone_in_another_tab"));
