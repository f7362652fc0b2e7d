// The table screen: what everyone may see. In the laptop's own browser it also has every move, and the private pages.
import { bookLook, caseBook } from "./book.js";
import { captionLines, cardOf, cleared, draw, el, headline, steady, t, timeLeft } from "./common.js";
import { back, button, close, confirmation, form, log, more, sentenceBox, sheet } from "./moves.js";
import { passing, putOffButtons } from "./passing.js";
import { dealChoices } from "./players.js";
import { rulesButton } from "./rules.js";
import { seats, stage } from "./stage.js";
import { local, offered, own, page, start } from "./state.js";

const LEFT_OPEN_MS = 90000;
let chosenAddress, idle;
const isShared = (game) => game.addresses.length > 0;
const opens = (shown) => () => page.set({ sheet: shown });

function joinCode(game) {
  const shown = game.addresses.includes(chosenAddress) ? chosenAddress : game.addresses[0];
  const other = (address) => el("button", { onClick: () => { chosenAddress = address; page.set({}); } }, address);
  return el("figure.join", {},
    el("img", { src: `join.svg?address=${shown}`, alt: t("join_code") }),
    el("figcaption", {}, t("scan_for_a_seat"),
      game.addresses.length > 1 && el("p", {}, t("try_another_address"), " ", game.addresses.filter((address) => address !== shown).map(other))));
}

function phonesSheet(game) {
  const url = `${location.protocol}//${game.addresses[0]}:${location.port}/${location.pathname.split("/")[1]}/`;
  const stop = () => page.send("share", { wanted: false }).then(close);
  return {
    name: "phones",
    body: isShared(game) && el("section.joining", {}, joinCode(game), el("p", {}, t("addresses", { url })), el("p.faint", {}, t("allow_the_firewall"))),
    dock: el("div.row", {}, game.laptop?.canShare && el("button", { onClick: stop }, t("stop_phones")), back()),
  };
}

function phonesButton(game) {
  const share = async () => (await page.send("share", { wanted: true })) && page.set({ sheet: phonesSheet });
  if (isShared(game)) return el("button", { key: "phones", onClick: opens(phonesSheet) }, t("phones"));
  return game.laptop?.canShare && el("button", { key: "phones", onClick: share }, t("let_phones_join"));
}

function moreSheet(game) {
  const { look, body } = more(game);
  const said = el("details", { name: "more" }, el("summary", {}, t("what_was_said")), log(game));
  const notes = game.laptop?.notes.map((note) => el("p.faint", {}, note));
  return { name: "more", look, body: [body, said, notes], dock: el("div.row", {}, game.laptop && sentenceBox(), back()) };
}

function recapSheet(game) {
  return game.recap && { name: "recap", body: el("iframe", { src: "recap?framed", title: t("read_the_recap") }), dock: back() };
}

function side(game) {
  const faceUp = game.faceUp.map((id) => cardOf(game, id).name).join(", ");
  const seatIsFree = game.phase === "setup" || game.seats.some((seat) => !seat.phone && !seat.computer);
  return el(`aside.${game.book ? "playing" : ""}`, {},
    isShared(game) && seatIsFree && joinCode(game),
    (game.laptop || !game.deal) && offered(game).some((move) => move.intent === "use_deal") && dealChoices(game),
    timeLeft(game),
    faceUp && el("p", {}, t("face_up", { cards: faceUp })),
    cleared(game),
    game.book && [el("h2", {}, t("case_book"), el("small", {}, t("tap_to_mend"))), caseBook(game)]);
}

function bar(game) {
  const moves = game.phase === "setup" && !game.question?.page ? offered(game).filter((move) => move.intent === "undo") : own(game).moves;
  const recap = game.recap && el("button", { key: "recap", onClick: opens(recapSheet) }, t("read_the_recap"));
  const phrases = !game.laptop || game.laptop.hears ? [el("li", {}, t("say")), game.canSay.map((phrase) => el("li", {}, t("quoted", { phrase })))]
    : el("li", {}, t("laptop_not_listening"));
  const hints = el("ul.can-say", { key: "hints", "data-fit": 0.5 }, phrases);
  const buttons = [putOffButtons(), recap, moves.map(button)];
  const extras = [game.laptop && phonesButton(game), rulesButton(game), el("button", { key: "more", onClick: opens(moreSheet) }, t("more"))];
  return el(`footer.${game.laptop ? "laptop" : ""}`, {}, game.laptop ? [el("div.moves", { "data-fit": 0.5 }, buttons), hints] : [hints, buttons], el("div.extras", {}, extras));
}

start((game, how) => {
  const opened = (game.laptop?.confirming && confirmation(game)) || sheet(game) || form(game);
  const shown = passing(game, Boolean(opened)) || opened;
  document.body.classList.toggle("sending", local.sending);
  steady(JSON.stringify(shown ? [shown.name, shown.look] : [game.moment, own(game).moves, game.book && bookLook(game)]), how);
  const problem = local.problem && el("p.problem", { role: "alert" }, local.problem);
  draw([
    el("h1", { "data-fit": 0.3 }, headline(game)),
    shown ? el("div.over", { key: shown.name, role: "dialog" }, el("div.body", {}, shown.body), problem, el("div.dock", {}, shown.dock))
      : [seats(game), stage(game), side(game), bar(game)],
    el(`div.caption.${shown ? "low" : ""}`, { key: "caption", "data-fit": 0.3 }, captionLines(game), !shown && problem),
  ]);
}, { everyones: !location.pathname.endsWith("/laptop/") });

// It is everyone's screen, so what one player has opened and walked away from does not stay over the game.
const leave = () => local.sheet !== recapSheet && page.set({ sheet: null });
for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => {
  clearTimeout(idle);
  idle = setTimeout(leave, LEFT_OPEN_MS);
});
addEventListener("resize", () => page.set({}));
addEventListener("keydown", (event) => event.key === "Escape" && page.set({ sheet: null }));
