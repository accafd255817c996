// TseuQuesT's page: ties the table's updates to the board.

import { select, showDice } from "../table/controls.js";
import { byId } from "../table/page.js";
import { sitDown } from "../table/table.js";
import { frame, leaning, watchSize } from "./camera.js";
import { followFigure, listenToKeys } from "./cursor.js";
import { followLevel, isElsewhere, listenToLevels, shownBox } from "./levels.js";
import { animate, placeFigure, squareOf, stagger } from "./motion.js";
import { chooseTab, feelWound, tick } from "./players.js";
import { arm, listen } from "./pointer.js";
import { drawRoute, drawWays } from "./ways.js";

const TICKER_SQUARES = 1.5;
const FINGER = [36, 56];
const NEAR_SQUARES = 8;

const is = (role) => document.body.classList.contains(role);
let steered = false;
let followed = "";
let aimed = null;
let lastSquare = null;

const showAll = () => frame(shownBox(), 0, 64);

// The ticker lies over the foot of the board, where it would cover a figure at the map's southern edge.
// The buttons of the levels lie over its head.
function aboveTicker({ x, y, width, height }) {
  const head = byId("levels") ? 1 : 0;
  return { x, y: y - head, width, height: height + TICKER_SQUARES + head };
}

// A phone is ten squares wide, so a monster across the room would be off its edge.
function towardsFoes(square) {
  const foes = [...document.querySelectorAll("#figures > :is(.henchman, .antagonist):not(.ally, .neutral)")].map(squareOf);
  const away = ([x, y]) => Math.hypot(x - square[0], y - square[1]);
  const near = foes.filter((foe) => away(foe) <= NEAR_SQUARES).sort((a, b) => away(b) - away(a));
  return leaning(square, near[0] ?? square, FINGER[0]);
}

// A phone follows the figure in turn. The laptop shows all that it knows, and the TV is aimed by static/tv/view.js.
function aimCamera() {
  if (is("tv")) return;
  const active = document.querySelector("#figures > .active");
  const square = active && squareOf(active);
  const subject = `${active?.id} ${square} ${byId("ways")?.dataset.verb}`;
  if (is("phone") && active && subject !== followed) steered = false;
  followed = subject;
  // Between two figures a solo game stays where it was, as it has no other screen to look at.
  const first = document.querySelector("#figures > g");
  lastSquare = square || lastSquare || (first && squareOf(first));
  if (steered) return;
  if (aimed && byId("aiming").getAttribute("d")) return frame(aimed, 0, FINGER[1]);
  if (is("phone") && active && !isElsewhere(square)) frame(aboveTicker(shownBox()), ...FINGER, towardsFoes(square));
  else if (is("solo") && byId("turn") && lastSquare && !isElsewhere(lastSquare)) frame(aboveTicker(shownBox()), ...FINGER, lastSquare);
  else if (is("phone")) frame(shownBox(), 0, FINGER[1]);
  else showAll();
}

sitDown(({ changes, lines, reset, tone }) => {
  for (const change of changes) {
    const { parent, old, node } = change;
    if (parent.id === "figures") placeFigure((node ?? old).id, node);
    if (node?.id === "ways") drawWays(node);
    if (["preview", "turn"].includes(node?.id)) arm(null);
    if (node?.id === "options") showDice();
    if (!reset) animate(change, tone);
    if (!reset && node?.id === "vitals" && old) feelWound(old.dataset, node.dataset);
  }
  if (tone === "fumble") stagger();
  if (is("keyboard")) followFigure();
  drawRoute(null);
  if (is("phone")) chooseTab();
  if (byId("ticker") && !reset) tick(lines);
  if (followLevel()) steered = false;
  aimCamera();
});

watchSize(aimCamera);
listenToLevels(() => {
  steered = false;
  aimCamera();
});
if (!is("tv")) {
  for (const start of [listen, listenToKeys]) start(() => (steered = true));
  // A spell's targets may lie beyond a phone's edge.
  document.addEventListener("click", () => {
    const [lit, active] = [byId("aiming").getBBox(), document.querySelector("#figures > .active")];
    if (!is("phone") || !lit.width || !active) return;
    const [x, y] = squareOf(active);
    const [left, top] = [Math.min(x, lit.x), Math.min(y, lit.y)];
    const [right, bottom] = [Math.max(x + 1, lit.x + lit.width), Math.max(y + 1, lit.y + lit.height)];
    aimed = { x: left, y: top, width: right - left, height: bottom - top };
    frame(aimed, 0, FINGER[1]);
  });
  byId("fit").onclick = () => {
    steered = is("phone") && !steered;
    if (steered) showAll();
    else aimCamera();
  };
  byId("show-sight").onclick = ({ currentTarget: button }) => {
    button.ariaPressed = button.ariaPressed !== "true";
    byId("marks").classList.toggle("sighting", button.ariaPressed === "true");
    const active = document.querySelector("#figures > .active");
    if (active && !byId("sight")) select(active.id.slice("f-".length));
  };
}
