// The case book: the record as numbered turns. A tap on any part of one opens it, to be put right.
import { KINDS, cardOf, choice, el, listed, namesOf, t } from "./common.js";
import { asking, back, button, cardChoices, close } from "./moves.js";
import { local, offered, page } from "./state.js";

const ABOUT_A_VERDICT = ["was_right", "was_wrong", "reinstate", "correct_player"];
const BLANK = { cards: [null, null, null], answers: {} };

function open(turn, part, how = "change") {
  const { player, cards, answers } = (how === "change" && turn.suggestion) || { ...BLANK, player: how === "change" ? turn.player : null };
  page.set({ sheet: editor, problem: "", draft: { how, turn: turn.number, mark: turn.mark, player, cards, answers } });
  document.querySelector(`[data-part="${part}"]`)?.scrollIntoView({ block: "nearest" });
}

function clashes(game) {
  const own = game.me?.notebook?.clashes ?? [];
  return game.book.turns.filter((turn) => turn.clashes || own.includes(turn.number)).map((turn) => turn.number);
}

// Nobody is asked once a card has been shown, so the answers after it are not missing.
function answerParts(game, turn, part) {
  const { order, answers } = turn.suggestion;
  const names = (answer) => order.filter((player) => answers[player] === answer);
  const asked = turn.everyoneShows ? order : order.slice(0, order.indexOf(names(true).at(-1)));
  const missing = order.filter((player) => !(player in answers) && (asked.includes(player) || !names(true).length));
  const unknown = names(true).length ? t("did_they_pass", { players: listed(missing) }) : t("who_showed");
  return [
    names(false).length > 0 && part("answers", missing.length || names(true).length ? t("passed", { players: listed(names(false)) }) : t("nobody_could")),
    missing.length > 0 && (turn.now ? part("answers.open", t("being_answered")) : part("answers.unknown", unknown)),
    names(true).length > 0 && part("answers.showed", t("showed", { players: listed(names(true)) })),
  ];
}

function verdictSheet(player) {
  return (game) => {
    const moves = offered(game).filter((move) => ABOUT_A_VERDICT.includes(move.intent));
    return {
      name: "verdict",
      body: el("section.asking", {}, el("p", {}, t("about_a_verdict")), moves.length ? moves.map(button) : el("p", {}, t("say_about_a_verdict", { player }))),
      dock: back(),
    };
  };
}

function row(game, turn, isClash) {
  const part = (name, text) => el(`button.${name}`, { onClick: () => open(turn, name.split(".")[0]) }, text);
  const card = (id, place) => (id ? part(KINDS[place], cardOf(game, id).short) : part(`${KINDS[place]}.unknown`, t("which_card", { kind: game.kinds[`${KINDS[place]}_kind`] })));
  const { suggestion, verdicts } = turn;
  const verdict = ({ player, cards, correct }) => el(`button.verdict.${correct ? "right" : ""}`, { onClick: () => page.set({ sheet: verdictSheet(player) }) },
    t(correct ? "accused_rightly" : "accused_wrongly", { player, cards: namesOf(game, cards) }));
  return el(`li.${isClash ? "clash" : ""}.${turn.now ? "now" : ""}`, { key: turn.number, "data-turn": turn.number },
    el("button.number", { "aria-label": t("turn", turn), onClick: () => open(turn) }, turn.number),
    el("div", {},
      (suggestion || !verdicts.length) && el("p", {},
        suggestion && !suggestion.player ? part("who.unknown", t("who")) : part("who", turn.player),
        suggestion ? suggestion.cards.map(card) : part("suspect.empty", t(turn.now ? "is_playing" : "no_suggestion"))),
      suggestion && el("p", {}, answerParts(game, turn, part)),
      turn.cleared.length > 0 && el("p.move", {}, t("cleared_by_a_witness", { cards: namesOf(game, turn.cleared) })),
      turn.move && el("p.move", {}, turn.move),
      verdicts.map(verdict)));
}

function placeOfAMissedTurn(game) {
  const before = (turn) => el("button", { key: turn.number, onClick: () => open(turn, "who", "insert") }, t("before_turn", turn));
  return game.book && {
    name: "missed",
    body: [el("h2", {}, t("where_missed")), el("div.choices.wide", {}, game.book.turns.slice().reverse().map(before))],
    dock: back(),
  };
}

export function caseBook(game) {
  const turns = clashes(game);
  const show = (number) => el("button", { onClick: () => document.querySelector(`[data-turn="${number}"]`).scrollIntoView({ block: "nearest" }) }, number);
  return el("section.book", {},
    turns.length > 0 && el("p.clashes", { role: "status" }, t(game.book.turns.some((turn) => turn.clashes) ? "these_clash" : "clash_with_notes"), " ", turns.map(show)),
    game.book.lastRound.map((own) => el("p.last", {}, t(own.right === null ? "last_accused" : "last_accused_right", { ...own, cards: namesOf(game, own.cards) }))),
    el("ol", {}, game.book.turns.slice().reverse().map((turn) => row(game, turn, turns.includes(turn.number)))),
    game.book.canAdd && el("button.missed", { onClick: () => page.set({ sheet: placeOfAMissedTurn }) }, t("add_missed_turn")));
}

// What the book's buttons would now mean.
export function bookLook(game) {
  return [game.book.turns.map(({ mark }) => mark), clashes(game)];
}

function answerRows(game, turn, draft, change) {
  const names = game.seats.map(({ name }) => name), place = names.indexOf(draft.player);
  const answerers = draft.how === "insert" ? turn.present : turn.answerers;
  const order = [...names.slice(place + 1), ...names.slice(0, Math.max(place, 0))].filter((player) => answerers.includes(player));
  function answer(player, showed) {
    const answers = { ...draft.answers, [player]: showed };
    // Only the first who can shows a card, unless one who passed has since found one.
    if (showed && !turn.everyoneShows && draft.player) {
      for (const other of order.slice(0, order.indexOf(player))) answers[other] = false;
      for (const other of order.slice(order.indexOf(player) + 1)) if (draft.answers[player] !== false) delete answers[other];
    }
    change({ answers });
  }
  const options = [[false, t("had_none")], [true, t("showed_one")], [undefined, t("not_known")]];
  return el("div.answer-rows", { "data-part": "answers" }, order.map((player) =>
    el("div.choices", { key: player, role: "group", "aria-label": t("answer_of", { player }) }, el("span", {}, player),
      options.map(([showed, label]) => choice(label, draft.answers[player] === showed, () => answer(player, showed))))));
}

function editor(game) {
  const { draft } = local;
  const turn = game.book?.turns.find(({ number }) => number === draft.turn);
  if (!turn) return null;
  const isNew = draft.how === "insert";
  const fixed = !isNew && turn.fixed;
  const named = fixed && turn.suggestion?.cards.filter(Boolean).map((id) => cardOf(game, id).short).join(", ");
  const title = [t(isNew ? "missed_before" : "turn", turn), named].filter(Boolean).join(": ");
  if (turn.mark !== draft.mark && !local.sending) return asking(title, t("turn_has_changed"), [t("open_again"), () => open(turn, "who", draft.how)]);
  if (fixed && !(turn.suggestion && turn.answerers.length)) return asking(title, t(fixed));
  const change = (fields) => page.set({ draft: { ...local.draft, ...fields } });
  const choose = (place) => (id) => change({ cards: draft.cards.map((card, at) => (at === place ? id : card)) });
  async function send(fields) {
    const { [draft.player]: _, ...answers } = draft.answers;
    if (await page.send("mend", { ...draft, answers, ...fields })) close();
  }
  const people = game.seats.filter(({ name }) => turn.present.includes(name) || name === draft.player);
  const unknown = (chosen, onClick) => choice(t("not_known"), !chosen, onClick);
  const { suggestion } = turn;
  const summary = ({ player, cards, answers }) => JSON.stringify([player, cards, game.seats.map(({ name }) => answers[name])]);
  const isReady = isNew ? draft.player : summary(draft) !== summary(suggestion ?? { ...BLANK, player: turn.player });
  return {
    name: `${draft.how} ${turn.number}`,
    body: el("section.editing.turn", {},
      el("h2", {}, title),
      fixed ? el("p", {}, t(fixed)) : el("div.asked-for", {},
        el("div.choices", { role: "group", "aria-label": t("who_suggested"), "data-part": "who" },
          people.map(({ name }) => choice(name, draft.player === name, () => change({ player: name }))),
          !isNew && unknown(draft.player, () => change({ player: null }))),
        KINDS.map((kind, place) => cardChoices(game, kind, draft.cards[place], choose(place), unknown(draft.cards[place], () => choose(place)(null))))),
      (draft.player || !isNew) && answerRows(game, turn, draft, change)),
    dock: el("div.row", {},
      back(),
      suggestion && !isNew && !fixed && el("button", { onClick: () => page.set({ sheet: striking }) }, t("strike")),
      el("button.main", { disabled: !isReady, onClick: () => send({}) }, t(isNew && !draft.player ? "choose_who" : "save"))),
  };
}

function striking(game) {
  const { turn, mark } = local.draft;
  const strike = async () => (await page.send("mend", { how: "strike", turn, mark })) && close();
  return game.book && asking(t("sure_strike", { number: turn }), "", [t("strike_it"), strike]);
}
