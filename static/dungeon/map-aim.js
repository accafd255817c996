// Waits for a tap on a square or an edge of the board, and shows which one a tap would hit.

import { byId } from "../table/page.js";
import { pane, pointAt } from "./camera.js";
import { arm } from "./pointer.js";

const ARROWS = { ArrowUp: "N", ArrowDown: "S", ArrowLeft: "W", ArrowRight: "E" };

const banner = byId("armed");
const usualText = banner.firstChild.textContent;
const [hover, held] = ["map-hover", "map-held"].map((id) => {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.id = id;
  byId("cursor").before(path);
  return path;
});
let aim = null;

// The square under the pointer, its nearest side, and how far off that side is.
function placeAt(event) {
  const point = pointAt(event);
  const square = point.map(Math.floor);
  const [x, y] = [point[0] - square[0], point[1] - square[1]];
  const [side, gap] = Object.entries({ N: y, S: 1 - y, W: x, E: 1 - x }).sort((a, b) => a[1] - b[1])[0];
  return { square, side, gap };
}

// As the server names it: the east or south side of a square.
export function edgeOf({ square: [x, y], side }) {
  return { N: [x, y - 1, "S"], W: [x - 1, y, "E"] }[side] ?? [x, y, side];
}

export function edgeShape(place) {
  const [x, y, side] = edgeOf(place);
  return side === "E" ? `M${x + 0.88} ${y}h.24v1h-.24z` : `M${x} ${y + 0.88}h1v.24h-1z`;
}

export const squareShape = ({ square: [x, y] }, [width, height] = [1, 1]) => `M${x} ${y}h${width}v${height}h${-width}z`;

function finish(place) {
  const { onPlace } = aim;
  // The board puts its tool down after a tap, and `onPlace` may take up the next.
  queueMicrotask(() => {
    stop();
    onPlace(place);
  });
}

// `shape` draws a place, `onPlace` is given the one that is tapped, `squares` are lit, and `holding` marks a piece in hand.
export function aimAt({ text, shape, onPlace, onStop, squares, holding = "" }) {
  aim = { shape, onPlace, onStop };
  arm({ squares: squares || undefined, onSquare: (_square, event) => finish(placeAt(event)) });
  banner.firstChild.textContent = text;
  held.setAttribute("d", holding);
}

function stop() {
  const stopped = aim;
  aim = null;
  banner.firstChild.textContent = usualText;
  for (const path of [hover, held]) path.removeAttribute("d");
  stopped?.onStop?.();
}

export function stopAiming() {
  if (aim) arm(null);
  stop();
}

for (const type of ["pointermove", "pointerdown"]) {
  pane.addEventListener(type, (event) => aim && hover.setAttribute("d", aim.shape(placeAt(event))));
}
pane.addEventListener("pointerleave", () => hover.removeAttribute("d"));
banner.addEventListener("click", stop);
// Another of the EW's tools takes the place of this one.
document.addEventListener("click", ({ target }) => target.closest("[data-arm]") && stop());
new MutationObserver(() => queueMicrotask(() => banner.hidden && stop())).observe(banner, { attributeFilter: ["hidden"] });

// Enter taps the middle of the cursor's square, so an edge is picked with Shift and an arrow.
document.addEventListener(
  "keydown",
  (event) => {
    const at = byId("cursor").getAttribute("transform")?.match(/-?\d+/g);
    if (!(aim && at && event.shiftKey && ARROWS[event.key] && event.target === pane)) return;
    event.stopPropagation();
    finish({ square: at.map(Number), side: ARROWS[event.key], gap: 0 });
    arm(null);
  },
  { capture: true },
);
