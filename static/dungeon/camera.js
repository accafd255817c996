// Which part of the map the board shows. `scale` is pixels per square.

import { byId, calm } from "../table/page.js";
import { show } from "./mount.js";

const MARGIN = 0.6;
const GLIDE_MS = 320;
const [FARTHEST, NEAREST] = [5, 160];

const board = byId("board");
// What takes taps and stays still. The editor has no pane or mount: it follows the board's viewBox.
export const pane = byId("pane") ?? board;
let view = null;
let goal = null;
let glide = 0;
let size = { width: 0, height: 0 };

function draw(sharp) {
  if (pane !== board) return show(view, size, sharp);
  const [width, height] = [size.width / view.scale, size.height / view.scale];
  board.setAttribute("viewBox", `${view.x - width / 2} ${view.y - height / 2} ${width} ${height}`);
}

function jump(to, sharp) {
  cancelAnimationFrame(glide);
  view = goal = to;
  draw(sharp);
}

function glideTo(to) {
  if (!view || calm() || document.hidden) return jump(to);
  if (Object.keys(to).every((key) => to[key] === goal[key])) return;
  const [from, start] = [view, performance.now()];
  goal = to;
  cancelAnimationFrame(glide);
  const step = () => {
    const part = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
    const between = (key) => from[key] + (to[key] - from[key]) * part;
    view = part < 1 ? { x: between("x"), y: between("y"), scale: between("scale") } : to;
    draw();
    if (part < 1) glide = requestAnimationFrame(step);
  };
  glide = requestAnimationFrame(step);
}

// Shows a box of squares as large as the limits allow. If it cannot fit, `keep` stays in view.
export function frame(box, least, most, keep, margin = MARGIN) {
  if (!size.width || !box.width) return;
  const fits = Math.min(size.width / (box.width + 2 * margin), size.height / (box.height + 2 * margin));
  const scale = Math.max(least, Math.min(most, fits));
  const centre = (start, length, room, kept) => {
    const middle = start + length / 2;
    if (kept === undefined || (length + 2 * margin) * scale <= room + 1) return middle;
    const slack = ((length + 2 * margin) - room / scale) / 2;
    return Math.max(middle - slack, Math.min(middle + slack, kept + 0.5));
  };
  glideTo({
    x: centre(box.x, box.width, size.width, keep?.[0]),
    y: centre(box.y, box.height, size.height, keep?.[1]),
    scale,
  });
}

// The square to centre on so that `other` is seen as well, if `square` can stay clear of the edge.
export const leaning = (square, other, scale) => [size.width, size.height].map((room, axis) => {
  const most = Math.max(0, room / scale / 2 - 2);
  return square[axis] + Math.max(-most, Math.min(most, (other[axis] - square[axis]) / 2));
});

// Puts this point of the map at the board's top left corner, with no glide.
export function place(x, y, scale) {
  jump({ x: x + size.width / 2 / scale, y: y + size.height / 2 / scale, scale }, true);
}

export function pointAt({ clientX, clientY }) {
  const { left, top, width, height } = pane.getBoundingClientRect();
  const { x, y, scale } = view ?? { x: 0, y: 0, scale: 1 };
  return [x + (clientX - left - width / 2) / scale, y + (clientY - top - height / 2) / scale];
}

export function clientPoint([x, y]) {
  const { left, top, width, height } = pane.getBoundingClientRect();
  return { clientX: left + width / 2 + (x - view.x) * view.scale, clientY: top + height / 2 + (y - view.y) * view.scale };
}

// Centres on a square that is at or past the edge, and tells whether it had to.
export function bringIntoView([x, y]) {
  const beyond = (at, centre, length) => (Math.abs(at + 0.5 - centre) + 0.5) * view.scale > length / 2;
  const hidden = beyond(x, view.x, size.width) || beyond(y, view.y, size.height);
  if (hidden) jump({ ...view, x: x + 0.5, y: y + 0.5 });
  return hidden;
}

export const squareAt = (event) => pointAt(event).map(Math.floor);

export function pan(dx, dy) {
  if (view) jump({ ...view, x: view.x - dx / view.scale, y: view.y - dy / view.scale });
}

export function zoom(factor, event) {
  if (!view) return;
  const [x, y] = pointAt(event);
  const scale = Math.max(FARTHEST, Math.min(NEAREST, view.scale * factor));
  const kept = view.scale / scale;
  jump({ x: x + (view.x - x) * kept, y: y + (view.y - y) * kept, scale });
}

// One finger drags the map. Two drag it by their middle, and zoom by their gap.
export function steer(event, last, other) {
  const fingers = other ? 2 : 1;
  const gap = (point) => Math.hypot(point.clientX - other.clientX, point.clientY - other.clientY) || 1;
  pan((event.clientX - last.clientX) / fingers, (event.clientY - last.clientY) / fingers);
  if (other) zoom(gap(event) / gap(last), other);
}

export function zoomByWheel(onSteer) {
  pane.addEventListener("wheel", (event) => {
    event.preventDefault();
    onSteer();
    zoom(Math.exp(-event.deltaY / 500), event);
  }, { passive: false });
}

export function watchSize(onResize) {
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    size = contentRect;
    if (view) draw();
    onResize();
  }).observe(pane === board ? pane.parentNode : pane);
}
