// Keeps story cards and the prologue in their order, and rolls a long text by on the TV.

import { byId } from "../table/page.js";

const SCREENFUL_MS = 14000;
const slot = byId("story-cards");

function order() {
  const card = slot.querySelector("article:not([hidden])");
  const prologue = byId("prologue");
  slot.hidden = prologue?.hidden === false && card?.dataset.kind !== "so-far";
  byId("scrolls").hidden = Boolean(card) && !slot.hidden;
  document.body.classList.toggle("has-story-card", byId("scrolls").hidden);
}

// Nobody can scroll a TV.
function turnPages() {
  for (const text of document.querySelectorAll(".story-card [data-words], .scroll")) {
    const atEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 2;
    text.scrollTop = atEnd ? 0 : text.scrollTop + text.clientHeight * 0.7;
  }
}

document.addEventListener("click", order);
document.addEventListener("table-update", order);
if (document.body.matches(".tv")) {
  let timer;
  document.addEventListener("table-update", ({ detail: { changes } }) => {
    if (!changes.some(({ parent }) => parent === slot || parent.id === "scrolls")) return;
    clearInterval(timer);
    timer = setInterval(turnPages, SCREENFUL_MS);
  });
}
