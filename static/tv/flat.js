// A TV that lies flat. Its grid is pinned to a point of the glass, and not to the window or to anything on the page.

import { place } from "../dungeon/camera.js";
import { offset } from "./report.js";

const { body } = document;

// The whole page turns, so that its words and tokens stay the same way up as its map.
export function turnPicture(quarters) {
  body.dataset.turn = quarters;
  body.style.setProperty("--width", `${innerWidth}px`);
  body.style.setProperty("--height", `${innerHeight}px`);
}

// tqt/tables/tv/camera.py tells the laptop what is in view by the same sums.
export function placeBoard({ square, pin, pinned }, quarters) {
  if (!pinned) return;
  const corner = offset();
  let [x, y] = pin.map((at, axis) => (at - corner[axis]) / devicePixelRatio);
  let [width, height] = [innerWidth, innerHeight];
  for (let n = 0; n < quarters; n++) [x, y, width, height] = [y, width - x, height, width];
  const scale = square / devicePixelRatio;
  place(pinned[0] - x / scale, pinned[1] - y / scale, scale);
}
