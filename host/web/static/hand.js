// The player's own cards, and those that they have shown or seen.
import { cardFace } from "./art.js";
import { cardOf, el } from "./common.js";
import { button } from "./moves.js";
import { openMend } from "./private.js";
import { offered, phone } from "./state.js";

function ticking(game) {
  const { hand: held, handSize } = game.me;
  const otherDeal = offered(game).find((move) => move.intent === "dealt_from");
  function toggle(id) {
    if (held.includes(id)) phone.note({ hand: held.filter((card) => card !== id) });
    else if (held.length < handSize) phone.note({ hand: [...held, id] });
    else phone.set({ problem: `You hold ${handSize} cards, so untick one first.${otherDeal ? " If you were dealt more, say who the deal began with." : ""}` });
  }
  return [
    el("h2", {}, `Tick your cards: ${held.length} of ${handSize}`),
    el("p.faint", {}, "Nobody else is told."),
    el("div.choices", {}, game.cards.map((card) =>
      el("button", { key: card.id, "aria-pressed": String(held.includes(card.id)), onClick: () => toggle(card.id) }, card.name))),
    otherDeal && button(otherDeal),
  ];
}

export function hand(game) {
  const { me } = game;
  const mend = ({ id, title, ticked }) => el("li", { key: id }, el("span", {}, title),
    el("button", { onClick: () => openMend(id) }, ticked.length ? `${cardOf(game, ticked[0]).name}: change` : "Note it"));
  return {
    body: [
      game.deal === "draw" && ticking(game),
      game.deal !== "draw" && !me.hand.length && el("p.faint", {}, "Your cards will be here once you have ticked them."),
      el("div.cards", {}, me.hand.map((id) => cardFace(cardOf(game, id)))),
      el("ul.seen", {}, game.deal === "digital" ? me.seen.map((line) => el("li", {}, line)) : me.mends.map(mend).reverse()),
    ],
  };
}
