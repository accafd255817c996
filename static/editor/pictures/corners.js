// A page with four corners to drag on to its map, and the grid that they make. Units are pixels of the page.

import { byId, put, svg } from "../page.js";
import { gridLines, isSound, turnsToUpright } from "./perspective.js";
import { extentOf } from "./photos.js";

const [MARGIN, LOUPE_SIDE, LOUPE_MS] = [0.05, 1 / 22, 1200];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const [view, upright, loupe] = [byId("corners"), byId("upright"), byId("loupe")];
const handles = [...view.querySelectorAll(".corner")];
let [extent, corners, size] = [[1, 1], [], [1, 1]];
// Quarter turns clockwise that stand the map upright on the screen.
let turns = 0;
let [drag, loupeTimer] = [null, 0];

const longest = () => Math.max(...extent);
const unturned = ([dx, dy]) => [[dx, dy], [dy, -dx], [-dx, -dy], [-dy, dx]][turns];

export const grid = () => ({ corners: corners.map((point) => point.map((value, n) => value / extent[n])), size });

function draw() {
  view.classList.toggle("folded", !isSound(corners));
  byId("grid-lines").setAttribute("d", isSound(corners) ? gridLines(corners, size) : `M${corners.join("L")}z`);
  handles.forEach((handle, n) => {
    handle.setAttribute("transform", `translate(${corners[n]})rotate(${-90 * turns})scale(${longest() / 700})`);
  });
}

function standUpright() {
  turns = turnsToUpright(corners);
  const [width, height] = (turns % 2 ? [extent[1], extent[0]] : extent).map((side) => side + 2 * MARGIN * longest());
  view.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
  upright.setAttribute("transform", `rotate(${90 * turns})translate(${-extent[0] / 2} ${-extent[1] / 2})`);
  draw();
}

export async function show(address, proposed) {
  extent = await extentOf(address);
  put(byId("whole-page"), svg("image", { href: address, width: extent[0], height: extent[1] }));
  corners = proposed.corners.map((point) => point.map((value, n) => value * extent[n]));
  size = proposed.size;
  standUpright();
}

export function resize(to) {
  size = to;
  draw();
}

// The corner at the bottom left becomes the top left.
export function turn() {
  corners.unshift(corners.pop());
  size = [size[1], size[0]];
  standUpright();
}

function move(n, point) {
  const room = MARGIN * longest();
  corners[n] = point.map((value, axis) => Math.max(-room, Math.min(extent[axis] + room, value)));
}

// Moves these corners a hair in a direction of the screen.
export function nudge(direction, which = [0, 1, 2, 3], steps = 1) {
  const by = unturned(direction).map((value) => (value * steps * longest()) / 1000);
  for (const n of which) move(n, corners[n].map((value, axis) => value + by[axis]));
  draw();
}

const putLoupeAway = () => loupe.classList.remove("shown");

function magnify(n) {
  clearTimeout(loupeTimer);
  const [[x, y], side] = [corners[n], LOUPE_SIDE * longest()];
  loupe.setAttribute("viewBox", `${-side} ${-side} ${2 * side} ${2 * side}`);
  loupe.firstElementChild.setAttribute("transform", `rotate(${90 * turns})translate(${-x} ${-y})`);
  loupe.classList.add("shown");
}

function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(upright.getScreenCTM().inverse());
  return [x, y];
}

handles.forEach((handle, n) => {
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    drag = pointOf(event).map((value, axis) => corners[n][axis] - value);
    magnify(n);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!drag) return;
    move(n, pointOf(event).map((value, axis) => value + drag[axis]));
    draw();
    magnify(n);
  });
  handle.addEventListener("lostpointercapture", () => {
    drag = null;
    putLoupeAway();
  });
  handle.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    nudge(ARROWS[event.key], [n], event.shiftKey ? 10 : 1);
    magnify(n);
    loupeTimer = setTimeout(putLoupeAway, LOUPE_MS);
  });
});
