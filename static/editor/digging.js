// Changes to the floor itself. Digging, paving and resizing are each one step of undo.

import { contentsOf } from "./contents.js";
import { drop } from "./edits.js";
import { CORRIDOR, ROCK, areaOf, isFloor, keys, mapSize, markAt, onMap, sides } from "./grid.js";
import { say, toast, words } from "./page.js";
import { LAYERS, everything, fits, squaresOf, touched } from "./pieces.js";
import { change, state } from "./store.js";
import { entries, spreadKey } from "./values.js";

const MARKS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function freeMark(used = new Set(state.adventure.map.join(""))) {
  for (let n = 0; ; n++) {
    const mark = MARKS[n] ?? String.fromCharCode(0x100 + n);
    if (!used.has(mark)) return mark;
  }
}

// Only inside `change`.
export function rewrite([width, height], markOf) {
  const { adventure } = state;
  const before = everything().filter(({ field, piece }) => fits(field, piece));
  adventure.map = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => markOf([x, y])).join(""));
  const used = new Set(adventure.map.join(""));
  for (const mark of Object.keys(adventure.floors ?? {})) if (!used.has(mark)) delete adventure.floors[mark];

  // Pieces go with their floor, but what was written stays: a note or an area loses only its squares.
  for (const entry of entries().filter(spreadKey)) entry.piece[spreadKey(entry)] &&= entry.piece[spreadKey(entry)].filter(isFloor);
  const buried = before.filter(({ field, piece }) => field !== "triggers" && !fits(field, piece));
  const lost = new Set([...buried, ...buried.flatMap(({ field, piece }) => contentsOf(field, piece))].map(({ piece }) => piece));
  for (const field of LAYERS) drop(field, (piece) => lost.has(piece));
  drop("hoards", (square) => markAt(square) === CORRIDOR);
  if (lost.size) toast(say(words.buried, { n: lost.size }));
  state.selected = null;
}

// Only inside `change`.
export function paint(squares, mark) {
  const inside = keys(squares);
  rewrite(mapSize(), (square) => (inside.has(String(square)) ? mark : markAt(square)));
}

// `mark` is that of the room to extend, the corridor's or the rock's. Without one it is a new room.
export function dig(squares, mark, floor) {
  change((adventure) => {
    const [inside, used] = [keys(squares), mark ?? freeMark()];
    paint(squares, used);
    for (const field of ["walls", "gaps"]) drop(field, (edge) => sides(edge).every((side) => inside.has(String(side))));
    if (floor && !mark) (adventure.floors ??= {})[used] = floor;
    if (used !== ROCK) Object.assign(state, { selected: { field: "area", at: squares[0] }, tab: "piece" });
  });
}

export function pave(at, floor) {
  change((adventure) => {
    const [area, selected] = [areaOf(at), state.selected];
    const sharing = [...adventure.map.join("")].filter((mark) => mark === markAt(at)).length;
    // Another room with the same character keeps its own floor.
    if (sharing > area.length) paint(area, freeMark());
    (adventure.floors ??= {})[markAt(at)] = floor;
    state.selected = selected;
  });
}

export function resize(size) {
  change(() => rewrite(size, markAt));
}

// Of these areas, those that hold no piece and have no door.
export function unused(areas) {
  const held = keys(everything().flatMap(({ field, piece }) => (field === "walls" ? squaresOf : touched)(field, piece)));
  return areas.filter((area) => area.every((square) => onMap(square) && !held.has(String(square))));
}
