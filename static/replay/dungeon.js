// TseuQuesT's replay: ties the steps to the board.

import { frame, pane, steer, watchSize, zoomByWheel } from "../dungeon/camera.js";
import { followLevel, listenToLevels, shownBox } from "../dungeon/levels.js";
import { animate, placeFigure, squareOf } from "../dungeon/motion.js";
import { drawWays } from "../dungeon/ways.js";
import { byId } from "../table/page.js";
import { load } from "./player.js";

// Pixels per square.
const [LEGIBLE, LARGEST] = [30, 64];

const board = byId("board");
const pointers = new Map();
let camera = "following";
let followed;

function aimCamera() {
  const figure = board.querySelector("#figures > .active");
  followed = figure ? squareOf(figure) : (followed ?? [...board.querySelectorAll("#figures > .adventurer")].map(squareOf)[0]);
  if (camera === "following") frame(shownBox(), LEGIBLE, LARGEST, followed);
  if (camera === "whole") frame(shownBox(), 0, LARGEST);
}

load((changes, adjacent) => {
  for (const change of changes) {
    const { parent, old, node } = change;
    if (parent.id === "figures") placeFigure((node ?? old).id, node);
    if (node?.id === "ways") drawWays(node);
    if (adjacent) animate(change);
  }
  if (followLevel() && camera === "steered") camera = "following";
  aimCamera();
});
watchSize(aimCamera);
listenToLevels(() => {
  camera = "whole";
  aimCamera();
});

byId("fit").onclick = () => {
  camera = camera === "following" ? "whole" : "following";
  aimCamera();
};

pane.addEventListener("pointerdown", (event) => {
  pointers.set(event.pointerId, event);
  pane.setPointerCapture(event.pointerId);
});
pane.addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((each) => each !== last);
  pointers.set(event.pointerId, event);
  camera = "steered";
  steer(event, last, other);
});
for (const type of ["pointerup", "pointercancel"]) pane.addEventListener(type, (event) => pointers.delete(event.pointerId));
zoomByWheel(() => (camera = "steered"));
