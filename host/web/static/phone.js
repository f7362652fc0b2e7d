// A phone: take a seat, see your own cards, and tap what you could say.
import { cardFace, picture } from "./art.js";
import { cardOf, draw, el, follow, headline } from "./common.js";
import { moves } from "./moves.js";
import { notebook } from "./notebook.js";

let game;
// What is half done on this phone. The host knows none of it.
const local = { tab: "Play", picks: {}, draft: null, cell: null, problem: "" };
const reconnect = follow("events", (latest) => {
  game = latest;
  render();
});

const phone = {
  local,
  set(changes) {
    Object.assign(local, changes);
    render();
  },
  async post(path, body) {
    let problem = "The host cannot be reached.";
    try {
      const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
      problem = response.ok ? "" : await response.text();
    } finally {
      phone.set({ problem });
    }
  },
  move(path, body) {
    phone.set({ draft: null, tab: "Play" });
    scrollTo(0, 0);
    return phone.post(path, body);
  },
  command: (intent, slots = {}) => phone.move("command", { intent, slots }),
};

function seatChooser() {
  const claim = (name) => phone.post("claim", { seat: name }).then(reconnect);
  return el("main", {},
    el("h2", {}, game.seats.length ? "Which seat is yours?" : "Tell the host who is playing."),
    game.seats.map((seat) => el("button.seat", { onclick: () => claim(seat.name) },
      picture(seat.character ?? "suspect", "suspect"), seat.name, seat.phone && el("small", {}, "taken"))));
}

function privateView(view) {
  const picks = () => local.picks[view.id] ?? [];
  const answer = (chosen) => phone.post("view", { id: view.id, picks: chosen });
  function toggle(value) {
    const others = picks().filter((pick) => pick !== value);
    const chosen = others.length < picks().length ? others : view.picks === 1 ? [value] : [...others, value];
    phone.set({ picks: { ...local.picks, [view.id]: chosen } });
  }
  const chosen = () => picks().filter((pick) => view.choices.some(([value]) => value === pick));
  return el("section.private", { "data-view": view.id },
    el("small", {}, "For your eyes only"),
    el("h2", {}, view.title),
    el("ul", {}, view.lines.map((line) => el("li", {}, line))),
    el("div.choices", {}, view.choices.map(([value, label]) =>
      el("button", { "aria-pressed": String(picks().includes(value)), onclick: () => toggle(value) }, label))),
    el("div.row", {},
      view.back && el("button", { onclick: () => answer(["back!"]) }, "Back"),
      el("button.main", { disabled: chosen().length !== view.picks, onclick: () => answer(chosen()) }, "Done")));
}

function hand() {
  const { me } = game;
  const faces = el("div.cards", {}, me.hand.map((id) => cardFace(cardOf(game, id))));
  if (game.deal !== "draw") return [faces, el("ul.seen", {}, me.seen.map((line) => el("li", {}, line)))];
  function toggle(id) {
    const held = game.me.hand;
    phone.post("note", { hand: held.includes(id) ? held.filter((card) => card !== id) : [...held, id] });
  }
  return [
    faces,
    el("h2", {}, "Tick the cards that you hold"),
    el("p.faint", {}, "Only your notebook uses them."),
    el("div.choices", {}, game.cards.map((card) =>
      el("button", { "aria-pressed": String(me.hand.includes(card.id)), onclick: () => toggle(card.id) }, card.name))),
  ];
}

function render() {
  const { me } = game;
  const header = el("header", {}, el("small", {}, me ? `You are ${me.name}` : "cluehost"), el("h1", {}, headline(game)));
  const caption = el("p.caption", {}, game.captions.at(-1));
  const problem = el("p.problem", { role: "alert", hidden: !local.problem }, local.problem);
  if (!me) return draw([header, problem, seatChooser()]);
  const tabs = {
    Play: () => moves(game, phone),
    Hand: hand,
    Notebook: () => notebook(game, phone),
    Log: () => el("ol.log", {}, [...game.captions].reverse().map((line) => el("li", {}, line))),
  };
  draw([
    header,
    problem,
    caption,
    el("div", {}, me.views.slice(0, 1).map(privateView)),
    el("main", {}, tabs[local.tab]()),
    el("nav", {}, Object.keys(tabs).map((tab) =>
      el("button", { "aria-current": String(tab === local.tab), onclick: () => phone.set({ tab }) }, tab))),
  ]);
}
