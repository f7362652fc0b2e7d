// The list of players while it is open: adding one, changing one in place, and choosing the deal.
import { choice, el, t } from "./common.js";
import { button, cardChoices, close, textBox } from "./moves.js";
import { local, offered, page } from "./state.js";

const DEALS = ["draw", "hands", "digital"];

export function mayList(game) {
  return game.listing && Boolean(game.me || game.laptop || !game.dealt);
}

export function nameBox() {
  return textBox(t("players_name"), t("add"), (name) => page.send("add", { name }));
}

export function mayChange(game, seat) {
  return mayList(game) && Boolean(game.me || game.laptop || !seat.phone);
}

// `names` is who they were, and who they are to be once the host has taken a new name.
function editor(game) {
  const { names } = local.draft;
  const seat = names.map((name) => game.seats.find((one) => one.name === name)).find(Boolean);
  if (!seat || !mayChange(game, seat)) return null;
  const player = seat.name, place = game.seats.indexOf(seat);
  const change = (fields) => page.send("seat", { player, ...fields });
  function rename(name) {
    local.draft = { names: [player, name.replace(/\s+/g, " ").normalize()] };
    return change({ name });
  }
  // A name that has been typed is meant, whichever button is pressed.
  async function done() {
    const typed = document.querySelector(".editing input").value.trim();
    if (!typed || typed === player || (await rename(typed))) close();
  }
  const moveTo = (label, other) => el("button", { disabled: !game.seats[other], onClick: () => change({ place: other }) }, label);
  const level = offered(game).find((move) => move.intent === "set_level" && move.slots.player === player);
  return {
    name: "player",
    body: el("section.editing", {},
      el("h2", {}, t("change_seat", { player })),
      textBox(t("name"), t("rename"), rename, player),
      cardChoices({ ...game, cards: game.characters.map((pawn) => ({ ...pawn, kind: "suspect" })) }, "suspect", seat.character, (suspect) => change({ suspect: suspect === seat.character ? "" : suspect })),
      el("p.faint", {}, t("clockwise", { players: game.seats.map(({ name }) => name).join(" → ") })),
      el("div.row", {}, moveTo(t("sit_earlier"), place - 1), moveTo(t("sit_later"), place + 1)),
      level && button(level)),
    dock: el("div.row", {},
      el("button", { onClick: () => page.command({ intent: "unseat", slots: { player }, timeless: true }) }, t("remove", { player })),
      el("button.main", { onClick: done }, t("done"))),
  };
}

export function changeButton(name, className = "", text = t("change")) {
  const open = () => page.set({ sheet: editor, draft: { names: [name] } });
  return el(`button.${className}`, { "aria-label": t("change_seat", { player: name }), onClick: open }, text);
}

export function dealChoices(game) {
  const use = (deal) => deal !== game.dealKind && page.command({ intent: "use_deal", slots: { deal }, timeless: true });
  const option = (deal) => choice([el("b", {}, t(`deal_${deal}`)), el("small", {}, t(`deal_${deal}_how`))], deal === game.dealKind, () => use(deal));
  return el("section.deals", {}, el("h2", {}, t("the_deal")), DEALS.map(option));
}
