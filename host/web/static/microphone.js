// The phone as a microphone: the offer, and the bar that says whether sound is being sent.
import { el, t } from "./common.js";
import { UNREACHABLE } from "./connection.js";
import { asking } from "./moves.js";
import { mic, start, stop, update } from "./recording.js";
import { page } from "./state.js";

mic.onLevel = (level) => {
  const meter = document.querySelector(".microphone meter");
  if (meter) meter.value = 20 * Math.log10(level + 1e-6);
};

async function goSecure({ https }) {
  try {
    const { ticket } = await (await fetch("ticket", { method: "POST" })).json();
    location.href = `https://${https.name ?? location.hostname}:${https.port}${location.pathname}#${ticket}`;
  } catch {
    page.set({ problem: UNREACHABLE });
  }
}

export function microphoneSheet(game) {
  if (!game.me) return null;
  if (!isSecureContext) {
    return asking(t("browser_will_warn"), t("browser_will_warn_why"), [t("go_encrypted"), () => goSecure(game)]);
  }
  const choose = (act) => () => {
    act();
    page.set({ sheet: null, tab: "play", problem: "" });
  };
  return asking(t("use_as_microphone"), t("sound_goes_where"),
    [t("hands_free"), choose(() => start("free"))], [t("hold_to_talk"), choose(() => start("hold"))],
    ...(mic.mode === "off" ? [] : [[t("stop_microphone"), choose(stop)]]));
}

export function microphoneOffer(game) {
  const open = () => page.set({ sheet: microphoneSheet });
  return game.me && (game.https || isSecureContext) && mic.mode === "off" && el("button.offer", { onClick: open }, t("use_as_microphone"));
}

function state() {
  if (mic.sending) return t(mic.arrives ? "listening" : "does_not_arrive");
  if (!mic.works) return t("tap_to_wake");
  return t(mic.muted ? "muted" : "not_listening");
}

export function microphoneBar({ me }) {
  if (mic.mode === "off") return null;
  if (!me) return void setTimeout(stop);
  const press = (pressed) => update({ pressed });
  const key = (down) => (event) => event.key === " " && press(down);
  const hold = {
    onPointerDown: (event) => { event.currentTarget.setPointerCapture(event.pointerId); press(true); },
    onPointerUp: () => press(false), onPointerCancel: () => press(false), onBlur: () => press(false),
    onKeyDown: key(true), onKeyUp: key(false), onContextMenu: (event) => event.preventDefault(),
  };
  return el(`div.microphone.${mic.sending ? "live" : ""}`, { key: "microphone" },
    mic.mode === "hold" ? el("button.main", { ...hold, "aria-pressed": String(mic.pressed) }, t("hold_to_talk"))
      : el("button", { onClick: () => update({ muted: !mic.muted }) }, t(mic.muted ? "unmute" : "mute")),
    el("div", { onClick: () => mic.works && page.set({ sheet: microphoneSheet }) },
      el("b", {}, state()),
      el("meter", { min: -70, max: -10, value: mic.live ? undefined : -70, "aria-label": t("sound_level") }),
      el("p", {}, me.heard && t("heard_text", { text: me.heard }))));
}
