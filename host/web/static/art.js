// Line drawings for the cards, on a 100 by 100 grid.
import { el } from "./common.js";

const DRAWINGS = {
  suspect: "M50 14a17 19 0 1 0 .1 0zM16 92c0-24 14-34 34-34s34 10 34 34zM38 60l12 16 12-16",
  weapon: "M42 12a26 26 0 1 0 .1 0zM60 57l28 30M30 30a14 14 0 0 1 12-7",
  room: "M26 92V38a24 24 0 0 1 48 0v54M12 92h76M62 62h1M36 92V42h28",
  microphone: "M38 20a12 12 0 0 1 24 0v26a12 12 0 0 1-24 0zM26 44c0 34 48 34 48 0M50 70v20M36 90h28",
  candlestick: "M50 6c7 8 7 15 0 17-7-2-7-9 0-17zM44 29h12v28H44zM34 57h32M47 57v24h6V57M28 93c4-10 14-12 22-12s18 2 22 12z",
  knife: "M88 12c-4 18-22 38-38 50L38 50C50 34 70 16 88 12zM30 44l26 26M41 59L18 82M14 78l8 8M76 24L46 54",
  pipe: "M12 76l44-44c8-8 18-8 26 0l8 8-12 12-8-8c-2-2-3-2-5 0L24 88zM20 62l18 18M73 52l17-17",
  revolver: "M90 30H34l-8-6-4 6 4 8-16 38 20 4 10-24h20V44h28zM42 34h18v14H42zM42 56c0 14 18 14 18 0M84 30v-6",
  rope: "M48 50c8-8-10-14-14-2s16 24 28 10 0-36-22-34S8 48 16 66s32 22 46 16 22-2 28 8M90 90l6-4M90 90l-2 7M24 30l5 6M42 20v8M62 28l-5 6M12 52h8M26 80l4-7M50 88l-1-8",
  wrench: "M72 10a20 20 0 0 0-20 27L12 77a8 8 0 0 0 11 11l40-40a20 20 0 0 0 27-20L77 39l-13-3-3-13z",
  poison: "M40 8h20v10H40zM43 18v16C28 42 24 52 24 64v28h52V64c0-12-4-22-19-30V18M40 58l20 20M60 58L40 78",
  horseshoe: "M22 14h16C24 44 30 74 50 74s26-30 12-60h16c16 40 4 76-28 76S6 54 22 14zM24 44h1M76 44h1M32 72h1M68 72h1",
  kitchen: "M20 48h60v30c0 6-4 10-10 10H30c-6 0-10-4-10-10zM8 56h12M80 56h12M36 36c-8-10 8-14 0-24M52 36c-8-10 8-14 0-24M68 36c-8-10 8-14 0-24",
  ballroom: "M38 76V22l44-10v54M38 36l44-10M26 64a12 12 0 1 0 .1 0zM70 54a12 12 0 1 0 .1 0z",
  conservatory: "M32 66h36l-5 26H37zM50 66V30M50 50C30 52 20 40 20 26c18 0 30 8 30 24zM50 38c0-18 12-28 30-28 0 16-10 28-30 28z",
  "dining-room": "M52 26a24 24 0 1 0 .1 0zM52 38a12 12 0 1 0 .1 0zM8 16v20c0 8 12 8 12 0V16M14 16v70M90 86V16c-8 8-8 28 0 36",
  "billiard-room": "M40 34a28 28 0 1 0 .1 0zM40 50a11 11 0 1 0 .1 0zM66 36L94 8",
  library: "M12 16h18v72H12zM30 28h18v60H30zM54 26l17-5 19 62-17 5zM12 30h18M12 74h18M30 42h18",
  lounge: "M24 50V30c0-12 52-12 52 0v20M10 50h16v16h48V50h16v32H10zM20 82v10M80 82v10",
  hall: "M8 90h84V18H72v18H56v18H40v18H24v18M14 58L60 10M24 48v24M40 31v23M56 14v22",
  study: "M88 8C56 12 40 34 36 62c26-4 44-24 52-54zM68 28L28 72M14 74h28v18H14zM52 92h36",
};
const COLOURS = {
  scarlet: "#c22a35", mustard: "#d6a21e", white: "#ffffff", orchid: "#d46fb5", green: "#2f8a4f",
  peacock: "#2470b8", plum: "#74409a", peach: "#f2a57e", brunette: "#7a5230", rose: "#e8829b", gray: "#8b9099",
};

export function picture(id, kind) {
  const d = Object.hasOwn(DRAWINGS, id) ? DRAWINGS[id] : DRAWINGS[kind];
  const fill = Object.hasOwn(COLOURS, id) ? COLOURS[id] : "none";
  return el("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, el("path", { d, fill }));
}

export function cardFace(card) {
  return el("figure.card", { key: card.id }, picture(card.id, card.kind), el("figcaption", { "data-fit": 0.5 }, card.name));
}
