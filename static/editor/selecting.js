// The gestures that select, drag and paste several pieces, and how they look on the map.

import { grasped } from "./contents.js";
import { offset } from "./edits.js";
import { CORRIDOR, areaOf, clamped, filled, floorSquares, isFloor, keys, rectangle, same, span, squareOf } from "./grid.js";
import { objectsAt } from "./objects.js";
import { svg } from "./page.js";
import { heldAt, pasteAt } from "./pasting.js";
import { LAYERS, drawing, piecesAt } from "./pieces.js";
import { allOn, boxed, coveredBy, current, idOf, isEmpty, isSeveral, joined, membersOf, selectSeveral, several, without } from "./several.js";
import { state } from "./store.js";
import { lift, moveSeveral } from "./together.js";
import { beam, shade } from "./tools.js";
import { footprint, isEdge } from "./values.js";

const marked = (places, name) => [shade(places.filter((place) => !isEdge(place)), name), beam(places.filter(isEdge), name)];

export function severalHalo(selection, name = "") {
  const members = membersOf(selection);
  return [selection.floor && shade(selection.squares, name), members.map(coveredBy(selection, members)).map((places) => marked(places, name))];
}

function ghostOf({ pieces, floor, styles, refused }) {
  const rooms = new Map(floor.map(([, mark]) => [mark, []]));
  for (const [square, mark] of floor) rooms.get(mark).push(square);
  const styleOf = (mark) => (mark === CORRIDOR ? "corridor" : (styles[mark] ?? "flagstone"));
  const tint = refused ? "bad" : "";
  return [
    [...rooms].map(([mark, squares]) => [svg("path", { fill: `url(#floor-${styleOf(mark)})`, d: filled(squares) }), shade(squares, `${tint} near`)]),
    LAYERS.filter((field) => field !== "triggers").map((field) => pieces.filter((each) => each.field === field).map(({ piece }) => drawing(field, piece))),
    marked(pieces.flatMap(footprint), `${tint} near`),
    refused && marked(refused.places, "bad"),
  ];
}

// The pointer moves far more often than it reaches another square.
function oncePerSquare(build) {
  let last = {};
  return (gesture) => {
    const square = squareOf(gesture.to);
    if (!same(square, last.square)) last = { square, built: build(gesture) };
    return last.built;
  };
}

export const selectAll = () => selectSeveral(allOn(floorSquares(), true));

// A room that was only clicked, or a rule or an area that is still open, is not a start to add pieces to.
const soFar = () => (["area", "areas", "triggers"].includes(state.selected?.field) ? several([]) : current());

// Of several objects alike, it is the square that says which are meant.
function toggleObjects(square) {
  const [selection, here] = [soFar(), several(objectsAt(square), [square])];
  if (!keys(selection.squares).has(String(square))) return selectSeveral(joined(selection, here));
  const others = keys(without(selection, here).squares);
  const gone = objectsAt(square).filter(({ piece }) => !piece.squares.some((each) => others.has(String(each))));
  selectSeveral(without(selection, several(gone, selection.floor ? [] : [square])));
}

function toggle(point) {
  const [top, square] = [grasped(piecesAt(point)), squareOf(point)];
  if (top) {
    const selection = soFar();
    return selectSeveral((selection.pieces.some((each) => idOf(each) === idOf(top)) ? without : joined)(selection, several([top])));
  }
  if (objectsAt(square).length) return toggleObjects(square);
  // A click that misses a piece must not add its whole room to a handful of pieces.
  const selection = state.selected?.field === "area" ? current() : soFar();
  if (!isFloor(square) || !(selection.floor || isEmpty(selection))) return;
  const isIn = isSeveral() && keys(selection.squares).has(String(square));
  selectSeveral((isIn ? without : joined)(selection, allOn(areaOf(square), true)));
}

const box = ({ from, to }) => span(clamped(squareOf(from)), clamped(squareOf(to)));

// A drag selects a rectangle, and `click` does the rest.
export function boxer(adding, click = toggle) {
  return {
    ghost: (gesture) => gesture.far && shade(rectangle(...box(gesture))),
    measure: (gesture) => box(gesture)[1],
    finish(gesture) {
      if (!gesture.far) return click(gesture.from);
      const [before, squares] = [adding ? soFar() : several([]), rectangle(...box(gesture))];
      selectSeveral(isEmpty(before) ? boxed(squares) : joined(before, allOn(squares, before.floor)));
    },
  };
}

export function isOnSelection(point) {
  if (!isSeveral()) return false;
  const { pieces, squares, floor } = state.selected;
  const ids = new Set(pieces.map(idOf));
  return [...piecesAt(point), ...objectsAt(squareOf(point))].some((each) => ids.has(idOf(each))) || (floor && squares.some((square) => same(square, squareOf(point))));
}

export function severalMover(click = toggle) {
  const shift = ({ from, to }) => offset(squareOf(from), squareOf(to));
  let lifted;
  const ghost = oncePerSquare((gesture) => {
    lifted ??= lift(state.selected);
    return ghostOf({ ...lifted.landingAt(shift(gesture)), styles: lifted.parcel.styles });
  });
  return {
    ghost: (gesture) => gesture.far && ghost(gesture),
    finish(gesture) {
      if (!gesture.far) click(gesture.from);
      else if (shift(gesture).some(Boolean)) moveSeveral(shift(gesture));
    },
  };
}

let paster = {};

export function pasteTool() {
  if (paster.text !== state.text || paster.held !== state.held) {
    paster = { text: state.text, held: state.held, ghost: oncePerSquare(({ to }) => ghostOf(heldAt(to))), finish: ({ to }) => pasteAt(to) };
  }
  return paster;
}
