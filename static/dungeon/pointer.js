// Taps, drags and pinches on the board.

import { isDoubleTap, openDrawer, play, select } from "../table/controls.js";
import { byId } from "../table/page.js";
import { pan, pointAt, squareAt, zoom } from "./camera.js";
import { squareOf } from "./motion.js";
import { drawRoute, reaches } from "./ways.js";

const DRAG_PX = 7;
const DOOR_SQUARES = 0.2;

const board = byId("board");
const pointers = new Map();
let press = null;
let armed = null;

const figureId = (figure) => figure.id.slice("f-".length);
const figureOn = (square) => [...byId("figures").children].find((figure) => `${squareOf(figure)}` === `${square}`);
// By distance, because a token on either side covers half of a door.
function doorAt(event) {
  const [x, y] = pointAt(event);
  const near = (value) => Math.abs(value - Math.round(value)) < DOOR_SQUARES;
  const east = near(x) && byId(`door-${Math.round(x) - 1}E${Math.floor(y)}`);
  return east || (near(y) && byId(`door-${Math.floor(x)}S${Math.round(y) - 1}`));
}

const rules = () => byId("preview")?.ariaPressed === "false";

// An armed tool waits for a square.
function arm(tool) {
  armed = tool;
  board.classList.toggle("armed", Boolean(tool));
  if (byId("armed")) byId("armed").hidden = !tool;
}

function tap(event, target) {
  const square = squareAt(event);
  const aim = target.closest("#aims [data-verb]");
  const [figure, door] = [figureOn(square), doorAt(event)];
  if (armed) {
    play(armed, { square });
    arm(null);
  } else if (door && rules() && (door.classList.contains("open") ? !aim && !reaches(square) : aim?.dataset.verb !== "open")) {
    select(door.dataset.door);
  } else if (aim) {
    if (!isDoubleTap(event)) play(aim.dataset);
  } else if (figure) {
    select(figure.classList.contains("selected") ? "" : figureId(figure));
  } else if (target.id === "shift") {
    play(target.dataset, { square });
  } else if (reaches(square)) {
    if (!isDoubleTap(event)) play(byId("ways").dataset, { square });
  } else if (target.closest(".pin")) {
    openDrawer("book");
  } else if (byId("ways")?.dataset.verb && target.closest("#floors, #props, #doors") && !board.querySelector(".selected")) {
    // The refusal says why it cannot go there.
    play(byId("ways").dataset, { square });
  } else {
    select("");
  }
}

function move(event, onSteer) {
  const last = pointers.get(event.pointerId);
  if (!last) return drawRoute(squareAt(event));
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  if (!other && !press.dragged && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DRAG_PX) return;
  pointers.set(event.pointerId, event);
  press.dragged = true;
  if (press.figure && !other) {
    const [x, y] = pointAt(event);
    press.figure.classList.add("lifted");
    press.figure.style.transform = `translate(${x - 0.5}px,${y - 0.5}px)`;
    return;
  }
  onSteer();
  pan((event.clientX - last.clientX) / pointers.size, (event.clientY - last.clientY) / pointers.size);
  const gap = (point) => Math.hypot(point.clientX - other.clientX, point.clientY - other.clientY) || 1;
  if (other) zoom(gap(event) / gap(last), other);
}

function release(event) {
  if (!pointers.delete(event.pointerId) || pointers.size) return;
  const { figure, dragged, target } = press;
  const lifted = figure?.classList.contains("lifted");
  figure?.classList.remove("lifted");
  figure?.style.removeProperty("transform");
  if (event.type === "pointercancel") return;
  const square = squareAt(event);
  if (!dragged) tap({ ...pick(event), detail: 1 }, target);
  else if (lifted && `${square}` !== `${squareOf(figure)}`) play({ verb: "place", subject: figureId(figure) }, { square });
}

const pick = ({ clientX, clientY, timeStamp }) => ({ clientX, clientY, timeStamp });

export function listen(onSteer) {
  board.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const figure = rules() && !armed ? figureOn(squareAt(event)) : null;
    if (!pointers.size) press = { target: event.target, figure, dragged: false };
    else press.dragged = true;
    pointers.set(event.pointerId, event);
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => move(event, onSteer));
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
  board.addEventListener("pointerleave", () => drawRoute(null));
  board.addEventListener("wheel", (event) => {
    event.preventDefault();
    onSteer();
    zoom(Math.exp(-event.deltaY / 500), event);
  }, { passive: false });
  // The way to inspect a figure or a door that a plain tap would attack or open.
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const [figure, door] = [figureOn(squareAt(event)), doorAt(event)];
    if (press) press.dragged = true;
    select(door && rules() ? door.dataset.door : figure ? figureId(figure) : "");
  });
  document.addEventListener("click", ({ target }) => {
    const tool = target.closest("[data-arm]");
    if (!tool) return;
    openDrawer(null);
    arm(JSON.stringify(armed) === JSON.stringify(tool.dataset) ? null : { ...tool.dataset });
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    if (armed) arm(null);
    else select("");
  });
}
