// Where a parcel would lie after a shift, and why it cannot, if it cannot.

import { freeMark } from "./digging.js";
import { CORRIDOR, ROCK, areaOf, isFloor, keys, mapSize, markAt, onMap, shifted } from "./grid.js";
import { data, placeName, say, words } from "./page.js";
import { unpacked } from "./parcel.js";
import { EDGES, fieldOf } from "./pieces.js";
import { plain } from "./saving.js";
import { state } from "./store.js";
import { entries, footprint, isEdge, spreadKey, squaresAt } from "./values.js";

const STANDING = ["monsters", "starts", "exits"];

// Notes and triggers are only written on the map, so any number can share a square.
const takesRoom = (entry) => entry.field !== "triggers" && !spreadKey(entry);
const isSolid = ({ field, piece }) => field === "props" && data.limits.solid.includes(piece.kind);
const isWallwork = ({ field }) => field === "doors" || EDGES.includes(field);

function clash(a, b) {
  if (isWallwork(a) && isWallwork(b)) return a.field === b.field || ![a, b].some(({ field }) => field === "doors") || [a, b].some(({ field }) => field === "rubble");
  if (a.field === b.field) return a.field !== "traps" || a.piece.kind === b.piece.kind;
  return (isSolid(a) && STANDING.includes(b.field)) || (isSolid(b) && STANDING.includes(a.field));
}

// Two rooms side by side share the wall between them, and a door in it.
function areTwins(a, b, withFloor) {
  if (a.field !== b.field) return false;
  if (a.field !== "doors") return EDGES.includes(a.field);
  return withFloor && new Set([a, b].map(({ piece }) => JSON.stringify(plain(piece, fieldOf("Adventure", "doors").of)))).size === 1;
}

function byPlace(others) {
  const found = new Map();
  for (const entry of others) for (const place of footprint(entry).map(String)) found.set(place, [...(found.get(place) ?? []), entry]);
  return (place) => found.get(String(place)) ?? [];
}

const refusal = (text, places) => places.length > 0 && { text: say(text, { place: placeName(squaresAt(places[0]).at(-1)) }), places };

// New floor goes on rock, or within one room where nothing stands.
function floorRefusal(floor, markBelow, others) {
  const laid = floor.filter(([square, mark]) => mark !== CORRIDOR || markBelow(square) !== CORRIDOR).map(([square]) => square);
  const covered = laid.filter((square) => markBelow(square) !== ROCK);
  if (!covered.length) return false;
  const [room, inside] = [keys(areaOf(covered[0])), keys(covered)];
  if (markBelow(covered[0]) === CORRIDOR || !laid.every((square) => room.has(String(square)))) return refusal(words.coversFloor, covered);
  return refusal(words.coversPiece, others.flatMap(footprint).filter((place) => squaresAt(place).every((square) => inside.has(String(square)))));
}

function lacksFloor(entry, hasFloor, withFloor) {
  return footprint(entry).filter((place) => {
    // A door in the outer wall of a new room waits for its corridor.
    const oneSideIsEnough = isEdge(place) && (withFloor || ["walls", "gaps", "triggers"].includes(entry.field));
    const squares = entry.field === "doors" ? squaresAt(place).filter(onMap) : squaresAt(place);
    return !squares.some(hasFloor) || !(oneSideIsEnough || squares.every(hasFloor));
  });
}

// `lifted` are the pieces that leave their places, when it is a move and not a copy.
export function landing(parcel, by, lifted) {
  const pieces = parcel.pieces.map((each) => unpacked(each, by, parcel.source === data.key));
  const under = parcel.floor.map(([square, mark]) => [shifted(square, by), mark]);
  // On bare rock, pieces that were selected with a rectangle bring its floor.
  const withFloor = parcel.takesFloor || (!lifted && under.length > 0 && !under.some(([square]) => isFloor(square)));
  const floor = withFloor ? under : [];
  const [laid, left] = [keys(floor.map(([square]) => square)), keys(lifted && withFloor ? parcel.floor.map(([square]) => square) : [])];
  const markBelow = (square) => (left.has(String(square)) ? ROCK : markAt(square));
  const hasFloor = (square) => laid.has(String(square)) || markBelow(square) !== ROCK;

  const moved = new Set(lifted?.map(({ piece }) => piece));
  const others = entries().filter((entry) => takesRoom(entry) && !moved.has(entry.piece));
  const at = byPlace(others);
  const meetings = pieces.filter(takesRoom).flatMap((entry) =>
    footprint(entry).flatMap((place) => at(place).filter((other) => clash(entry, other)).map((other) => ({ entry, other, place }))));
  const twins = meetings.filter(({ entry, other }) => areTwins(entry, other, withFloor));
  const refused =
    refusal(words.offMap, [...floor.map(([square]) => square), ...pieces.flatMap(footprint)].filter((place) => !squaresAt(place).some(onMap))) ||
    floorRefusal(floor, markBelow, others) ||
    refusal(words.noFloorThere, pieces.flatMap((entry) => lacksFloor(entry, hasFloor, withFloor))) ||
    refusal(words.coversPiece, meetings.filter((each) => !twins.includes(each)).map(({ place }) => place)) ||
    refusal(words.leftBehind, others.flatMap(footprint).filter((place) => !isEdge(place) && left.has(String(place))));
  return { pieces, floor, twins, refused };
}

// Only inside `change`. Each room gets a character of its own, so that it keeps its walls.
export function layFloor(floor, styles, emptied = []) {
  if (!floor.length) return;
  const { adventure } = state;
  const [width, height] = mapSize();
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => markAt([x, y])));
  for (const [x, y] of emptied) rows[y][x] = ROCK;
  const [used, marks, floors] = [new Set(rows.flat()), new Map([[CORRIDOR, CORRIDOR]]), { ...adventure.floors }];
  for (const [[x, y], mark] of floor) {
    if (!marks.has(mark)) {
      marks.set(mark, freeMark(used));
      used.add(marks.get(mark));
      floors[marks.get(mark)] = styles[mark];
    }
    rows[y][x] = marks.get(mark);
  }
  const kept = new Set(rows.flat());
  adventure.map = rows.map((row) => row.join(""));
  adventure.floors = Object.fromEntries(Object.entries(floors).filter(([mark, style]) => style && kept.has(mark)));
}

export const doorsIntoRock = (pieces) =>
  pieces.filter(({ field, piece }) => field === "doors" && !squaresAt(piece.edge).filter(onMap).every(isFloor)).length;
