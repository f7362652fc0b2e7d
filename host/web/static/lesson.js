// The drawing for each step of the lesson. It is a sketch made from the box's own cards, and no copy of its board.
import { picture } from "./art.js";
import { KINDS, el, t } from "./common.js";

const ofKind = (game, kind) => game.cards.filter((card) => card.kind === kind);
const token = (card) => el("i.token", { role: "img", "aria-label": card.name }, picture(card.id, card.kind ?? "suspect"));

// The rooms go round the edge of a square grid.
function board(game, inRoom, inTheMiddle) {
  const rooms = ofKind(game, "room"), side = Math.max(3, Math.ceil(rooms.length / 4) + 1), last = side - 1;
  const edge = [...Array(4 * last).keys()].map((n) => {
    const along = n % last;
    return [[0, along], [along, last], [last, last - along], [last - along, 0]][Math.floor(n / last)];
  });
  const place = (room, n) => {
    const [row, column] = edge[Math.floor((n * edge.length) / rooms.length)];
    return el("div.room", { style: { gridArea: `${row + 1} / ${column + 1}` } }, el("span", {}, room.name), inRoom(n));
  };
  return el("div.board", { style: { gridTemplate: `repeat(${side}, minmax(0, 1fr)) / repeat(${side}, minmax(0, 1fr))` } },
    rooms.map(place), el("div.middle", {}, inTheMiddle));
}

function pawn(game, character) {
  const player = game.seats.find((seat) => seat.character === character.id)?.name;
  return el(`li.${player ? "taken" : ""}`, {}, token(character), el("b", {}, player), el("span", {}, character.name));
}

function pile(game, kind) {
  return el("div.pile", {}, el("div.back", {}, picture(kind, kind)), el("span", {}, `${ofKind(game, kind).length} ${game.kinds[`${kind}s`]}`));
}

const DRAWINGS = {
  board(game, { weapons }) {
    const tokens = weapons ? ofKind(game, "weapon").map(token) : [];
    return board(game, (n) => weapons === "rooms" && tokens[n], weapons === "middle" && tokens);
  },
  pawns: (game) => el("ul.pawns", {}, game.characters.map((character) => pawn(game, character))),
  cards: (game) => el("div.piles", {}, KINDS.map((kind) => pile(game, kind)), el("b", {}, "→"), el("div.packet", {}, "?")),
  sheets: (game) => el("div.example", {}, el("small", {}, t("example_sheet")), KINDS.map((kind, place) =>
    el("ul", {}, ofKind(game, kind).slice(0, 6).map((card, n) => el("li", {}, n % 4 === place ? el("s", {}, card.short) : card.short))))),
  aim: (game) => el("div.piles", {}, el("div.packet", {}, "?"), el("b", {}, "="),
    KINDS.map((kind) => el("div.pile", {}, el("div.back", {}, "?"), el("span", {}, game.kinds[`a_${kind}`])))),
};

export function lesson(game) {
  const page = game.question?.page;
  return page && el("figure.lesson", { key: page.name },
    el("figcaption", {}, t("lesson_step", { ...page, title: t(`step_${page.name}`) })), DRAWINGS[page.name](game, page));
}
