// Fills the panes of monsters and deeds as they are opened, and again as the game goes on.

import { addressOf, ask, styled } from "./server.js";

const PAUSE_MS = 700;

const shown = new Map();
let timer;

async function fill(record) {
  try {
    const [html] = await Promise.all([ask(addressOf(record.dataset.record)), styled]);
    if (shown.get(record) !== html) record.innerHTML = html;
    shown.set(record, html);
  } catch (error) {
    if (!shown.has(record)) record.firstElementChild.textContent = error.message;
  }
}

function fillOpen() {
  timer = null;
  for (const record of document.querySelectorAll("[data-record]")) if (record.offsetParent) fill(record);
}

document.addEventListener("pane-open", fillOpen);
document.addEventListener("persona-change", fillOpen);
document.addEventListener("table-update", () => {
  if (!timer) timer = setTimeout(fillOpen, PAUSE_MS);
});
