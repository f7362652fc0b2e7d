// The buttons that the host offers, the question that it asks before a costly one, and the form for three cards.
import { KINDS, choice, el, listed, t } from "./common.js";
import { local, offered, own, page } from "./state.js";

export const close = () => page.set({ sheet: null, problem: "" });
export const back = () => el("button", { key: "back", onClick: close }, t("back"));

// A sheet stands over the rest for as long as its function has something to show.
export function sheet(game) {
  const shown = local.sheet?.(game);
  if (!shown) local.sheet = null;
  return shown;
}

// Going on is not where the finger has just been, so no run of taps on one spot gets past it.
export function asking(question, detail, ...answers) {
  return {
    name: question,
    body: el("section.asking", {}, el("h2", {}, question), detail && el("p", {}, detail),
      answers.map(([label, onClick]) => el("button.grave", { onClick }, label))),
    dock: el("button.main", { onClick: close }, t("back")),
  };
}

export function confirmation(game) {
  const { text, at } = own(game).confirming;
  const no = () => page.send("command", { intent: "no", at }).then(close);
  return { ...asking(text, "", [t("answer_yes"), () => page.command({ intent: "yes", at })]), dock: el("button.main", { onClick: no }, t("back")) };
}

function whileOffered(move, show) {
  const same = (other) => other.label === move.label && other.intent === move.intent;
  page.set({ sheet: (game) => ((now) => now && show(now))(offered(game).find(same)) });
}

function openForm(move) {
  page.set({ form: { name: move.form, cards: {} }, tab: "play", sheet: null });
  if (move.intent === "correct") page.command({ intent: "correcting", timeless: true });
}

function menu(move) {
  const [slot, options] = move.menu;
  const choose = (value) => page.command({ ...move, slots: { ...move.slots, [slot]: value } });
  return {
    name: move.label,
    body: [el("h2", {}, move.label),
      el("div.choices", {}, options.map(([value, label]) => el("button", { key: value, onClick: () => choose(value) }, label)))],
    dock: back(),
  };
}

export function button(move) {
  const act = () => (move.form ? openForm(move) : move.menu ? whileOffered(move, menu) : page.command(move));
  return el(move.main ? "button.main" : "button", { key: move.label, onClick: act }, move.label);
}

// It keeps what was typed until the host has taken it.
export function textBox(label, action, send, value) {
  async function submit(event) {
    event.preventDefault();
    const box = event.target.elements.text;
    const text = box.value.trim();
    if (!text || event.target.pending === text) return;
    event.target.pending = text;
    if ((await send(text)) && box.value.trim() === text && value === undefined) box.value = "";
    event.target.pending = null;
  }
  return el("form.row", { key: label, onSubmit: submit },
    el("input", { name: "text", "aria-label": label, placeholder: label, defaultValue: value, maxLength: 200, autocomplete: "off" }),
    el("button", {}, action));
}

export function sentenceBox() {
  const say = (text) => page.send("say", { text }).then((done) => (page.set({ tab: "play", sheet: null }), done));
  return textBox(t("type_anything"), t("say"), say);
}

export function log(game) {
  return el("ol.log", {}, game.captions.map((line) => el("li", {}, line)).reverse());
}

export function more(game) {
  const { me } = game;
  const groups = own(game).more;
  const others = me && !me.mayUndo.includes(me.name) && me.mayUndo.length > 0;
  const group = ([title, moves]) => el("details", { key: title, name: "more" },
    el("summary", {}, title), el("div.moves", {}, moves.map(button)));
  return {
    look: groups.map(([title, moves]) => [title, moves.map((move) => move.label)]),
    body: [groups.map(group),
      game.houseRules.length > 0 && el("p.faint", {}, t("house_rules_are", { rules: game.houseRules.join("; ") })),
      others && el("p.faint", {}, t("who_may_undo", { players: listed(me.mayUndo, "disjunction") })),
      me && sentenceBox()],
  };
}

export function cardChoices(game, kind, chosen, choose, ...others) {
  return el("div.choices", { role: "group", "aria-label": game.kinds[`${kind}_kind`], "data-part": kind },
    game.cards.filter((card) => card.kind === kind).map((card) => choice(card.name, chosen === card.id, () => choose(card.id))), others);
}

// Only what the player has changed is kept here, so the rest follows the game.
export function form(game) {
  const move = local.form && offered(game).find((one) => one.form === local.form.name);
  if (!move) return null;
  const slots = { ...move.slots, ...local.form.cards };
  const missing = KINDS.filter((kind) => !slots[kind]).map((kind) => game.kinds[`a_${kind}`]);
  const choose = (kind) => (id) => page.set({ form: { ...local.form, cards: { ...local.form.cards, [kind]: id } } });
  const leave = () => page.set({ form: null });
  const send = () => page.command({ ...move, slots }).then((done) => done && leave());
  function giveUp() {
    leave();
    if (move.intent === "correct") page.command({ intent: "as_it_was", timeless: true });
  }
  const cancel = move.intent === "correct" && own(game).moves.find((other) => other.intent === "cancel");
  return {
    name: move.form,
    body: [
      el("h2", {}, game.me ? t(`i_${move.intent}`) : move.label),
      KINDS.map((kind) => cardChoices(game, kind, slots[kind], choose(kind))),
    ],
    dock: [
      cancel ? button(cancel) : el("p.why", {}, missing.length ? t("choose", { cards: listed(missing) }) : t("ready")),
      el("div.row", {},
        el("button", { onClick: giveUp }, t("back")),
        el("button.main", { disabled: missing.length > 0, onClick: send }, t("say_it"))),
    ],
  };
}
