// The board by keyboard: the arrows move a cursor from the figure in turn, and Enter taps its square.

import { select } from "../table/controls.js";
import { isTyping } from "../table/keys.js";
import { byId } from "../table/page.js";
import { speak } from "../table/senses.js";
import { bringIntoView, clientPoint, pane, zoom } from "./camera.js";
import { shownBox } from "./levels.js";
import { squareOf } from "./motion.js";
import { figureOn, inspect, leadTo, ping, tap } from "./pointer.js";
import { drawRoute, reaches } from "./ways.js";

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

const cursor = byId("cursor");
let square = null;
let followed = "";

function place(to) {
  square = to;
  cursor.setAttribute("transform", `translate(${square.join(" ")})`);
}

// The cursor goes to whichever figure has come to be in hand, or has moved.
export function followFigure() {
  const figure = document.querySelector("#figures > .sent") ?? document.querySelector("#figures > .selected") ?? document.querySelector("#figures > .active");
  const now = figure ? `${figure.id} ${squareOf(figure)} ${figure.matches(".sent")}` : "";
  if (figure && now !== followed) place(squareOf(figure));
  followed = now;
}

const middle = () => clientPoint(square.map((side) => side + 0.5));
const under = ({ clientX, clientY }) => document.elementsFromPoint(clientX, clientY).filter((node) => pane.contains(node));

function describe() {
  const things = new Set([figureOn(square), ...under(middle()).map((node) => node.closest("#props > g, [data-trap]"))]);
  const names = [...things].map((thing) => thing?.querySelector("title").textContent);
  const floor = under(middle()).some((node) => node.closest("#floors"));
  const ground = pane.dataset[reaches(square) ? "reach" : floor ? "floor" : "rock"];
  speak([...names.filter(Boolean), ground].join(", "));
}

function step([dx, dy], onSteer) {
  const { x, y } = shownBox();
  place(square ? [square[0] + dx, square[1] + dy] : [Math.round(x), Math.round(y)]);
  if (bringIntoView(square)) onSteer();
  drawRoute(square);
  leadTo(square);
  describe();
}

function selectDoor([dx, dy]) {
  const [x, y] = [square[0] + Math.min(dx, 0), square[1] + Math.min(dy, 0)];
  const door = byId(`door-${x}${dx ? "E" : "S"}${y}`);
  if (door) select(door.dataset.door);
}

export function listenToKeys(onSteer) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    // Until a key is pressed the cursor is hidden, and updates leave it where it is.
    followFigure();
    // What scrolls keeps its arrows.
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey || target.closest(".drawer, .scroll, ol") || !pane.clientWidth) return;
    if (ARROWS[key]) {
      pane.focus();
      if (event.shiftKey && square) selectDoor(ARROWS[key]);
      else step(ARROWS[key], onSteer);
    } else if (!square) {
      return;
    } else if (ZOOMS[key]) {
      onSteer();
      zoom(ZOOMS[key], middle());
    } else if (target === pane && key === "i") {
      inspect(middle());
    } else if (key.toLowerCase() === "x" && !event.repeat) {
      ping(square);
    } else if (target === pane && ["Enter", " "].includes(key) && !event.repeat) {
      bringIntoView(square);
      tap(middle(), under(middle())[0] ?? pane);
    } else {
      return;
    }
    event.preventDefault();
  });
}
