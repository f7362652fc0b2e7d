// A private view. Its ticks are kept on the phone until they are sent, so a reload loses none.
import { el } from "./common.js";
import { phone } from "./state.js";

let kept = {};
try {
  kept = JSON.parse(localStorage.ticks);
} catch { /* nothing is kept, or the browser keeps nothing */ }

function keep(ticks) {
  kept = ticks;
  try {
    localStorage.ticks = JSON.stringify(ticks);
  } catch { /* they then last until a reload */ }
  phone.set({});
}

function whyNot(view, count) {
  if (view.counts.includes(count)) return view.picks > 1 ? `${count} ticked.` : "";
  if (view.picks === 1) return "Choose one.";
  return count < view.picks ? `${count} ticked: tick ${view.picks - count} more.` : `${count} ticked: untick ${count - view.picks}.`;
}

export function openMend(id) {
  phone.set({ sheet: (game) => game.me?.mends.filter((view) => view.id === id).map((view) => privateView(game, view))[0] });
}

export function privateView(game, view) {
  const name = `${game.me.name} ${view.id} ${view.ticked}`;
  const offered = (pick) => view.choices.some(([value]) => value === pick);
  const picks = (kept.name === name ? kept.picks : view.ticked).filter(offered);
  const mending = game.me.mends.includes(view);
  async function answer(chosen) {
    if (!(await phone.send("view", { id: view.id, picks: chosen }))) return;
    if (kept.name === name) keep({});
    if (mending) phone.set({ sheet: null });
  }
  function toggle(value) {
    const others = picks.filter((pick) => pick !== value);
    keep({ name, picks: others.length < picks.length ? others : Math.max(...view.counts) === 1 ? [value] : [...others, value] });
  }
  const [kind, ...about] = view.id.split(":");
  const mend = kind === "shown" && game.me.mends.find(({ id }) => id === ["mend", ...about.slice(0, -1)].join(":"));
  const aside = (label, onClick) => el("button", { onClick }, label);
  return {
    name: view.id,
    body: el("section.private", { "data-view": view.id },
      el("small", {}, `For ${game.me.name} only`),
      el("h2", {}, view.title),
      el(`ul.${view.choices.length ? "faint" : ""}`, {}, view.lines.map((line) => el("li", {}, line))),
      el("div.choices", {}, view.choices.map(([value, label]) =>
        el("button", { key: value, "aria-pressed": String(picks.includes(value)), onClick: () => toggle(value) }, label)))),
    dock: [
      el("p.why", {}, whyNot(view, picks.length)),
      el("div.row", {},
        view.back && aside("Back", () => answer(["back!"])),
        mending ? aside("Back", () => phone.set({ sheet: null })) : view.optional && view.picks > 0 && aside("Skip", () => answer([])),
        mend && aside("Wrong card", () => openMend(mend.id)),
        el("button.main", { disabled: !view.counts.includes(picks.length), onClick: () => answer(picks) }, "Done")),
    ],
  };
}
