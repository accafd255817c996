// First-game tips. The first whose `data-when` matches is shown, until it is dismissed or its moment has passed.

const SETTING = "tips seen";

const tips = [...document.querySelectorAll(".tip")];
const seen = new Set(localStorage.getItem(SETTING)?.split(" "));
let shown = null;

const store = () => localStorage.setItem(SETTING, [...seen].join(" "));
const isDue = (tip) => !seen.has(tip.id) && document.querySelector(tip.dataset.when);

function retire(...done) {
  done.forEach((tip) => seen.add(tip.id));
  store();
}

export function showTip() {
  if (shown && !isDue(shown)) retire(shown);
  // Nothing is taught over a scroll that is being read.
  shown = document.querySelector("#scrolls > :not([hidden])") ? null : tips.find(isDue);
  for (const tip of tips) tip.toggleAttribute("hidden", tip !== shown);
}

document.addEventListener("click", ({ target }) => {
  const wish = target.closest("[data-tips]")?.dataset.tips;
  if (wish === "next") retire(shown);
  if (wish === "none") retire(...tips);
  if (wish === "again") {
    seen.clear();
    store();
  }
  if (wish || target.closest("[data-dismiss]")) showTip();
});
