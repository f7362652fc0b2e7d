// The buttons of a phone. Each sends a sentence, which the host hears as if this seat had said it.
import { cardOf, el } from "./common.js";

const KINDS = ["suspect", "weapon", "room"];

function sentenceBuilder(game, phone) {
  const { draft } = phone.local;
  const choose = (card) => phone.set({ draft: { ...phone.local.draft, [card.kind]: card.name } });
  function send() {
    const { verb, suspect, weapon, room } = phone.local.draft;
    phone.say(`${verb} ${suspect} with the ${weapon} in the ${room}`);
  }
  return [
    el("h2", {}, `${draft.verb}…`),
    KINDS.map((kind) => el("div.choices", { role: "group", "aria-label": kind },
      game.cards.filter((card) => card.kind === kind).map((card) =>
        el("button", { "aria-pressed": String(draft[kind] === card.name), onclick: () => choose(card) }, card.name)))),
    el("div.row", {},
      el("button", { onclick: () => phone.set({ draft: null }) }, "Back"),
      el("button.main", { disabled: !KINDS.every((kind) => draft[kind]), onclick: send }, "Say it")),
  ];
}

function likelyMoves(game, say, start) {
  const { me, question, suggestion, phase } = game;
  const seat = game.seats.find((one) => one.name === me.name);
  if (question && [null, me.name].includes(question.seat)) {
    return question.options.length ? question.options.map((option) => say(option, true)) : [say("Cancel that")];
  }
  if (phase === "setup") return [!me.views.length && say("Start again")];
  if (phase === "paused") return [say("Resume the game", true)];
  if (phase === "over") {
    return [say("What happened?", true), say("Play again"),
      seat.standing === "winner" && say("The envelope says I was wrong"),
      seat.standing === "out" && say("The envelope says I was right")];
  }
  const playing = !["out", "left"].includes(seat.standing);
  const asking = phase === "refuting" && suggestion.player === me.name;
  const reports = game.deal === "draw";
  return [
    seat.answer === "answering" && [say("I have none of those", true), say("I can show a card", true)],
    asking && reports && [suggestion.order.map((name) => say(`${name} showed me a card`)), say("Nobody showed a card")],
    asking && start("No,", "Correct my suggestion", false, suggestion.cards),
    playing && phase !== "checking" && start("I suggest", "Suggest…", phase === "turn" && seat.standing === "turn"),
    playing && start("I accuse", "Accuse…"),
    seat.standing === "turn" && say("End my turn"),
    seat.standing === "out" && game.deal !== "digital" && say("The envelope says I was right"),
  ];
}

function otherMoves(game, phone, say) {
  const name = game.me.name;
  const menu = (label, options, sentence) => el("select",
    { "aria-label": label, onchange: (event) => { phone.say(sentence(event.target.value)); event.target.value = ""; } },
    el("option", { value: "" }, label), options.map((option) => el("option", { value: option }, option)));
  const rooms = game.cards.filter((card) => card.kind === "room").map((card) => card.name);
  function type() {
    const text = prompt("Type anything that you could say");
    if (text) phone.say(text);
  }
  return [
    ["Take that back", "Say that again", "Whose turn is it?", "What was the last suggestion?", "Who is still in?",
      "Roll the dice", `It's ${name}'s turn`, "Wait, I do have one", "I rolled a magnifying glass",
      "Pause the game", "Louder", "Quieter", "Slower", "Faster", `Put ${name} back in`,
      `${name} is leaving the game`, "Play again"].map((text) => say(text)),
    menu("How do I…", ["move", "suggest", "accuse", "win"], (topic) => `How do I ${topic}?`),
    menu("A card is revealed…", game.cards.map((card) => card.name), (card) => `The ${card} is revealed`),
    menu("I enter a room…", rooms, (room) => `I enter the ${room}`),
    menu("Free a seat…", game.seats.filter((seat) => seat.phone).map((seat) => seat.name), (who) => `Free ${who}'s seat`),
    el("button", { onclick: type }, "Type a sentence…"),
  ];
}

export function moves(game, phone) {
  if (phone.local.draft) return sentenceBuilder(game, phone);
  const button = (label, main, onclick) => el(main ? "button.main" : "button", { onclick }, label);
  const say = (text, main) => button(text, main, () => phone.say(text));
  const chosen = (ids) => Object.fromEntries(ids.map((id, place) => [KINDS[place], cardOf(game, id).name]));
  const start = (verb, label, main, ids = []) => button(label, main, () => phone.set({ draft: { verb, ...chosen(ids) } }));
  const toggle = () => phone.set({ more: !phone.local.more });
  return [
    el("div.moves", {}, likelyMoves(game, say, start)),
    game.phase !== "setup" && el("button.more", { "aria-expanded": String(!!phone.local.more), onclick: toggle }, "More"),
    phone.local.more && el("div.choices", {}, otherMoves(game, phone, say)),
  ];
}
