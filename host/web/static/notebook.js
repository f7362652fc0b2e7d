// The detective's notebook: the player's own marks, and the host's where help is switched on.
import { choice, el, t } from "./common.js";
import { local, page } from "./state.js";

const SIGNS = { no: "✕", maybe: "?", yes: "✓" };
const LEVELS = ["off", "facts", "deductions"];
const ENVELOPE = "?";

function explain(cell, square) {
  page.set({ cell: local.cell === cell ? null : cell });
  square.scrollIntoView({ block: "nearest" }); // the reason takes room from the sheet
}

// A hint stays for as long as what it rests on does.
const basisOfAHint = ({ book, me, cleared }) => JSON.stringify([book?.turns.map(({ mark }) => mark), me.hand, me.seen, me.headStart, cleared, me.marks]);

async function askForAHint(game) {
  const text = await fetch("hint").then((response) => response.json()).catch(() => t("no_hint"));
  page.set({ hint: { text, basis: basisOfAHint(game) }, cell: null });
}

export function notebook(game) {
  const { me } = game;
  const help = me.notebook ?? { marks: {} };
  const holders = [ENVELOPE, ...game.seats.map((seat) => seat.name)];
  const title = (holder) => (holder === ENVELOPE ? t("envelope") : holder);

  function square(card, holder) {
    const cell = `${card.id}/${holder}`;
    const given = help.marks[cell];
    const mark = given ? (given.held ? "yes" : "no") : me.marks[cell] ?? "";
    const onClick = (event) => (given ? explain(cell, event.currentTarget) : page.note({ cell, mark: mark === local.pen ? "" : local.pen }));
    const chance = !given && holder === ENVELOPE && help.chances && el("small", {}, `${help.chances[card.id]}%`);
    const label = t("square", { card: card.name, holder: title(holder), mark: t(`mark_${mark || "blank"}`) });
    const classes = [mark, given && "given", given && cell === local.cell && "explained"].filter(Boolean).join(".");
    return el("td", {}, el(`button.${classes}`, { "aria-label": label, onClick }, SIGNS[mark], chance));
  }

  const rows = (kind) => el("tbody", {}, game.cards.filter((card) => card.kind === kind).map((card) =>
    el("tr", {}, el("th", { scope: "row" }, card.name), holders.map((holder) => square(card, holder)))));
  const reason = help.marks[local.cell]?.reason;
  const hint = local.hint?.basis === basisOfAHint(game) && local.hint.text;
  const pen = ([name, sign]) => el("button", { "aria-pressed": String(local.pen === name), "aria-label": t("mark_with", { mark: t(`mark_${name}`) }), onClick: () => page.set({ pen: name }) }, sign);
  return {
    body: [
      el("div.row.levels", {}, LEVELS.map((level) => choice(t(`help_${level}`), me.help === level, () => page.note({ help: level })))),
      el("div.sheet", {}, el("table", {},
        el("thead", {}, el("tr", {}, el("td"), holders.map((holder) => el("th", { scope: "col" }, el("span", {}, title(holder)))))),
        ["suspect", "weapon", "room"].map(rows)),
        me.help !== "off" && el("p", {}, t("shaded_squares")),
        me.help === "deductions" && game.cards.length > 21 && el("p", {}, t("deck_too_large")),
        me.help === "deductions" && game.shared && el("p", {}, t("cards_were_shared"))),
    ],
    dock: [
      reason && el("button.reason", { onClick: () => page.set({ cell: null }) }, reason),
      !reason && help.conflict && el("button.problem", { onClick: () => page.set({ tab: "hand" }) },
        t("notes_conflict", { facts: help.conflict })),
      !reason && hint && el("button.reason", { onClick: () => page.set({ hint: null }) }, hint),
      el("div.row.pens", {}, el("span", {}, t("a_tap_marks")), Object.entries(SIGNS).map(pen),
        me.hasHint && el("button", { "aria-pressed": String(Boolean(hint)), onClick: () => (hint ? page.set({ hint: null }) : askForAHint(game)) }, t("hint"))),
    ],
  };
}
