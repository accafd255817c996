// Whether the tracing lies under the EW's board, and how strongly. Each device remembers its own.

import { byId } from "../table/page.js";

const [STRENGTH, OFF] = ["tqt-tracing-strength", "tqt-tracing-off"];
const USUAL = 40;

const slot = byId("tracing-slot");
let strength = Number(localStorage.getItem(STRENGTH)) || USUAL;
let off = Boolean(localStorage.getItem(OFF));

function show() {
  byId("tracing-layer").style.setProperty("--strength", off ? 0 : strength / 100);
  if (!byId("tracing-tools")) return;
  slot.querySelector("button").ariaPressed = !off;
  Object.assign(slot.querySelector("input"), { value: strength, hidden: off });
}

slot.addEventListener("input", ({ target }) => {
  strength = target.valueAsNumber;
  localStorage.setItem(STRENGTH, strength);
  show();
});

// The table's keys do nothing while an input has the focus.
slot.addEventListener("pointerup", ({ target }) => target.matches("input") && target.blur());

slot.addEventListener("click", ({ target }) => {
  if (!target.closest("button")) return;
  off = !off;
  localStorage.setItem(OFF, off ? "off" : "");
  show();
});

// The server takes the tools away with the tracing, whenever players may be looking.
new MutationObserver(show).observe(slot, { childList: true });
show();
