// The tracing under the editor's pieces. Its strength is kept in this browser.

import { byId, put, svg } from "../page.js";
import { state, watch } from "../store.js";
import { pictureAddress } from "./photos.js";

const STORED = "tqt-editor-tracing";

const [layer, slider] = [byId("tracing"), byId("strength")];
let drawn = null;

const dim = () => layer.setAttribute("opacity", slider.value / 100);

try {
  slider.value = localStorage.getItem(STORED) ?? slider.value;
  slider.addEventListener("change", () => localStorage.setItem(STORED, slider.value));
} catch {
  // Storage is switched off, so each visit starts at the usual strength.
}
slider.addEventListener("input", dim);
// The editor's keys are for the map, so the mouse must not leave the slider holding them.
slider.addEventListener("pointerup", () => setTimeout(() => slider.blur()));
dim();

watch(() => {
  const tracing = state.preview ? undefined : state.adventure.tracing;
  slider.parentElement.hidden = !tracing;
  if (tracing?.digest === drawn) return;
  drawn = tracing?.digest;
  put(layer, tracing && svg("image", { href: pictureAddress(tracing), width: tracing.size[0], height: tracing.size[1], preserveAspectRatio: "none" }));
});
