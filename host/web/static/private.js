// A private view, as a phone or the laptop shows it. `picks` are its ticks so far.
import { choice, el, t } from "./common.js";

export const BACK = ["back!"];

export function whyNot(view, count) {
  if (view.counts.includes(count)) return view.picks > 1 ? t("ticked", { count }) : "";
  if (view.picks === 1) return t("choose_one");
  return t(count < view.picks ? "tick_more" : "tick_fewer", { count, gap: Math.abs(view.picks - count) });
}

export function privatePart(view, player, picks, onPicks) {
  function toggle(value) {
    const others = picks.filter((pick) => pick !== value);
    onPicks(others.length < picks.length ? others : Math.max(...view.counts) === 1 ? [value] : [...others, value]);
  }
  return el("section.private", { "data-view": view.id },
    el("small", {}, t("for_only", { player })),
    el("h2", {}, view.title),
    el(`ul.${view.choices.length ? "faint" : ""}`, {}, view.lines.map((line) => el("li", {}, line))),
    el("div.choices", {}, view.choices.map(([value, label]) => choice(label, picks.includes(value), () => toggle(value)))));
}
