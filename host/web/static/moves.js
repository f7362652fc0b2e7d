// The buttons of a phone. Each sends a command of grammars/en/taps.yaml, for this seat.
import { el } from "./common.js";

const KINDS = ["suspect", "weapon", "room"];
const HEADINGS = { suggest: "I suggest…", accuse: "I accuse…", correct: "No,…" };

function cardChooser(game, phone) {
  const { draft } = phone.local;
  const choose = (card) => phone.set({ draft: { ...phone.local.draft, [card.kind]: card.id } });
  function send() {
    const { intent, ...slots } = phone.local.draft;
    phone.command(intent, slots);
  }
  return [
    el("h2", {}, HEADINGS[draft.intent]),
    KINDS.map((kind) => el("div.choices", { role: "group", "aria-label": kind },
      game.cards.filter((card) => card.kind === kind).map((card) =>
        el("button", { "aria-pressed": String(draft[kind] === card.id), onclick: () => choose(card) }, card.name)))),
    el("div.row", {},
      el("button", { onclick: () => phone.set({ draft: null }) }, "Back"),
      el("button.main", { disabled: !KINDS.every((kind) => draft[kind]), onclick: send }, "Say it")),
  ];
}

function likelyMoves(game, { tap, main, start }) {
  const { me, question, suggestion, accusation, phase } = game;
  const seat = game.seats.find((one) => one.name === me.name);
  if (accusation?.others.includes(me.name)) return [tap("That was my accusation", "correct_player", { player: me.name })];
  if (question && [null, me.name].includes(question.seat)) {
    const answers = question.answers.map(({ label, intent, slots }) => main(label, intent, slots));
    return answers.length ? answers : [tap("Cancel that", "cancel")];
  }
  if (phase === "setup") return [!me.views.length && tap("Start again", "start_over")];
  if (phase === "paused") return [main("Resume the game", "resume")];
  const wasRight = tap("The envelope says I was right", "was_right");
  if (phase === "over") {
    return [main("What happened?", "recap"), tap("Play again", "play_again"),
      seat.standing === "winner" && tap("The envelope says I was wrong", "was_wrong"),
      seat.standing === "out" && wasRight];
  }
  const playing = !["out", "left"].includes(seat.standing);
  const asking = phase === "refuting" && suggestion.player === me.name;
  const reports = game.deal === "draw";
  return [
    seat.answer === "answering" && [main("I have none of those", "pass"), main("I can show a card", "show")],
    asking && reports && [suggestion.order.map((player) => tap(`${player} showed me a card`, "showed", { player })),
      tap("Nobody showed a card", "nobody")],
    asking && start("Correct my suggestion", "correct", false, suggestion.cards),
    playing && phase !== "checking" && start("Suggest…", "suggest", phase === "turn" && seat.standing === "turn"),
    playing && start("Accuse…", "accuse"),
    seat.standing === "turn" && tap("End my turn", "end_turn"),
    seat.standing === "out" && game.deal !== "digital" && wasRight,
  ];
}

function otherMoves(game, phone, { tap }) {
  const player = game.me.name;
  const menu = (label, intent, slot, options) => el("select",
    { "aria-label": label, onchange: (event) => { phone.command(intent, { [slot]: event.target.value }); event.target.value = ""; } },
    el("option", { value: "" }, label), options.map(({ name, id = name }) => el("option", { value: id }, name)));
  function type() {
    const text = prompt("Type anything that you could say");
    if (text) phone.move("say", { text });
  }
  return [
    [["Take that back", "undo"], ["Say that again", "repeat"], ["Whose turn is it?", "whose_turn"],
      ["What was the last suggestion?", "last_suggestion"], ["Who is still in?", "who_is_in"], ["Roll the dice", "roll"],
      [`It's ${player}'s turn`, "turn_of", { player }], ["Wait, I do have one", "had_one"],
      ["I rolled a magnifying glass", "glass"], ["Pause the game", "pause"], ["Louder", "louder"], ["Quieter", "quieter"],
      ["Slower", "slower"], ["Faster", "faster"], [`Put ${player} back in`, "reinstate", { player }],
      [`${player} is leaving the game`, "leave"], ["Play again", "play_again"]].map((button) => tap(...button)),
    menu("How do I…", "rule", "topic", ["move", "suggest", "accuse", "win"].map((name) => ({ name }))),
    menu("A card is revealed…", "reveal", "card", game.cards),
    menu("I enter a room…", "enter", "room", game.cards.filter((card) => card.kind === "room")),
    menu("Free a seat…", "free_seat", "player", game.seats.filter((seat) => seat.phone)),
    game.judged && menu("That accusation was made by…", "correct_player", "player",
      game.seats.filter(({ name }) => name !== game.judged && [game.judged, name].includes(player))),
    el("button", { onclick: type }, "Type a sentence…"),
  ];
}

export function moves(game, phone) {
  if (phone.local.draft) return cardChooser(game, phone);
  const button = (label, main, onclick) => el(main ? "button.main" : "button", { onclick }, label);
  const chosen = (ids) => Object.fromEntries(ids.map((id, place) => [KINDS[place], id]));
  const buttons = {
    tap: (label, ...command) => button(label, false, () => phone.command(...command)),
    main: (label, ...command) => button(label, true, () => phone.command(...command)),
    start: (label, intent, main, ids = []) => button(label, main, () => phone.set({ draft: { intent, ...chosen(ids) } })),
  };
  const toggle = () => phone.set({ more: !phone.local.more });
  return [
    el("div.moves", {}, likelyMoves(game, buttons)),
    game.phase !== "setup" && el("button.more", { "aria-expanded": String(!!phone.local.more), onclick: toggle }, "More"),
    phone.local.more && el("div.choices", {}, otherMoves(game, phone, buttons)),
  ];
}
