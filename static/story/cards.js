// Shows the prologue, the story cards and the ending in their order.

import { loadStyles } from "../table/lazy.js";
import { byId } from "../table/page.js";

const slot = byId("story-cards");
let staging;
let staged = false;

function order() {
  const card = slot.querySelector("article:not([hidden])");
  const prologue = byId("prologue");
  slot.hidden = prologue?.hidden === false && card?.dataset.kind !== "so-far";
  const reading = Boolean(card) && !slot.hidden;
  if (byId("ending")) staging ??= stageEnding();
  byId("scrolls").hidden = reading || (Boolean(staging) && !staged);
  document.body.classList.toggle("has-story-card", reading);
  if (slot.firstChild && !document.body.matches(".tv")) fit(card?.querySelector("[data-words]"));
}

// On a phone it keeps between the header and the buttons. A text that goes on fades out at its foot.
function fit(text) {
  const { top, bottom } = document.querySelector("main").getBoundingClientRect();
  slot.style.setProperty("--top", `${top}px`);
  slot.style.setProperty("--bottom", `${innerHeight - bottom}px`);
  text?.classList.toggle("long", text.scrollHeight > text.clientHeight + 2);
}

// Its styles are fetched only once there is an ending.
async function stageEnding() {
  await loadStyles(new URL("../css/story-ending.css", import.meta.url));
  staged = true;
  order();
}

document.addEventListener("click", order);
addEventListener("resize", order);
document.addEventListener("table-update", order);
