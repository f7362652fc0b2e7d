// What is half done on this screen, and how it reaches the host.
import { MAY_BE_LOST, UNREACHABLE, follow, post } from "./connection.js";

const PROBLEM_MS = 10000;
const ECHO_MS = 1500;
const NO_NOTES = { marks: {} };
const FRESH = { tab: "play", returnTo: null, sheet: null, form: null, draft: null, cell: null, hint: null, notes: NO_NOTES };

export const local = { ...FRESH, pen: "no", problem: "", sending: false };
let game, redraw, reconnect, lastCall, problemTimer, echoTimer, options;
let notesSent = Promise.resolve();

// Notes are shown at once, over what the host last sent.
function withNotes() {
  const { marks, ...others } = local.notes;
  return game.me ? { ...game, me: { ...game.me, ...others, marks: { ...game.me.marks, ...marks } } } : game;
}

// Returns whether the host has done what it was sent.
function report({ problem, waits }) {
  clearTimeout(problemTimer);
  if (problem === UNREACHABLE) reconnect(); // it stands until the host's next word
  else if (problem) problemTimer = setTimeout(() => page.set({ problem: "" }), PROBLEM_MS);
  page.set({ problem, sending: false });
  return !problem && !waits;
}

export const page = {
  set(changes, how) {
    Object.assign(local, changes);
    if (game) redraw(withNotes(), how);
  },

  async send(path, body) {
    page.set({ sending: true });
    return report(await post(path, body, options));
  },

  async command({ intent, slots = {}, timeless, at = timeless ? null : game.moment }) {
    // Judged first: by the time of the reply, the game may have given this player their tab back.
    const stays = local.tab === "play" || (timeless && intent !== "repeat" && !Object.keys(slots).length);
    const done = await page.send("command", { intent, slots, at });
    if (done) page.set({ sheet: null, tab: stays ? local.tab : "play" });
    return done;
  },

  async claim(seat, wrongPhone = false) {
    await page.send("claim", { seat, wrong_phone: wrongPhone });
    if (local.problem) page.set({ sheet: null });
    else reconnect(); // with the cookie that it has just been given
  },

  // One at a time, so that a quick run of taps arrives in order.
  note(change) {
    const { cell, mark, ...others } = change;
    const notes = { ...local.notes, ...others, marks: { ...local.notes.marks, ...(cell && { [cell]: mark }) } };
    clearTimeout(echoTimer);
    page.set({ notes });
    notesSent = notesSent.then(async () => {
      const done = report(await post("note", change));
      if (local.notes === notes) echoTimer = setTimeout(() => page.set({ notes: NO_NOTES }), done ? ECHO_MS : 0);
    });
  },
};

// The part of the view that has this screen's buttons: a seat's, the laptop's, or a guest's.
export function own(game) {
  return game.me ?? game.laptop ?? game;
}

export function offered(game) {
  const { moves, more } = own(game);
  return [...moves, ...more.flatMap(([, group]) => group)];
}

// A call for this player brings Play to the front, and afterwards gives back the tab that they were on.
function followTheGame(before) {
  const { me } = game;
  const call = me?.mustAnswer ? game.moment : me?.views[0]?.id;
  const isAnotherGame = before && (before.deal !== game.deal || Boolean(before.book) !== Boolean(game.book));
  if (before && (before.me?.name !== me?.name || before.asksFor !== game.asksFor || (me && before.deal !== game.deal))) Object.assign(local, FRESH);
  else if (isAnotherGame) Object.assign(local, { sheet: null, form: null });
  if (local.form && !offered(game).some((move) => move.form === local.form.name)) local.form = null;
  if (call && call !== lastCall && (local.tab !== "play" || local.sheet)) {
    Object.assign(local, { returnTo: local.tab === "more" ? null : local.tab, tab: "play", sheet: null });
  } else if (!call && local.returnTo) {
    Object.assign(local, { tab: me.moves.some((move) => move.main) ? "play" : local.returnTo, returnTo: null });
  }
  const showsCards = (shown) => shown?.envelope || shown?.accusation?.revealed?.length;
  if (!me && game.accusation && !before?.accusation) local.sheet = null;
  if (showsCards(game) && !showsCards(before)) Object.assign(local, { tab: "play", sheet: null });
  lastCall = call;
}

// A screen that is `everyones` never acts for a seat that the same browser may hold.
export function start(draw, { everyones = false } = {}) {
  redraw = draw;
  options = everyones ? { credentials: "omit" } : {};
  reconnect = follow(everyones ? "events?public" : "events", (latest) => {
    const before = game;
    game = latest;
    followTheGame(before);
    if (local.problem === UNREACHABLE) report({ problem: MAY_BE_LOST });
    else page.set({});
  });
}
