// On a phone: the player's own cards, those that they have shown or seen, and their private views.
import { cardFace } from "./art.js";
import { cardOf, choice, el, namesOf, t } from "./common.js";
import { back, button, close } from "./moves.js";
import { BACK, privatePart, whyNot } from "./private.js";
import { offered, page } from "./state.js";

// A view's ticks are kept on the phone until they are sent, so a reload loses none.
let kept = {};
try {
  kept = JSON.parse(localStorage.ticks);
} catch { /* nothing is kept, or the browser keeps nothing */ }

function keep(ticks) {
  kept = ticks;
  try {
    localStorage.ticks = JSON.stringify(ticks);
  } catch { /* they then last until a reload */ }
  page.set({});
}

function openMend(id) {
  const find = ({ me }) => me && [...me.mends, ...me.blanks].find((view) => view.id === id);
  page.set({ sheet: (game) => find(game) && privateView(game, find(game), { mending: true }) });
}

export function privateView(game, view, { mending = false } = {}) {
  const name = `${game.me.name} ${view.id} ${view.ticked}`;
  const picks = (kept.name === name ? kept.picks : view.ticked).filter((pick) => view.choices.some(([value]) => value === pick));
  async function answer(chosen) {
    if (!(await page.send("view", { id: view.id, picks: chosen }))) return;
    if (kept.name === name) keep({});
    if (mending) close();
  }
  const [kind, ...about] = view.id.split(":");
  const mend = kind === "shown" && game.me.mends.find(({ id }) => id === ["mend", ...about.slice(0, -1)].join(":"));
  const aside = (label, onClick) => el("button", { onClick }, label);
  return {
    name: view.id,
    body: privatePart(view, game.me.name, picks, (chosen) => keep({ name, picks: chosen })),
    dock: [
      el("p.why", {}, whyNot(view, picks.length)),
      el("div.row", {},
        view.back && aside(t("back"), () => answer(BACK)),
        mending ? back() : view.optional && view.picks > 0 && aside(t("skip"), () => answer([])),
        mending && kind === "seen" && view.ticked.length > 0 && aside(t("take_it_off"), () => answer([])),
        mend && aside(t("wrong_card"), () => openMend(mend.id)),
        el("button.main", { disabled: !view.counts.includes(picks.length), onClick: () => answer(picks) }, t("done"))),
    ],
  };
}

function ticking(game) {
  const { hand: held, handSize } = game.me;
  const otherDeal = offered(game).find((move) => move.intent === "dealt_from");
  function toggle(id) {
    if (held.includes(id)) page.note({ hand: held.filter((card) => card !== id) });
    else if (held.length < handSize) page.note({ hand: [...held, id] });
    else page.set({ problem: t(otherDeal ? "hand_is_full_or_dealt_more" : "hand_is_full", { count: handSize }) });
  }
  return [
    el("h2", {}, t("tick_your_cards", { count: held.length, size: handSize })),
    el("p.faint", {}, t("nobody_is_told")),
    el("div.choices", {}, game.cards.map((card) => choice(card.name, held.includes(card.id), () => toggle(card.id)))),
    otherDeal && button(otherDeal),
  ];
}

function whereSeen({ me }) {
  return me && {
    name: "where",
    body: [el("h2", {}, t("where_seen")), el("div.moves", {}, me.blanks.map(({ id, where }) => el("button", { onClick: () => openMend(id) }, where)))],
    dock: back(),
  };
}

export function hand(game) {
  const { me } = game;
  const retick = offered(game).find((move) => move.intent === "retick");
  const mend = ({ id, where, ticked: [card] }) => el("li", { key: id }, el("span", {}, where),
    el(card ? "button" : "button.unknown", { onClick: () => openMend(id) }, card ? t("card_change", { card: cardOf(game, card).name }) : t("note_it")));
  const held = [
    game.deal === "draw" && ticking(game),
    game.deal !== "draw" && !me.hand.length && el("p.faint", {}, t("cards_to_come")),
    el("div.cards", {}, me.hand.map((id) => cardFace(cardOf(game, id)))),
    me.headStart.length > 0 && el("p.cleared", {}, t("your_head_start", { cards: namesOf(game, me.headStart) })),
    retick && button(retick),
  ];
  const seen = me.blanks.length > 0 && [
    el("h2", {}, t("cards_seen")),
    el("ul.seen", {}, me.mends.map(mend).reverse()),
    el("button", { onClick: () => page.set({ sheet: whereSeen }) }, t("saw_another")),
  ];
  // With real cards in their hand, what they have seen matters more, once there is any.
  const hasSeen = me.mends.some(({ id, ticked }) => ticked.length || id.startsWith("mend:"));
  return { body: game.deal === "draw" && hasSeen ? [seen, held] : [held, seen] };
}
