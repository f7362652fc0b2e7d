// The table screen: only what everyone may see.
import { cardFace, picture } from "./art.js";
import { cardOf, draw, el, headline, nameForm, seatsWith, steady } from "./common.js";
import { MAY_BE_LOST, UNREACHABLE, follow, post } from "./connection.js";

const STANDINGS = { turn: "▶ Turn", winner: "★ Winner", out: "✕ Out", left: "Has left" };
const ANSWERS = { answering: "? Answers", passed: "– Has none", showing: "… Picking", showed: "✓ Showed one" };
let game, chosenAddress, problem = "";

async function send(path, body) {
  ({ problem } = await post(path, body, { credentials: "omit" }));
  if (problem === UNREACHABLE) reconnect();
  render();
  return !problem;
}

function seat({ name, character, standing, answer, listening, computer }) {
  const place = game.suggestion && game.phase === "refuting" ? game.suggestion.order.indexOf(name) + 1 : 0;
  const part = ANSWERS[answer] ?? (place ? `No. ${place} to answer` : "");
  const spoke = game.speaker?.player === name;
  const correct = () => send("speaker", { line: game.speaker.line, player: name });
  return el(`li.seat.${standing}.${answer}`, { key: name },
    picture(character ?? "suspect", "suspect"),
    listening && el("i.listening", { role: "img", "aria-label": "This phone is listening" }, picture("microphone")),
    el("b", { "data-fit": 0.35 }, name),
    el("span", { "data-fit": 0.6 }, [STANDINGS[standing], part].filter(Boolean).join(" ") || (computer && `Computer, ${computer}`)),
    spoke && el("i.spoke", { role: "img", "aria-label": "Spoke last" }),
    game.speaker && !spoke && !computer && el("button.was-me", { "aria-label": `It was ${name} who spoke`, onClick: correct }));
}

function outcome() {
  const showed = seatsWith(game, "answer", "showed");
  if (game.suggestion.unrefuted) return "Nobody can answer";
  return showed.length ? `${new Intl.ListFormat("en-GB").format(showed)} showed ${showed.length > 1 ? "cards" : "a card"}` : "";
}

function stage() {
  const faces = (ids) => el("div.cards", { key: ids.join() }, ids.map((id) => cardFace(cardOf(game, id))));
  const title = (text) => el("h2", { "data-fit": 0.4 }, text);
  const result = (text) => el("p.result", { "data-fit": 0.35 }, text);
  const envelope = el("div.envelope", {}, el("span", {}, "?"));
  const { accusation, suggestion, wrong } = game;
  const answers = game.moves.filter((move) => !move.menu);
  if (!game.dealt && (answers.length || game.listing)) {
    const answer = ({ label, intent, slots }) => el("button", { onClick: () => send("command", { intent, slots, at: game.moment }) }, label);
    const back = game.more.flatMap(([, moves]) => moves).find((move) => move.intent === "undo");
    return el("main.answers", { key: "answers" }, game.listing && nameForm((name) => send("add", { name })), answers.map(answer), back && answer(back));
  }
  if (game.envelope) return el(game.style === "plain" ? "main.opened" : "main.told", { key: "opened" }, title("The envelope held"), faces(game.envelope), game.style === "plain" ? envelope : result(""));
  if (accusation?.revealed?.length) {
    const card = (id) => (accusation.revealed.includes(id) ? el("div", { key: id }, cardFace(cardOf(game, id))) : el("div.unseen", { key: `${id}?` }, "?"));
    return el("main", { key: "revealing" }, title("The envelope holds"), el("div.cards", {}, accusation.cards.map(card)), result(""));
  }
  if (accusation) return el("main", {}, title(`${accusation.player} accuses`), faces(accusation.cards), result(""));
  if (wrong) return el("main.wrong", {}, title("The accusation was"), faces(wrong.cards), result(`Wrong! ${wrong.player} is out`));
  if (!suggestion) return el("main", {}, envelope);
  const verb = game.phase === "turn" ? "suggested" : "suggests";
  return el("main", {}, title(`${suggestion.player} ${verb}`), faces(suggestion.cards), result(outcome()));
}

function speaker() {
  return game.speaker && el("p.speaker", {}, el("b", {}, `${game.speaker.player ?? "Someone"} spoke`), " Wrong? Tap who it was.");
}

function joining() {
  const shown = game.addresses.includes(chosenAddress) ? chosenAddress : game.addresses[0];
  const other = (address) => el("button", { onClick: () => { chosenAddress = address; render(); } }, address);
  return el("figure.join", {},
    el("img", { src: `join.svg?address=${shown}`, alt: "Join code" }),
    "Scan to take a seat",
    game.addresses.length > 1 && el("p", {}, "No luck? Try ", game.addresses.filter((address) => address !== shown).map(other)));
}

function side() {
  const faceUp = game.faceUp.map((id) => cardOf(game, id).name).join(", ");
  const earlier = game.captions.filter((caption, place) => place < game.captions.length - game.onShow.length || !game.onShow.includes(caption));
  return el("aside", {},
    joining(),
    speaker(),
    faceUp && el("p", {}, `Face up: ${faceUp}`),
    el("h2", {}, "Earlier"),
    el("ol.log", {}, earlier.reverse().map((caption) => el("li", {}, caption))));
}

function render() {
  steady(game.moment);
  draw([
    el("h1", { "data-fit": 0.3 }, headline(game)),
    el(`ol.seats.${game.seats.length > 6 ? "many" : ""}`, {}, game.seats.map(seat)),
    stage(),
    side(),
    el("div.caption", { "data-fit": 0.3 }, [...game.onShow, problem].map((line) => line && el("p", {}, line)), game.waiting && el("p.waiting", {}, game.waiting)),
    el("ul.can-say", { "data-fit": 0.5 }, el("li", {}, "Say"), game.canSay.map((phrase) => el("li", {}, `“${phrase}”`))),
  ]);
}

const reconnect = follow("events?public", (latest) => {
  game = latest;
  problem = problem === UNREACHABLE ? MAY_BE_LOST : "";
  render();
});
addEventListener("resize", () => game && render());
