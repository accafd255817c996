// Nobody can scroll a TV, so what is too much for its place is set more tightly, and then smaller.

// Each with how many tighter settings its styles have, which they tell apart by `data-tight`.
const PLACES = {
  "#party, .figures": 2,
  "#goals-slot, #tray-slot, .scroll": 1,
  "#play, #ticker, #key-slot, #lasting, #asked, #spoken, #draft, .lobby, .story-card [data-words]": 0,
};
// A tighter setting is better than letters below this share of their size.
const COMFORTABLE = 0.8;
const SMALLEST = 0.2;
// A long story stays legible, as static/story/cards.js turns its pages.
const [STORIES, SMALLEST_STORY] = [".scroll, [data-words]", 0.55];
const HALVINGS = 6;

let fitted = new WeakMap();

function overflows(place) {
  if (place.scrollHeight > place.clientHeight + 1 || place.scrollWidth > place.clientWidth + 1) return true;
  // What is centred in a place overflows at its head too, where nothing could be scrolled to.
  return [...place.children].some((child) => child.offsetParent === place && child.offsetTop < 0);
}

function fit(place, tightest) {
  place.style.fontSize = "";
  delete place.dataset.tight;
  if (!overflows(place)) return;
  const usual = Number.parseFloat(getComputedStyle(place).fontSize);
  const fitsAt = (share) => {
    place.style.fontSize = `${usual * share}px`;
    return !overflows(place);
  };
  for (let tight = 1; tight <= tightest && !fitsAt(COMFORTABLE); tight++) place.dataset.tight = tight;
  if (fitsAt(1)) return;
  let [fits, fails] = [place.matches(STORIES) ? SMALLEST_STORY : SMALLEST, 1];
  for (let n = 0; n < HALVINGS; n++) {
    const share = (fits + fails) / 2;
    if (fitsAt(share)) fits = share;
    else fails = share;
  }
  fitsAt(fits);
}

export function fitChanged() {
  for (const [selector, tightest] of Object.entries(PLACES)) {
    for (const place of document.querySelectorAll(selector)) {
      const contents = place.offsetWidth ? place.innerHTML : "";
      if (fitted.get(place) === contents) continue;
      fitted.set(place, contents);
      // A die in the air would be taken for an overflow.
      if (place.id === "tray-slot") for (const each of place.getAnimations({ subtree: true })) each.finish();
      if (contents) fit(place, tightest);
    }
  }
}

export function fitAll() {
  fitted = new WeakMap();
  fitChanged();
}

new MutationObserver(fitChanged).observe(document.body, { childList: true, characterData: true, subtree: true, attributeFilter: ["hidden", "data-phase"] });
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
document.fonts.ready.then(fitAll);
