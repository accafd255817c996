// The tracing under the editor's pieces. Its strength is kept in this browser.

import { filled, floorSquares, isFloor, rectangle } from "../grid.js";
import { byId, put, svg } from "../page.js";
import { state, watch } from "../store.js";
import { pictureAddress } from "./photos.js";

const STORED = "tqt-editor-tracing";

const [sheet, layer, slider] = [byId("sheet"), byId("tracing"), byId("strength")];
// Darkens the rock, which the page would otherwise make look like floor.
const rock = svg("path");
let [drawn, shaded] = [null, null];

function dim() {
  layer.setAttribute("opacity", slider.value / 100);
  sheet.style.setProperty("--strength", slider.value / 100);
}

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
  sheet.classList.toggle("traced", Boolean(tracing));
  if (tracing?.digest !== drawn) {
    put(layer, tracing && [svg("image", { href: pictureAddress(tracing), width: tracing.size[0], height: tracing.size[1], preserveAspectRatio: "none" }), rock]);
    shaded = null;
  }
  drawn = tracing?.digest;
  if (!tracing || shaded === state.adventure.map) return;
  shaded = state.adventure.map;
  rock.setAttribute("d", floorSquares().length ? filled(rectangle([0, 0], tracing.size).filter((square) => !isFloor(square))) : "");
});
