// The table screen: only what everyone may see.
import { cardFace, picture } from "./art.js";
import { cardOf, draw, el, follow, headline } from "./common.js";

const LABELS = {
  turn: "▶ Turn", winner: "★ Winner", out: "✕ Out", left: "Left",
  answering: "? Answers now", passed: "– Has none", showed: "✓ Showed one",
};

function seat(game, { name, character, standing, answer }) {
  const place = game.suggestion && game.phase === "refuting" ? game.suggestion.order.indexOf(name) + 1 : 0;
  const labels = [LABELS[standing], LABELS[answer] ?? (place ? `No. ${place} to answer` : "")].filter(Boolean);
  return el(`li.seat.${standing}.${answer}`, {},
    picture(character ?? "suspect", "suspect"),
    el("div", {}, el("b", {}, labels.length > 1 ? `${labels[0][0]} ${name}` : name), el("span", {}, labels.at(-1))));
}

function stage(game) {
  const faces = (ids) => el("div.cards", {}, ids.map((id) => cardFace(cardOf(game, id))));
  const envelope = el("div.envelope", {}, el("span", {}, "?"));
  if (game.envelope) return el("main.opened", {}, el("h2", {}, "The envelope held"), faces(game.envelope), envelope);
  const { accusation } = game;
  if (accusation) return el("main", {}, el("h2", {}, `${accusation.player} accuses`), faces(accusation.cards));
  if (!game.suggestion) return el("main", {}, envelope);
  const verb = game.phase === "turn" ? "suggested" : "suggests";
  return el("main", {}, el("h2", {}, `${game.suggestion.player} ${verb}`), faces(game.suggestion.cards));
}

function side(game) {
  const seatsFree = game.phase !== "over" && !(game.seats.length && game.seats.every((seat) => seat.phone));
  const faceUp = game.faceUp.map((id) => cardOf(game, id).name).join(", ");
  return el("aside", {},
    seatsFree && el("figure.join", {}, el("img", { src: "join.svg", alt: "Join code" }), "Scan to take a seat"),
    faceUp && el("p", {}, `Face up: ${faceUp}`),
    el("h2", {}, "Earlier"),
    el("ol.log", {}, game.captions.slice(0, -1).reverse().map((caption) => el("li", {}, caption))));
}

follow("events?public", (game) => {
  const caption = game.captions.at(-1) ?? "";
  draw([
    el("h1", {}, headline(game)),
    el(`ol.seats.${game.seats.length > 6 ? "many" : ""}`, {}, game.seats.map((one) => seat(game, one))),
    stage(game),
    side(game),
    el(`p.caption.${caption.length > 130 ? "long" : ""}`, {}, caption),
    el("ul.can-say", {}, el("li", {}, "Say"), game.canSay.map((phrase) => el("li", {}, `“${phrase}”`))),
  ]);
});
