// Taps, drags and pinches on the board.

import { isDoubleTap } from "../double-tap.js";
import { tickedChips } from "../table/chips.js";
import { openDrawer, openTab, play, toggleMenu, select } from "../table/controls.js";
import { byId, reloadWhenBack, toast } from "../table/page.js";
import { send } from "../table/socket.js";
import { pane, pointAt, squareAt, steer, zoomByWheel } from "./camera.js";
import { isElsewhere } from "./levels.js";
import { squareOf } from "./motion.js";
import { drawRoute, outline, reaches } from "./ways.js";

const HOLD_MS = 550;
const DRAG_PX = 7;
const DOOR_SQUARES = 0.2;

const board = byId("board");
const pointers = new Map();
let press = null;
let armed = null;
// On the EW's screen, following.js: it makes real moves of drags.
let mover = null;

export const moveWith = (given) => (mover = given);
export const leadTo = ([x, y]) => mover?.lead([x + 0.5, y + 0.5]);

const figureId = (figure) => figure.id.slice("f-".length);
const covers = (figure, square) => [`${squareOf(figure)}`, figure.dataset.tail].includes(`${square}`);
export const figureOn = (square) => [...byId("figures").querySelectorAll(":scope > :not(.carried)")].find((figure) => covers(figure, square) && !isElsewhere(square));
// By distance, because a token on either side covers half of a door.
function doorAt(event) {
  const [x, y] = pointAt(event);
  const near = (value) => Math.abs(value - Math.round(value)) < DOOR_SQUARES;
  const east = near(x) && byId(`door-${Math.round(x) - 1}E${Math.floor(y)}`);
  return east || (near(y) && byId(`door-${Math.floor(x)}S${Math.round(y) - 1}`));
}

const rules = () => byId("preview")?.ariaPressed === "false" && !byId("passed");

const squaresOf = (tool) => tool?.squares?.split(" ").map((pair) => pair.split(",").map(Number)) ?? [];

// An armed tool waits for a square.
export function arm(tool) {
  if (!tool && !armed) return;
  armed = tool;
  mover?.cancel();
  if (tool?.verb === "drag") mover.begin(tool.subject);
  pane.parentNode.classList.toggle("armed", Boolean(tool));
  byId("armed").hidden = !tool;
  byId("aiming").setAttribute("d", outline(squaresOf(tool)));
}

export function tap(event, target) {
  const square = squareAt(event);
  if (isElsewhere(square)) return;
  const aim = target.closest("#aims [data-verb]");
  const [figure, door] = [figureOn(square), doorAt(event)];
  const chest = !rules() && document.querySelector(`#actions [data-verb^=operate][data-squares~="${square}"]`);
  if (armed) {
    if (armed.onSquare) armed.onSquare(square, event);
    else if (!mover?.finish(square)) play(armed, { square, chips: armed.chips });
    arm(null);
  } else if (door && rules() && (door.classList.contains("open") ? !aim && !reaches(square) : aim?.dataset.verb !== "open")) {
    select(door.dataset.door);
  } else if (aim) {
    if (!isDoubleTap(event)) play(aim.dataset);
  } else if (figure && !(figure.classList.contains("prone") && reaches(square))) {
    // A move may end on a fallen friend (P4.3).
    select(figure.classList.contains("selected") ? "" : figureId(figure));
  } else if (target.id === "shift") {
    play(target.dataset, { square });
  } else if (reaches(square)) {
    if (!isDoubleTap(event)) play(byId("ways").dataset, { square });
  } else if (chest) {
    if (!isDoubleTap(event)) play(chest.dataset, { square });
  } else if (rules() && target.closest("[data-trap]")) {
    select(target.closest("[data-trap]").dataset.trap);
  } else if (target.closest(".pin")) {
    openDrawer("book");
  } else if (byId("ways")?.dataset.verb && target.closest("#floors, #props, #doors") && !board.querySelector(".selected")) {
    // The refusal says why it cannot go there.
    play(byId("ways").dataset, { square });
  } else {
    select("");
  }
}

export const ping = (square) => isElsewhere(square) || send({ do: "point", square }) || toast();

document.addEventListener("table-ping", async ({ detail }) => (await import("./pings.js").catch(reloadWhenBack))?.showPing(detail));

function lookedAt(event) {
  const [figure, door] = [figureOn(squareAt(event)), rules() && doorAt(event)];
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  const trap = rules() && under.map((node) => node.closest("[data-trap]")).find(Boolean);
  return door ? door.dataset.door : figure ? figureId(figure) : trap ? trap.dataset.trap : "";
}

// A long press pings its square. A finger has no right button, so it also looks at what is there.
function hold() {
  if (!pointers.size || press.dragged) return;
  const { event, figure } = press;
  press.dragged = press.held = true;
  const thing = event.pointerType === "touch" && lookedAt(event);
  if (thing) select(thing);
  // The EW's look at a trap or a door, which may be secret, must not point it out.
  if (!(thing && rules() && thing !== (figure && figureId(figure)))) ping(squareAt(event));
}

// The way to look at a figure, door or trap that a plain tap would attack, open or walk on to.
export function inspect(event) {
  if (press) press.dragged = true;
  select(lookedAt(event));
}

function move(event, onSteer) {
  const last = pointers.get(event.pointerId);
  if (!last) mover?.show(squareAt(event));
  if (!last) return drawRoute(squareAt(event));
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  // A mouse may only have hesitated before it drags.
  if (!other && press.held && event.pointerType === "touch") return;
  if (!other && (press.held || !press.dragged) && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DRAG_PX) return;
  pointers.set(event.pointerId, event);
  press.dragged = true;
  press.held = false;
  if (press.figure && !other) {
    const [x, y] = pointAt(event);
    if (!press.figure.classList.contains("lifted")) mover?.begin(figureId(press.figure));
    mover?.lead([x, y]);
    press.figure.classList.add("lifted");
    press.figure.style.transform = `translate(${x - 0.5}px,${y - 0.5}px)`;
    return;
  }
  onSteer();
  steer(event, last, other);
}

function release(event) {
  if (!pointers.delete(event.pointerId) || pointers.size) return;
  const { figure, dragged, target } = press;
  const lifted = figure?.classList.contains("lifted");
  figure?.classList.remove("lifted");
  figure?.style.removeProperty("transform");
  const square = squareAt(event);
  const dropped = lifted && event.type === "pointerup" && `${square}` !== `${squareOf(figure)}`;
  if (dropped && !mover?.finish(square)) play({ verb: "place", subject: figureId(figure) }, { square });
  if (lifted) mover?.cancel();
  if (!dragged && event.type === "pointerup") tap({ ...pick(event), detail: 1 }, target);
}

const pick = ({ clientX, clientY, timeStamp }) => ({ clientX, clientY, timeStamp });

export function listen(onSteer) {
  pane.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const figure = rules() && !armed ? figureOn(squareAt(event)) : null;
    if (!pointers.size) press = { event, target: event.target, figure, dragged: false };
    else press.dragged = true;
    const held = press;
    setTimeout(() => press === held && hold(), HOLD_MS);
    pointers.set(event.pointerId, event);
    pane.setPointerCapture(event.pointerId);
  });
  pane.addEventListener("pointermove", (event) => move(event, onSteer));
  pane.addEventListener("pointerup", release);
  pane.addEventListener("pointercancel", release);
  pane.addEventListener("pointerleave", () => drawRoute(null));
  zoomByWheel(onSteer);
  pane.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // Android sends one for a held finger.
    if (pointers.size && press.event.pointerType === "touch") hold();
    else inspect(event);
  });
  byId("armed").onclick = () => arm(null);
  document.addEventListener("click", ({ target }) => {
    const tool = target.closest("[data-arm]")?.dataset;
    if (!tool) return;
    const squares = squaresOf(tool);
    openDrawer(null);
    // A chest or a lever within arm's reach needs no aiming.
    if (tool.verb.startsWith("operate") && squares.length === 1) return play(tool, { square: squares[0] });
    if (byId("menus").firstChild) toggleMenu("");
    if (byId("tab-board")) openTab("board");
    // The chips go with their menu, before the square is tapped.
    const ready = { ...tool, chips: tickedChips(tool.verb, tool.subject) };
    arm(JSON.stringify(armed) === JSON.stringify(ready) ? null : ready);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    if (armed) arm(null);
    else select("");
  });
}
