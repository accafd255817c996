// The Sound pane of the host's Screens drawer.

import { request } from "../table/controls.js";
import { loadStyles } from "../table/lazy.js";
import { byId } from "../table/page.js";

const slot = byId("sound-slot");

// A field that has been touched no longer follows its attributes.
function showStored() {
  for (const field of slot.querySelectorAll("[data-value]")) field.value = field.dataset.value;
}

slot.addEventListener("change", ({ target: { name, value } }) => {
  request({ do: "sound", [name]: /^\d+$/.test(value) ? Number(value) : value });
  if (document.body.classList.contains("stale")) showStored();
});
document.addEventListener("table-update", ({ detail }) => {
  if (detail.changes.some(({ parent }) => parent === slot)) showStored();
});
showStored();
await loadStyles(new URL("../css/sound.css", import.meta.url));
// Until now, a change would have gone unheard.
slot.hidden = false;
