// Shows the prologue, the story cards and the ending in their order, and rolls a long text by on the TV.

import { loadStyles } from "../table/lazy.js";
import { byId } from "../table/page.js";

const SCREENFUL_MS = 14000;
const slot = byId("story-cards");
let staging;
let staged = false;

function order() {
  const card = slot.querySelector("article:not([hidden])");
  const prologue = byId("prologue");
  if (card && document.body.matches(".phone")) slot.style.top = `${document.querySelector("main").offsetTop + 6}px`;
  slot.hidden = prologue?.hidden === false && card?.dataset.kind !== "so-far";
  const reading = Boolean(card) && !slot.hidden;
  if (byId("ending")) staging ??= stageEnding();
  byId("scrolls").hidden = reading || (Boolean(staging) && !staged);
  document.body.classList.toggle("has-story-card", reading);
}

// Its styles are fetched only once there is an ending.
async function stageEnding() {
  await loadStyles(new URL("../css/story-ending.css", import.meta.url));
  staged = true;
  order();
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
