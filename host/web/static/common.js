// Drawing, and the words of grammars/en/screens.yaml. Text only ever enters the page as text nodes.
import WORDS from "../words.js";
import { h, render } from "./preact/preact-11.3.0.js";

export const KINDS = ["suspect", "weapon", "room"];

export function t(name, blanks = {}) {
  return WORDS[name].replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
}

export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(t("locale"), { type }).format(items.map(String));
}

export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return h(name, { class: classes.join(" ").trim() || undefined, ...attributes }, ...children);
}

export function choice(label, chosen, onClick) {
  return el("button", { key: label, "aria-pressed": String(chosen), onClick }, label);
}

export function draw(parts) {
  render(parts, document.getElementById("page"));
  document.querySelectorAll("[data-fit]").forEach(fit);
}

const SMALLEST_ON_A_PHONE = 13;

// Shrink text until all of it is in its box, whatever the font. `data-fit` is the least share of its size.
function fit(box) {
  const measured = () => [box.clientWidth, box.clientHeight, box.scrollWidth, box.scrollHeight, box.textContent].join();
  if (box.fitted === measured()) return;
  const overflows = () => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  box.style.fontSize = "";
  const full = parseFloat(getComputedStyle(box).fontSize);
  const least = Math.max(full * box.dataset.fit, box.closest(".phone") ? SMALLEST_ON_A_PHONE : 0);
  for (let size = full * 0.94; overflows() && size >= least; size *= 0.94) box.style.fontSize = `${size}px`;
  box.classList.toggle("cut", overflows());
  box.fitted = measured();
}

const SETTLE_MS = 600;
const PRESSED = "button:not(form *, .held, .microphone *), summary, a";
let settled, lastLook;

// What has only just appeared takes no press: it was meant for what was there before. Nor does a button keep the
// keyboard once it may mean something else.
export function steady(look, { byChoice = false } = {}) {
  if (look !== lastLook && !byChoice) {
    document.body.classList.add("settling");
    clearTimeout(settled);
    settled = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
    if (document.activeElement?.matches(PRESSED) && !document.activeElement.closest("nav")) document.activeElement.blur();
  }
  lastLook = look;
}

// The style sheet stops the pointer. This stops the keyboard, and a screen reader.
addEventListener("click", (event) => {
  if (!document.body.matches(".settling, .sending") || !event.target.closest(PRESSED)) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

export function cardOf(game, id) {
  return [...game.cards, ...game.characters].find((card) => card.id === id);
}

export function namesOf(game, ids) {
  return ids.map((id) => cardOf(game, id).short).join(", ");
}

export function seatsWith(game, field, value) {
  return game.seats.filter((seat) => seat[field] === value).map((seat) => seat.name);
}

export function headline(game) {
  if (game.phase === "setup") return game.victim ? t("who_killed", game) : t(game.cards.length ? "what_is_hidden" : "murder_announced");
  if (game.phase === "paused") return t("paused");
  if (game.accusation?.revealed) return t("envelope_opens");
  if (game.phase === "last_round") return t("last_round");
  if (game.phase === "checking") return t("envelope_sealed");
  if (game.phase === "over") return t(game.tied ? "share_the_win" : "wins", { player: game.winner ?? t("nobody") });
  const [answering] = seatsWith(game, "answer", "answering");
  const [showing] = seatsWith(game, "answer", "showing");
  if (answering) return t("answers", { player: answering });
  return showing ? t("picks_a_card", { player: showing }) : t("whose_turn", { player: seatsWith(game, "standing", "turn")[0] });
}

export function timeLeft(game) {
  return game.timeLeft.length > 0 && el("p.time", {}, game.timeLeft.join(" · "));
}

export function cleared(game) {
  return game.cleared.length > 0 && el("p.cleared", {}, t("cleared", { cards: namesOf(game, game.cleared) }));
}

// Earlier replies stay until they have had their reading time.
export function captionLines(game) {
  return [
    game.unread.map((line) => el("p.unread", {}, line)),
    game.onShow.map((line) => el("p", {}, line)),
    game.waiting && el("p.waiting", {}, game.waiting),
  ];
}
