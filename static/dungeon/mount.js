// Shows the camera's view. A new viewBox lays out and paints the whole map again, so the board is drawn
// once for each scale, on a mount that is slid about. During a zoom it is stretched, and then redrawn.

import { byId } from "../table/page.js";

const REST_MS = 120;
const MOST_STRETCH = 1.6;
// The side of #board in board.css. The map overflows it.
const BOARD_PX = 100;

const [board, mount] = [byId("board"), byId("mount")];
let drawn = 0;
let timer;

// Between two pixels the board would blur.
const snap = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

export function show(view, size, redraw = false) {
  const { x, y, scale } = view;
  if (redraw || Math.max(scale / drawn, drawn / scale) > MOST_STRETCH) {
    drawn = scale;
    board.setAttribute("viewBox", `0 0 ${BOARD_PX / scale} ${BOARD_PX / scale}`);
  }
  const [left, top] = [snap(size.width / 2 - x * scale), snap(size.height / 2 - y * scale)];
  mount.style.transform = `translate(${left}px,${top}px) scale(${scale / drawn})`;
  clearTimeout(timer);
  if (scale !== drawn) timer = setTimeout(() => show(view, size, true), REST_MS);
}
