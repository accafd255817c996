// Turns the mouse and fingers on the map into gestures for the tool in hand.

import { pan, pointAt, zoom } from "../dungeon/camera.js";
import { areaTool } from "./areas.js";
import { grasped } from "./contents.js";
import { moved, swap } from "./edits.js";
import { edgeNear, isFloor, onMap, squareOf } from "./grid.js";
import { objectsAt } from "./objects.js";
import { byId, placeName, put } from "./page.js";
import { nameOf, piecesAt } from "./pieces.js";
import { lookFrom } from "./preview.js";
import { boxer, isOnSelection, pasteTool, severalMover } from "./selecting.js";
import { select, state, watch } from "./store.js";
import { PICKER, TOOLS, ghostOf, halo } from "./tools.js";

const SLOP_PX = 5;

const board = byId("board");
const fingers = new Map();
let drag = null;
let hover = null;
let spaceHeld = false;

const isSelected = ({ field, index }) => state.selected?.field === field && state.selected.index === index;

// Each click on a pile takes the next piece down, and then the room.
function selectAt(point) {
  const pile = [...piecesAt(point), ...objectsAt(squareOf(point))];
  const next = pile[pile.findIndex(isSelected) + 1];
  if (next) select({ field: next.field, index: next.index });
  else select(isFloor(squareOf(point)) ? { field: "area", at: squareOf(point) } : null);
}

function mover({ field, index, piece }) {
  const result = ({ from, to }) => moved(field, piece, squareOf(to).map((value, n) => value - Math.floor(from[n])), edgeNear(to));
  return {
    ghost: (gesture) => (gesture.far ? ghostOf(field, result(gesture), index) : halo(field, piece, "near")),
    finish(gesture) {
      if (!gesture.far) return selectAt(gesture.from);
      select({ field, index });
      swap({ field, index }, result(gesture));
    },
  };
}

function toolAt(point, event) {
  if (state.preview) return { pans: true, finish: ({ far, from }) => far || lookFrom(from) };
  if (state.picking) return { ...PICKER, pans: true, finish: (gesture) => gesture.far || PICKER.finish(gesture) };
  if (state.tool === "area") return areaTool();
  if (state.tool === "paste") return pasteTool();
  if (state.tool === "several") return isOnSelection(point) ? severalMover() : boxer(true);
  if (state.tool !== "select") return TOOLS[state.tool];
  if (event?.shiftKey || event?.ctrlKey || event?.metaKey) return boxer(true);
  if (isOnSelection(point)) return severalMover(selectAt);
  const pile = piecesAt(point);
  const held = grasped(pile, pile.find(isSelected));
  if (held) return mover(held);
  if (event?.pointerType !== "touch") return boxer(false, selectAt);
  return { pans: true, finish: ({ far, from }) => far || selectAt(from) };
}

export function showGhost() {
  const gesture = drag ?? (hover && { from: hover, to: hover, tool: toolAt(hover) });
  put(byId("ghost"), gesture?.tool.ghost?.(gesture));
  if (!gesture || !onMap(squareOf(gesture.to))) return put(byId("where"));
  const [top] = drag || state.preview ? [] : piecesAt(gesture.to);
  const about = top ? nameOf(top.field, top.piece, top.index) : drag?.tool.measure?.(drag).join(" × ");
  put(byId("where"), about && `${about} · `, placeName(squareOf(gesture.to)));
}

export function cancelDrag() {
  const was = drag;
  drag = null;
  showGhost();
  return Boolean(was);
}

export const holdSpace = (held) => (spaceHeld = held);

function pinch(event, last) {
  const [, other] = [...fingers].find(([id]) => id !== event.pointerId);
  const gap = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
  pan((event.clientX - last.clientX) / 2, (event.clientY - last.clientY) / 2);
  zoom(gap(event) / gap(last), { clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2 });
}

board.addEventListener("pointerdown", (event) => {
  board.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, event);
  const from = pointAt(event);
  const tool = event.button || spaceHeld ? { pans: true } : toolAt(from, event);
  drag = fingers.size > 1 ? null : { tool, from, to: from, shift: event.shiftKey, start: event };
  showGhost();
});

board.addEventListener("pointermove", (event) => {
  const last = fingers.get(event.pointerId);
  if (last) fingers.set(event.pointerId, event);
  if (last && fingers.size > 1) return pinch(event, last);
  if (drag && last) {
    drag.far ||= Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY) > SLOP_PX;
    if (drag.far && drag.tool.pans) pan(event.clientX - last.clientX, event.clientY - last.clientY);
    if (drag.far) drag.to = pointAt(event);
  }
  hover = pointAt(event);
  showGhost();
});

for (const ending of ["pointerup", "pointercancel"]) {
  board.addEventListener(ending, (event) => {
    const gesture = drag;
    fingers.delete(event.pointerId);
    drag = null;
    if (ending === "pointerup") gesture?.tool.finish?.(gesture);
    showGhost();
  });
}

board.addEventListener("pointerleave", () => {
  hover = null;
  showGhost();
});
board.addEventListener("contextmenu", (event) => event.preventDefault());
board.addEventListener("wheel", (event) => {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  zoom(Math.exp(-pixels / (event.ctrlKey ? 120 : 500)), event);
}, { passive: false });

// Undo or a key may have taken away the piece that is being dragged.
watch((cause) => (cause ? showGhost() : cancelDrag()));
