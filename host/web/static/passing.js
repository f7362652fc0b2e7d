// Pass the laptop. A private view is fetched when its player asks, and is on the page only while they hold it open.
import { cardOf, el, t } from "./common.js";
import { BACK, privatePart, whyNot } from "./private.js";
import { page } from "./state.js";

const LEFT_OPEN_MS = 60000;
const CLOSED = { seat: null, view: null, picks: [], held: false, kept: false, looked: false };
let now = CLOSED, waiting = [], putOff = [], onTop = false, lastGame, fetches = 0, idle;

function change(fields) {
  now = { ...now, ...fields };
  if (now.view && (now.held || now.kept)) now.looked = true;
  clearTimeout(idle);
  if (now.kept) idle = setTimeout(hide, LEFT_OPEN_MS);
  page.set({});
}

const hide = () => (now.held || now.kept) && change({ held: false, kept: false });
const release = () => now.held && change({ held: false });

async function fetchView() {
  const { seat } = now, own = ++fetches;
  const view = await fetch("look", { method: "POST", body: JSON.stringify({ seat }) }).then((r) => (r.ok ? r.json() : null), () => null);
  if (own !== fetches || seat !== now.seat) return;
  if (!view) change({ ...CLOSED, seat });
  else if (JSON.stringify(view) !== JSON.stringify(now.view)) change({ view, picks: view.ticked, looked: false });
}

function show(how) {
  change(how);
  fetchView();
}

async function answer(picks) {
  const { seat, view } = now;
  if (!(await page.send("view", { seat, id: view.id, picks })) || seat !== now.seat) return;
  fetches += 1;
  change({ view: null, picks: [], looked: false });
  if (now.held || now.kept) fetchView();
}

// The space bar holds it too, which leaves the pointer free to choose.
const isTheBar = (event) => onTop && event.key === " " && !event.target.matches("input");
addEventListener("keydown", (event) => {
  if (!isTheBar(event)) return;
  event.preventDefault();
  if (!event.repeat) show({ held: "key" });
});
addEventListener("keyup", (event) => {
  if (isTheBar(event)) event.preventDefault();
  if (event.key === " " && now.held === "key") release();
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => now.held === "pointer" && release());
for (const type of ["blur", "hostlost"]) addEventListener(type, hide);
document.addEventListener("visibilitychange", hide);

// Told of every drawing, whatever is on top. Returns the page, unless something `covers` it or it has been put off.
export function passing(game, covers) {
  waiting = game.laptop?.private ?? [];
  putOff = putOff.filter((seat) => waiting.some((one) => one.seat === seat));
  const due = waiting.filter(({ seat }) => !putOff.includes(seat));
  const next = due.find(({ seat }) => seat === now.seat) ?? due[0];
  onTop = Boolean(next) && !covers;
  if (next?.seat !== now.seat) now = { ...CLOSED, seat: next?.seat };
  if (!onTop) now = { ...now, held: false, kept: false };
  else if (game !== lastGame && (now.view || now.held || now.kept)) fetchView();
  lastGame = game;
  return onTop && screen(game, next);
}

export function putOffButtons() {
  const open = (seat) => {
    putOff = [];
    change({ ...CLOSED, seat });
  };
  return putOff.map((seat) => el("button.grave", { key: seat, onClick: () => open(seat) }, t("private_page_of", { player: seat })));
}

function screen(game, { seat: player, busy }) {
  const { view, picks, kept, looked } = now;
  const isOpen = Boolean(view && (now.held || kept));
  const hold = {
    onPointerDown: (event) => event.button === 0 && show({ held: "pointer" }),
    onContextMenu: (event) => event.preventDefault(),
  };
  function later() {
    putOff = waiting.map(({ seat }) => seat);
    change(CLOSED);
  }
  const { suggestion } = game;
  const asked = suggestion && el("p.asked", {}, t("suggested", suggestion), " ", suggestion.cards.map((id) => cardOf(game, id).short).join(", "));
  const cover = el("section.cover", {}, asked, el("h2", {}, t("only_may_look", { player })), el("p", {}, t(busy ? "hold_or_keep_open" : "hold_to_see_how")));
  return {
    name: `private ${player}`,
    look: view?.id,
    body: isOpen ? privatePart(view, player, picks, (chosen) => change({ picks: chosen })) : cover,
    dock: [
      el("p.why", { key: "why" }, isOpen && whyNot(view, picks.length)),
      el("div.row", { key: "row" },
        looked && view?.back ? el("button", { key: "back", onClick: () => answer(BACK) }, t("back")) : el("button", { key: "later", onClick: later }, t("not_now")),
        el(`button.held.${looked ? "" : "main"}`, { key: "hold", ...hold }, t("hold_to_see")),
        (busy || kept) && el("button", { key: "keep", onClick: () => (kept ? hide() : show({ kept: true })) }, t(kept ? "hide" : "keep_open")),
        el(looked ? "button.main" : "button", { key: "done", disabled: !looked || !view.counts.includes(picks.length), onClick: () => answer(picks) }, t("done"))),
    ],
  };
}
