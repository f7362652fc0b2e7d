// The form on which a family types out a themed box.
import { KINDS, el, t } from "./common.js";
import { back, close } from "./moves.js";
import { page } from "./state.js";

const field = (tag, name, label, attributes) => el("label", {}, label, el(tag, { name, autocomplete: "off", ...attributes }));

async function send() {
  const typed = Object.fromEntries(new FormData(document.querySelector("form.own-box")));
  const { name, victim, pawns } = typed;
  const body = { name, victim, pawns, kinds: KINDS.map((kind) => typed[`${kind}_kind`]), cards: KINDS.map((kind) => typed[kind]) };
  if (await page.send("box", body)) close();
}

// It opens with whatever has been read aloud so far.
export function ownBoxSheet({ ownBox: box }) {
  const kind = (name, place) => el("div", {},
    field("input", `${name}_kind`, t(`box_kind_${name}`), { defaultValue: box.kinds[place], maxLength: 40 }),
    field("textarea", name, t("box_cards"), { defaultValue: box.cards[place].join("\n"), rows: 6, maxLength: 1000 }));
  return box && {
    name: "own box",
    body: el("form.own-box", { onSubmit: (event) => event.preventDefault() },
      KINDS.map(kind),
      field("input", "name", t("box_name"), { defaultValue: box.name, maxLength: 40 }),
      field("input", "victim", t("box_victim"), { defaultValue: box.victim, maxLength: 40 }),
      field("input", "pawns", t("box_pawns"), { defaultValue: box.pawns.join(", "), maxLength: 1000 })),
    dock: el("div.row", {}, back(), el("button.main", { onClick: send }, t("keep_the_box"))),
  };
}

export function ownBoxButton(game) {
  return game.ownBox && el("button", { key: "own box", onClick: () => page.set({ sheet: ownBoxSheet }) }, t("type_the_cards"));
}
