// The detective's notebook: the player's own marks, and the host's where help is switched on.
import { el } from "./common.js";
import { local, phone } from "./state.js";

const SIGNS = { no: "✕", maybe: "?", yes: "✓" };
const LEVELS = { off: "No help", facts: "Record facts", deductions: "Mark what follows" };
const ENVELOPE = "?";

function explain(cell, square) {
  phone.set({ cell: local.cell === cell ? null : cell });
  square.scrollIntoView({ block: "nearest" }); // the reason takes room from the sheet
}

export function notebook(game) {
  const { me } = game;
  const help = me.notebook ?? { marks: {} };
  const holders = [...game.seats.map((seat) => seat.name), ENVELOPE];
  const title = (holder) => (holder === ENVELOPE ? "Envelope" : holder);

  function square(card, holder) {
    const cell = `${card.id}/${holder}`;
    const given = help.marks[cell];
    const mark = given ? (given.held ? "yes" : "no") : me.marks[cell] ?? "";
    const onClick = (event) => (given ? explain(cell, event.currentTarget) : phone.note({ cell, mark: mark === local.pen ? "" : local.pen }));
    const chance = !given && holder === ENVELOPE && help.chances && el("small", {}, `${help.chances[card.id]}%`);
    const label = `${card.name}, ${title(holder)}: ${mark || "blank"}`;
    const classes = [mark, given && "given", given && cell === local.cell && "explained"].filter(Boolean).join(".");
    return el("td", {}, el(`button.${classes}`, { "aria-label": label, onClick }, SIGNS[mark], chance));
  }

  const rows = (kind) => el("tbody", {}, game.cards.filter((card) => card.kind === kind).map((card) =>
    el("tr", {}, el("th", { scope: "row" }, card.name), holders.map((holder) => square(card, holder)))));
  const reason = help.marks[local.cell]?.reason;
  const pen = ([name, sign]) => el("button", { "aria-pressed": String(local.pen === name), "aria-label": `Mark with ${name}`, onClick: () => phone.set({ pen: name }) }, sign);
  return {
    body: [
      el("div.row.levels", {}, Object.entries(LEVELS).map(([level, label]) =>
        el("button", { "aria-pressed": String(me.help === level), onClick: () => phone.note({ help: level }) }, label))),
      el("div.sheet", {}, el("table", {},
        el("thead", {}, el("tr", {}, el("td"), holders.map((holder) => el("th", { scope: "col" }, el("span", { "data-fit": 0.55 }, title(holder)))))),
        ["suspect", "weapon", "room"].map(rows))),
      me.help !== "off" && el("p.faint", {}, "Shaded squares are the host’s. Tap one for its reason."),
      me.help === "deductions" && game.cards.length > 21 && el("p.faint", {}, "This deck is too large to count, so the probabilities are left out."),
    ],
    dock: [
      reason && el("button.reason", { onClick: () => phone.set({ cell: null }) }, reason),
      !reason && help.conflict && el("button.problem", { onClick: () => phone.set({ tab: "Hand" }) },
        `These cannot all be true: ${help.conflict}. Tap here to change a card that you ticked or noted. For the rest, see More.`),
      !reason && local.hint && me.hint && el("button.reason", { onClick: () => phone.set({ hint: false }) }, me.hint),
      el("div.row.pens", {}, el("span", {}, "A tap marks"), Object.entries(SIGNS).map(pen),
        me.hint && el("button", { "aria-pressed": String(local.hint), onClick: () => phone.set({ hint: !local.hint, cell: null }) }, "Hint")),
    ],
  };
}
