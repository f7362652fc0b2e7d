// The middle of the table screen, and the seats beside it.
import { cardFace, picture } from "./art.js";
import { cardOf, el, listed, seatsWith, t } from "./common.js";
import { lesson } from "./lesson.js";
import { button } from "./moves.js";
import { ownBoxButton } from "./ownbox.js";
import { changeButton, mayChange, mayList, nameBox } from "./players.js";
import { own, page } from "./state.js";

export function seats(game) {
  function seat(one) {
    const { name, character, standing, answer, listening, computer, owed } = one;
    const place = game.suggestion && game.phase === "refuting" ? game.suggestion.order.indexOf(name) + 1 : 0;
    const isPast = standing && game.phase === "turn" && answer !== "showing";
    const part = answer && !isPast ? t(`seat_${answer}`) : place ? t("seat_to_answer", { place }) : "";
    const otherwise = computer ? t("seat_computer", { level: t(`level_${computer}`).toLowerCase() }) : character && cardOf(game, character).name;
    const spoke = game.speaker?.player === name;
    const correct = () => page.send("speaker", { line: game.speaker.line, player: name });
    return el(`li.seat.${standing}.${answer}`, { key: name },
      picture(character ?? "suspect", "suspect"),
      listening && el("i.listening", { role: "img", "aria-label": t("phone_is_listening") }, picture("microphone")),
      el("b", { "data-fit": 0.3 }, name),
      el("span", { "data-fit": 0.5 }, [standing && t(`seat_${standing}`), part || (owed && t(`seat_${owed}`))].filter(Boolean).join(" ") || ((computer || game.listing) && otherwise)),
      spoke && el("i.spoke", { role: "img", "aria-label": t("spoke_last") }),
      mayChange(game, one) ? changeButton(name, "change", "✎")
        : game.speaker && !spoke && !computer && el("button.was-me", { "aria-label": t("it_was_who_spoke", { player: name }), onClick: correct }));
  }
  const speaker = game.speaker && !game.listing && el("p.speaker", {},
    el("b", {}, t("spoke", { player: game.speaker.player ?? t("someone") })), t("wrong_speaker"));
  return el("div.people", {}, el(`ol.seats.${game.seats.length > 6 ? "many" : ""}`, {}, game.seats.map(seat)), speaker);
}

function outcome(game) {
  const showed = seatsWith(game, "answer", "showed");
  if (game.suggestion.unrefuted) return t("nobody_can_answer");
  return showed.length ? t(showed.length > 1 ? "showed_cards" : "showed_a_card", { players: listed(showed) }) : "";
}

function setUp(game) {
  const { moves } = own(game);
  const buttons = [moves.map(button), ownBoxButton(game)];
  const asked = moves.some((move) => move.main) && game.question && el("p.asked", {}, game.question.text.split(". ").at(-1));
  return (moves.length > 0 || mayList(game)) && el("main.answers", { key: "answers" },
    mayList(game) && nameBox(), asked, el(`div.moves.${moves.length > 4 || game.listing ? "many" : ""}`, {}, buttons));
}

export function stage(game) {
  const faces = (ids) => el("div.cards", { key: ids.join() }, ids.map((id) => cardFace(cardOf(game, id))));
  const title = (text) => el("h2", { "data-fit": 0.4 }, text);
  const result = (text) => el("p.result", { "data-fit": 0.35 }, text);
  const envelope = el("div.envelope", {}, el("span", {}, "?"));
  const { accusation, suggestion, wrong } = game;
  if (game.question?.page) return el("main.teaching", {}, lesson(game));
  if (game.phase === "setup") return setUp(game) || el("main", {}, envelope);
  if (game.envelope) return el(game.style === "plain" ? "main.opened" : "main.told", { key: "opened" }, title(t("envelope_held")), faces(game.envelope), game.style === "plain" ? envelope : result(""));
  if (accusation?.revealed?.length || (accusation?.revealed && !accusation.player)) {
    const card = (id) => (accusation.revealed.includes(id) ? el("div", { key: id }, cardFace(cardOf(game, id))) : el("div.unseen", { key: `${id}?` }, "?"));
    return el("main", { key: "revealing" }, title(t("envelope_holds")), el("div.cards", {}, accusation.cards.map(card)), result(""));
  }
  if (accusation) return el("main", {}, title(t("accuses", accusation)), faces(accusation.cards), result(""));
  if (game.phase === "last_round") return el("main", {}, envelope, result(t("last_round_how")));
  if (wrong) return el("main.wrong", {}, title(t("accusation_was")), faces(wrong.cards), result(t("wrong_and_out", wrong)));
  if (!suggestion) return el("main", {}, envelope);
  return el("main", {}, title(t(game.phase === "turn" ? "suggested" : "suggests", suggestion)), faces(suggestion.cards), result(outcome(game)));
}
