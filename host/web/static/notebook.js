// The detective's notebook: the player's own marks, and the host's where help is switched on.
import { el } from "./common.js";

const SIGNS = { no: "✕", maybe: "?", yes: "✓" };
const NEXT = { "": "no", no: "maybe", maybe: "yes", yes: "" };
const LEVELS = { off: "No help", facts: "Record facts", deductions: "Mark what follows" };
const ENVELOPE = "?";

export function notebook(game, phone) {
  const { me } = game;
  const help = me.notebook ?? { marks: {}, consistent: true };
  const holders = [...game.seats.map((seat) => seat.name), ENVELOPE];
  const title = (holder) => (holder === ENVELOPE ? "Envelope" : holder);

  function square(card, holder) {
    const cell = `${card.id}/${holder}`;
    const given = help.marks[cell];
    const mark = given ? (given.held ? "yes" : "no") : me.marks[cell] ?? "";
    const onclick = () => (given ? phone.set({ cell }) : phone.post("note", { cell, mark: NEXT[mark] }));
    const chance = !mark && holder === ENVELOPE && help.chances ? el("small", {}, `${help.chances[card.id]}%`) : "";
    const label = `${card.name}, ${title(holder)}: ${mark || "blank"}`;
    return el("td", {}, el(`button.${mark}.${given ? "given" : ""}`, { "aria-label": label, onclick }, SIGNS[mark] ?? chance));
  }

  const rows = (kind) => el("tbody", {}, game.cards.filter((card) => card.kind === kind).map((card) =>
    el("tr", {}, el("th", { scope: "row" }, card.name), holders.map((holder) => square(card, holder)))));
  const reason = help.marks[phone.local.cell]?.reason;
  return [
    el("div.row.levels", {}, Object.entries(LEVELS).map(([level, label]) =>
      el("button", { "aria-pressed": String(me.help === level), onclick: () => phone.post("note", { help: level }) }, label))),
    !help.consistent && el("p.problem", {}, "What you know does not add up, so only the facts are marked. An answer or a ticked card is wrong."),
    me.help === "deductions" && game.cards.length > 21 && el("p.faint", {}, "This deck is too large to count, so the probabilities are left out."),
    me.help !== "off" && el("p.faint", {}, "Shaded squares are the host’s. Tap one for its reason."),
    el("div.sheet", {}, el("table", {},
      el("thead", {}, el("tr", {}, el("td"), holders.map((holder) => el("th", { scope: "col" }, el("span", {}, title(holder)))))),
      ["suspect", "weapon", "room"].map(rows))),
    reason && el("button.reason", { onclick: () => phone.set({ cell: null }) }, reason),
  ];
}
