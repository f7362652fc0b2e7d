// The host's own rulebook, for this box and these house rules, with a search.
import { el, t } from "./common.js";
import { back } from "./moves.js";
import { page } from "./state.js";

const STEM = 5;
let entries = [], query = "";

const stems = (text) => (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/s$/, "").slice(0, STEM));

// A word counts for more the fewer entries have it, so a whole question finds its rule too.
function found() {
  const wanted = stems(query);
  const holds = (text, stem) => stems(text).some((own) => own.startsWith(stem));
  const weight = (entry, stem) => 3 * holds(`${entry.title} ${entry.words.join(" ")}`, stem) + holds(entry.text, stem);
  const weights = wanted.map((stem) => entries.map((entry) => weight(entry, stem)));
  const score = (place) => weights.reduce((sum, own) => sum + (own[place] && own[place] / own.filter(Boolean).length), 0);
  const scored = entries.map((entry, place) => [entry, score(place)]);
  return wanted.length ? scored.filter(([, own]) => own > 0).sort((one, other) => other[1] - one[1]).map(([entry]) => entry) : entries;
}

function rulesSheet() {
  function search(event) {
    query = event.target.value;
    page.set({});
  }
  const shown = found();
  return {
    name: "rules",
    body: [
      el("input.search", { type: "search", "aria-label": t("search_the_rules"), placeholder: t("search_the_rules"), value: query, onInput: search }),
      el("dl.rules", {}, shown.map(({ id, title, text }) => el("div", { key: id }, el("dt", {}, title), el("dd", {}, text)))),
      !shown.length && el("p.faint", {}, t("no_such_rule")),
    ],
    dock: back(),
  };
}

export function rulesButton(game) {
  async function open() {
    entries = await fetch("rules").then((response) => response.json()).catch(() => []);
    query = "";
    page.set({ sheet: rulesSheet });
  }
  return game.cards.length > 0 && el("button", { key: "rules", onClick: open }, t("the_rules"));
}
