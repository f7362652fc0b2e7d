// On a phone: taking a seat, asking for one that is taken, and leaving one.
import { picture } from "./art.js";
import { el, t } from "./common.js";
import { asking, button } from "./moves.js";
import { ownBoxButton } from "./ownbox.js";
import { changeButton, dealChoices, mayChange, mayList, nameBox } from "./players.js";
import { own, page } from "./state.js";

const vacate = (intent, player) => () => page.command({ intent, slots: { player }, timeless: true });
const face = ({ character }) => picture(character ?? "suspect", "suspect");

export function buttons(game) {
  const { moves } = own(game);
  return [
    mayList(game) && nameBox(),
    !game.me && game.seats.length > 0 && moves.length > 0 && game.question && el("p.asked", {}, game.question.text.split(". ").at(-1)),
    el(`div.moves.${moves.length > 4 ? "many" : ""}`, {}, moves.map(button), ownBoxButton(game)),
  ];
}

export function playersToChange(game) {
  const row = (seat) => el("div.listed", { key: seat.name }, el("p.seat", {}, face(seat), seat.name), changeButton(seat.name));
  return mayList(game) && [game.seats.map(row), dealChoices(game)];
}

function claiming(player) {
  return (game) => {
    const seat = !game.me && game.seats.find((one) => one.name === player);
    if (!seat) return null;
    if (!seat.phone) return asking(t("are_you", { player }), t("will_show_cards", { player }), [t("i_am", { player }), () => page.claim(player)]);
    return asking(t("another_phone_has", { player }), t("if_you_are", { player }),
      [t("taken_by_mistake"), () => page.claim(player, true)],
      [t("my_own_phone"), () => page.claim(player)]);
  };
}

export function awaitingConsent({ asksFor: player, seats }) {
  const isTaken = seats.some(({ name, phone }) => name === player && phone);
  return {
    name: "consent",
    withCaption: true,
    body: el("section.asking", {},
      el("h2", {}, t("asking_for_seat", { player })),
      el("p", {}, t("wait_for_consent", { player }), isTaken && ` ${t("or_by_that_phone")}`)),
    dock: el("button", { onClick: () => page.command({ intent: "cancel", timeless: true }) }, t("i_am_not", { player })),
  };
}

export function seatChooser(game) {
  const row = (seat) => el("div.listed", { key: seat.name },
    el("button.seat", { onClick: () => page.set({ sheet: claiming(seat.name) }) }, face(seat), seat.name, seat.phone && el("small", {}, t("taken"))),
    mayChange(game, seat) && changeButton(seat.name));
  return {
    name: "seats",
    look: [game.moves, game.moves.length && game.moment, game.seats.map(({ name }) => name)],
    withCaption: !game.seats.length,
    body: game.seats.length > 0 && [el("h2", {}, t("which_seat")), game.seats.filter(({ computer, standing }) => !computer && standing !== "left").map(row)],
    dock: buttons(game),
  };
}

export function seatSheet({ me }) {
  const player = me?.name;
  return me && asking(t("this_phone_has", { player }), "",
    [t("i_am_not", { player }), vacate("wrong_phone", player)],
    [t("will_use_another"), vacate("stand_in", player)]);
}

// Notes from the wrong phone would give away its owner's hand.
export function inheritedNotes({ me }) {
  const answer = (inherited, label) => el("button.grave", { onClick: () => page.send("note", { inherited }) }, label);
  return {
    name: "inherited",
    body: el("section.asking", {},
      el("h2", {}, t("notes_were_left", { player: me.name })),
      el("p", {}, t("notes_may_be_anothers")),
      answer("keep", t("keep_notes")), answer("wipe", t("wipe_notes"))),
  };
}
