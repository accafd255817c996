// Changes to pieces. Each exported function is one step of undo.

import { contentsOf } from "./contents.js";
import { isFloor, keys, markAt, same, shifted, sides } from "./grid.js";
import { say, schema, toast, words } from "./page.js";
import { EDGES, FACINGS, edgeOf, fieldOf, fits, sizeOf, squaresOf } from "./pieces.js";
import { titleOf, usersOf } from "./references.js";
import { add, all, change, chosen, select, state } from "./store.js";
import { entries, placesIn } from "./values.js";

export function drop(field, unwanted) {
  if (state.adventure[field]) state.adventure[field] = all(field).filter((piece, index) => !unwanted(piece, index));
}

// Whether it may go there. If not, the EW is told why.
function allowed(field, piece) {
  if (!fits(field, piece)) toast(edgeOf(field, piece) ? words.needsSides : words.needsFloor);
  return fits(field, piece);
}

export function place(field, piece, contents = []) {
  if (!allowed(field, piece)) return false;
  const spot = (each) => String([edgeOf(field, each) ?? squaresOf(field, each)[0], field === "traps" && each.kind]);
  const index = all(field).findIndex((each) => spot(each) === spot(piece));
  if (index < 0) {
    change(() => {
      if (field === "doors") drop("rubble", (edge) => same(edge, piece.edge));
      for (const each of contents) add(each.field, each.piece);
      add(field, piece);
    });
    return true;
  }
  // A second click finds the piece, and does not bury it under another.
  select({ field, index });
  if (field === "doors") change(() => Object.assign(chosen(), piece));
  return true;
}

export function build(field, edges) {
  const wanted = edges.filter((edge) => sides(edge).every(isFloor));
  if (!wanted.length) return toast(words.needsSides);
  const [taken, doors] = [keys(wanted), keys(all("doors").map((door) => door.edge))];
  change((adventure) => {
    for (const other of EDGES) drop(other, (edge) => taken.has(String(edge)));
    // A wall already stands between two rooms, and none stands inside one.
    const parted = (edge) => new Set(sides(edge).map(markAt)).size > 1;
    const needed = { walls: (edge) => !parted(edge), gaps: parted, rubble: (edge) => !doors.has(String(edge)) }[field];
    adventure[field] = [...all(field), ...wanted.filter(needed)];
    state.selected = null;
  });
}

export function remove({ field, index }) {
  change(() => {
    const contents = contentsOf(field, all(field)[index]);
    for (const inner of contents) drop(inner.field, (piece) => piece === inner.piece);
    if (contents.length) toast(say(words.emptied, { n: contents.length }));
    const users = usersOf({ field, piece: all(field)[index] });
    if (users.length) toast(say(words.orphans, { names: users.map(titleOf).join(", ") }));
    drop(field, (_, each) => each === index);
    Object.assign(state, { selected: null, picking: null });
  });
}

export const offset = (from, to) => to.map((value, n) => value - from[n]);

export function moved(field, piece, by, edge) {
  if (Array.isArray(piece)) return edge && piece.length === 3 ? edge : shifted(piece, by);
  if (field === "doors") return { ...piece, edge: edge ?? shifted(piece.edge, by) };
  if (field === "notes") return { ...piece, at: piece.at?.map((square) => shifted(square, by)) };
  if (piece.side && edge) return { ...piece, at: edge.slice(0, 2), side: edge[2] };
  if (!piece.at) return piece;
  return { ...piece, at: shifted(piece.at, by), also: piece.also?.map((square) => shifted(square, by)) };
}

// The contents of `old`, as they would lie in `piece`, which is it moved or turned.
export function repacked(contents, old, piece) {
  const squares = keys(squaresOf("props", piece));
  return contents.map(({ field, piece: inner }) => {
    const stays = squares.has(String(shifted(inner.at, offset(old.at, piece.at))));
    return { field, piece: moved(field, inner, offset(stays ? old.at : inner.at, piece.at)) };
  });
}

// What names a door, a lever or a chest by its place goes along with it.
function follow(field, old, piece) {
  const repoint = (holders, key, from, to) => holders.forEach((each) => same(each[key], from) && (each[key] = [...to]));
  if (field === "doors") {
    const places = entries().filter((entry) => entry.field !== "doors" && !EDGES.includes(entry.field)).flatMap(placesIn);
    for (const { value, put } of places) if (same(value, old.edge)) put([...piece.edge]);
  } else if (field === "props") {
    repoint(all("triggers").filter((trigger) => schema.triggers[trigger.when].prop === old.kind), "at", old.at, piece.at);
    const inTerms = entries().flatMap(placesIn).filter(({ path }) => path.length > 1);
    for (const { value, put } of inTerms) if (same(value, old.at)) put([...piece.at]);
    if (old.kind === "lever") repoint(all("doors"), "lever", old.at, piece.at);
    const contents = contentsOf(field, old);
    repacked(contents, old, piece).forEach((each, n) => Object.assign(contents[n].piece, each.piece));
  }
}

function supplant({ field, index }, piece) {
  change((adventure) => {
    follow(field, adventure[field][index], piece);
    adventure[field][index] = piece;
  });
}

export function swap(where, piece) {
  if (allowed(where.field, piece)) supplant(where, piece);
}

export function turned(field, piece) {
  const flip = ([x, y, side]) => [x, y, side === "E" ? "S" : "E"];
  if (EDGES.includes(field)) return flip(piece);
  if (field === "doors") return { ...piece, edge: flip(piece.edge) };
  if (field === "props") {
    const facing = FACINGS[(FACINGS.indexOf(piece.facing ?? "S") + 1) % 4];
    return { ...piece, facing, size: [...sizeOf(piece)].reverse() };
  }
  if (field !== "traps") return null;
  const [x, y] = piece.at;
  if (piece.also?.length) return { ...piece, also: piece.also.map((each) => [x - (each[1] - y), y + (each[0] - x)]) };
  return fieldOf("Trap", "side").only[1].includes(piece.kind) ? { ...piece, side: piece.side ? { E: "S" }[piece.side] : "E" } : null;
}

export function turn() {
  const piece = chosen() && turned(state.selected.field, chosen());
  if (!piece) return;
  // Furniture may have to pass through a bad position, which the checker marks, to reach a good one.
  if (state.selected.field === "props") supplant(state.selected, piece);
  else swap(state.selected, piece);
}

export function nudge(by) {
  swap(state.selected, moved(state.selected.field, chosen(), by));
}

export function nextLetter() {
  const used = new Set(all("notes").map((note) => note.letter));
  for (let n = 0; ; n++) {
    const letter = String.fromCharCode(65 + (n % 26)) + (n < 26 ? "" : Math.floor(n / 26) + 1);
    if (!used.has(letter)) return letter;
  }
}

export function addTrigger(trigger, prepare) {
  if (all("triggers").length >= schema.mostTriggers) return toast(words.tooManyTriggers);
  change(() => add("triggers", { ...trigger, ...prepare?.(), then: [] }));
}
