// A phone: what it shows at each moment. A screen is a body that scrolls, over buttons that never move.
import { cardFace } from "./art.js";
import { bookLook, caseBook } from "./book.js";
import { captionLines, cardOf, cleared, draw, el, headline, steady, t, timeLeft } from "./common.js";
import { post } from "./connection.js";
import { hand, privateView } from "./hand.js";
import { lesson } from "./lesson.js";
import { microphoneBar, microphoneOffer, microphoneSheet } from "./microphone.js";
import { confirmation, form, log, more, sheet } from "./moves.js";
import { notebook } from "./notebook.js";
import { rulesButton } from "./rules.js";
import { awaitingConsent, buttons, inheritedNotes, playersToChange, seatChooser, seatSheet } from "./seats.js";
import { local, page, start } from "./state.js";

const book = (game) => ({ look: bookLook(game), body: [el("p.faint", {}, t("tap_to_mend")), caseBook(game)] });
const TABS = { play, hand, notebook, case_book: book, log: (game) => ({ body: log(game) }), more };
let captionInFull = null;

function play(game) {
  const cards = game.envelope ?? (game.accusation?.revealed?.length > 0 && game.accusation.revealed);
  const solution = cards && [el("h2", {}, t("envelope_held")),
    el("div.cards.solution", {}, cards.map((id) => cardFace(cardOf(game, id))))];
  const advice = game.me.advice && !game.onShow.join(" ").includes(game.me.advice) && el("p.advice", {}, game.me.advice);
  return {
    look: [game.moment, game.me.moves],
    withCaption: !game.envelope,
    body: [timeLeft(game), !game.envelope && cleared(game), lesson(game), advice, solution, game.recap && el("a", { href: "recap" }, t("read_the_recap")), playersToChange(game)],
    dock: buttons(game),
  };
}

function tabs(game) {
  const lacking = [...(game.me && game.deal ? [] : ["hand", "notebook"]), ...(game.book ? [] : ["case_book"]), ...(game.me || game.more.length || game.cards.length ? [] : ["more"])];
  return Object.keys(TABS).filter((tab) => !lacking.includes(tab));
}

function screen(game) {
  const { me } = game;
  if (!tabs(game).includes(local.tab)) local.tab = "play";
  if (game.asksFor) return awaitingConsent(game);
  if (me?.confirming) return confirmation(game);
  const opened = sheet(game);
  if (opened) return opened;
  if (me?.inherited) return inheritedNotes(game);
  if (local.tab !== "play") return TABS[local.tab](game);
  if (!me) return seatChooser(game);
  const isAsked = game.question && me.moves.some((move) => move.main) && me.views.every((view) => view.optional);
  if (me.mustAnswer || isAsked) return play(game);
  return me.views.length ? privateView(game, me.views[0]) : form(game) ?? play(game);
}

function navigation(game) {
  const { me } = game;
  const wanted = (tab) => (tab === "play" && me && (me.mustAnswer || me.views.length) ? "wanted" : "");
  const open = (tab) => page.set({ tab, returnTo: null, sheet: null, problem: "" }, { byChoice: true });
  return el("nav", {}, tabs(game).map((tab) =>
    el(`button.${wanted(tab)}`, { key: tab, "aria-current": String(tab === local.tab), onClick: () => open(tab) }, t(tab))));
}

// It keeps its height, so that nothing moves under a finger. A tap lays the whole of it over the page.
function strip(game) {
  const text = game.onShow.join();
  function toggle() {
    captionInFull = captionInFull === text ? null : text;
    page.set({});
  }
  return el("div.strip", { onClick: toggle },
    el(`div.caption.${captionInFull === text ? "full" : ""}`, { key: text, "data-fit": 0.8 }, captionLines({ ...game, unread: [] })));
}

// The seat is carried over from the plain page by a ticket, which works once.
if (location.hash) {
  await post("carry", { ticket: location.hash.slice(1) });
  history.replaceState(null, "", location.pathname);
  local.sheet = microphoneSheet;
}

start((game, how) => {
  const { me } = game;
  const { name = local.tab, look = "", body, dock, withCaption } = screen(game);
  document.body.classList.toggle("sending", local.sending);
  steady(JSON.stringify([me?.name, name, look]), how);
  draw([
    el("header", {},
      el("h1", { "data-fit": 0.4 }, headline(game)),
      me && el("button.whoami", { onClick: () => page.set({ sheet: seatSheet }) }, el("small", {}, t("you_are"), " "), el("span", {}, me.name))),
    !withCaption && strip(game),
    el("main", { key: name }, withCaption && el("div.caption", {}, captionLines(game)), name === "more" && rulesButton(game), body,
      ["play", "more"].includes(name) && microphoneOffer(game)),
    el("footer", {}, local.problem && el("p.problem", { role: "alert" }, local.problem), dock),
    microphoneBar(game),
    !me?.confirming && !game.asksFor && navigation(game),
  ]);
});
