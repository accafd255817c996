// A selection of several pieces: {field: "several", pieces, squares, floor}.
// `squares` is the room or the rectangle that was selected, and `floor` says that it goes along.

import { contentsOf } from "./contents.js";
import { CORRIDOR, areaOf, isFloor, keys, markAt } from "./grid.js";
import { bearers, nameKey, namesIn } from "./naming.js";
import { schema } from "./page.js";
import { all, select, state } from "./store.js";
import { entries, footprint, isEdge, isGround, placesIn, spreadKey, squaresAt } from "./values.js";

// What is about pieces, and means nothing without them. Objectives and endings are the adventure's own.
const RULES = ["triggers", "standing", "shops", "objects"];

export const isSeveral = () => state.selected?.field === "several";
export const idOf = ({ field, index }) => `${field} ${index}`;
export const membersOf = ({ pieces }) => pieces.map((each) => ({ ...each, piece: all(each.field)[each.index] })).filter(({ piece }) => piece);

const distinct = (list, key) => [...new Map(list.map((each) => [key(each), each])).values()];

export function several(pieces, squares = [], floor = false) {
  return { field: "several", pieces: distinct(pieces, idOf).map(({ field, index }) => ({ field, index })), squares: distinct(squares, String), floor };
}

// What stands in the outer wall goes only with the floor.
function holder(squares, floor) {
  const inside = keys(squares);
  return (place) => squaresAt(place)[floor ? "some" : "every"]((square) => inside.has(String(square)));
}

export function allOn(squares, floor) {
  const holds = holder(squares.filter(isFloor), floor);
  const pieces = entries().filter((entry) => {
    if (isGround(entry)) return false;
    const places = footprint(entry);
    // A note may have several pins, and an object several alike. Any of them can come alone.
    return ["notes", "objects"].includes(entry.field) ? places.some(holds) : places.length > 0 && places.every(holds);
  });
  return several(pieces, squares.filter(isFloor), floor);
}

function holdsWholeRoom(squares) {
  const [inside, seen] = [keys(squares), new Set()];
  return squares.some((square) => {
    if (!isFloor(square) || markAt(square) === CORRIDOR || seen.has(String(square))) return false;
    const room = areaOf(square).map(String);
    for (const each of room) seen.add(each);
    return room.every((each) => inside.has(each));
  });
}

// A rectangle within a room means its pieces. One around a room, or on bare floor, means the floor too.
export function boxed(squares) {
  const pieces = allOn(squares, false);
  return !pieces.pieces.length || holdsWholeRoom(squares) ? allOn(squares, true) : pieces;
}

// Whatever is selected on the map, in this one form.
export function current() {
  const { selected } = state;
  if (!selected) return several([]);
  if (selected.field === "area") return allOn(areaOf(selected.at), true);
  if (isSeveral()) return selected;
  return several(entries().filter((entry) => idOf(entry) === idOf(selected) && !isGround(entry) && footprint(entry).length > 0));
}

export const isEmpty = ({ pieces, squares, floor }) => !pieces.length && !(floor && squares.length);

// As the store keeps it: one piece is selected as a click would select it.
export function plainest(selection) {
  if (isEmpty(selection)) return null;
  return selection.pieces.length === 1 && !selection.floor && !selection.squares.length ? selection.pieces[0] : selection;
}

export const selectSeveral = (selection) => select(plainest(selection));

export const joined = (a, b) => several([...a.pieces, ...b.pieces], [...a.squares, ...b.squares], a.floor || b.floor);

export function without(a, b) {
  const [pieces, squares] = [new Set(b.pieces.map(idOf)), keys(b.squares)];
  const left = a.squares.filter((square) => !squares.has(String(square)));
  return several(a.pieces.filter((each) => !pieces.has(idOf(each))), left, a.floor && left.length > 0);
}

// The members, and what they hold.
export function withContents(members) {
  const inner = new Set(members.flatMap(({ field, piece }) => contentsOf(field, piece)).map(({ piece }) => piece));
  return distinct([...members, ...entries().filter(({ piece }) => inner.has(piece))], idOf);
}

const isWorked = ({ field, piece }) => field === "props" && Object.values(schema.triggers).some(({ prop }) => prop === piece.kind);

// The places that rules mean when they name these pieces: doors, levers and chests.
export const handlesOf = (members) => keys(members.filter((each) => each.field === "doors" || isWorked(each)).flatMap(footprint));

// Says whether a place lies in the selection.
export function reachOf({ squares, floor }, members) {
  const [holds, handles] = [holder(squares, floor), handlesOf(members)];
  return (place) => handles.has(String(place)) || ((floor || !isEdge(place)) && holds(place));
}

// The members with the rules that belong to them: those on their doors, levers and chests,
// and those with no place of their own that are about nothing else.
export function withTriggers(selection) {
  const members = withContents(membersOf(selection));
  const [reaches, handles, ids, borne] = [reachOf(selection, members), handlesOf(members), new Set(members.map(idOf)), bearers()];
  const covered = coveredBy(selection, members);
  const isWhole = (entry) => ids.has(idOf(entry)) && covered(entry).length === footprint(entry).length;
  const belongs = (entry) => {
    if (footprint(entry).length) return footprint(entry).every((place) => handles.has(String(place)));
    const named = namesIn(entry).filter(({ gives }) => !gives).flatMap((name) => borne.get(nameKey(name)) ?? []);
    const answers = [
      ...placesIn(entry).map(({ value }) => reaches(value)),
      ...named.filter((each) => each.field !== "triggers" && !isGround(each) && footprint(each).length > 0).map(isWhole),
    ];
    return answers.length > 0 && answers.every(Boolean);
  };
  return entries().filter((entry) => ids.has(idOf(entry)) || (RULES.includes(entry.field) && belongs(entry)));
}

// Of a piece that is spread over squares, such as a note, only those in the selection go along.
export function carries(selection, members) {
  const reaches = reachOf(selection, members);
  return (entry) => {
    const isPartly = spreadKey(entry) && footprint(entry).some(reaches);
    return ({ own, value }) => (own && !isPartly) || reaches(value);
  };
}

// Gives those of a member's squares that go along.
export function coveredBy(selection, members) {
  const carried = carries(selection, members);
  return (entry) => {
    const goes = carried(entry);
    return footprint(entry).filter((value) => goes({ own: true, value }));
  };
}
