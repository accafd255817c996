// Shows one level of a map that has several: that of the figure in turn, unless another is asked for.

import { byId } from "../table/page.js";
import { squareOf } from "./motion.js";

// Walls and doors overhang the floor.
const OVERHANG = 0.3;

let shown = null;
let followed = "";

const buttons = () => [...document.querySelectorAll("#levels > button")];
const boxOf = (button) => {
  const [x, y, width, height] = button.dataset.box.split(" ").map(Number);
  return { x, y, width, height };
};
const holds = ({ x, y, width, height }, [atX, atY]) => atX >= x && atX < x + width && atY >= y && atY < y + height;
const current = () => buttons().find((button) => button.textContent === shown);
const levelOf = (square) => buttons().find((button) => holds(boxOf(button), square))?.textContent;

// The squares that the camera may show.
export const shownBox = () => (current() ? boxOf(current()) : byId("floors").getBBox());
export const isElsewhere = (square) => Boolean(current()) && ![undefined, shown].includes(levelOf(square));

function clip() {
  const level = current();
  for (const button of buttons()) button.ariaPressed = button === level;
  if (!level && !byId("floors").hasAttribute("clip-path")) return;
  for (const layer of byId("board").querySelectorAll(":scope > :not(defs, clipPath)")) {
    if (level) layer.setAttribute("clip-path", "url(#level-clip)");
    else layer.removeAttribute("clip-path");
  }
  if (!level) return;
  const { x, y, width, height } = boxOf(level);
  const sides = { x: x - OVERHANG, y: y - OVERHANG, width: width + 2 * OVERHANG, height: height + 2 * OVERHANG };
  for (const [name, value] of Object.entries(sides)) byId("level-clip").firstElementChild.setAttribute(name, value);
}

// Tells whether the level has changed.
export function followLevel() {
  const before = shown;
  if (byId("levels")) {
    const figures = [".active", ".selected"].map((which) => document.querySelector(`#figures > ${which}`));
    const now = figures.map((figure) => figure && `${figure.id} ${squareOf(figure)}`);
    const moved = figures.find((figure, n) => figure && now[n] !== followed[n]);
    // A replay can jump to a step at which nobody is in turn, and the party is on another level.
    const party = [...document.querySelectorAll("#figures > .adventurer")];
    const leftBehind = followed[0] && !figures[0] && party.every((each) => isElsewhere(squareOf(each)));
    const leader = moved ?? (current() && !leftBehind ? null : party[0]);
    followed = now;
    if (leader) shown = levelOf(squareOf(leader));
    if (!current()) shown = buttons()[0].textContent;
  }
  clip();
  return shown !== before;
}

export function holdLevel(square) {
  shown = levelOf(square) ?? shown;
  clip();
}

export function listenToLevels(onChange) {
  byId("levels-slot").addEventListener("click", ({ target }) => {
    if (!target.closest("button")) return;
    shown = target.closest("button").textContent;
    clip();
    onChange();
  });
}
