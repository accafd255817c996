// What each tool does with a click or a drag. A gesture is {from, to, shift}, in map units.

import { contentsOf, grasped } from "./contents.js";
import { dig } from "./digging.js";
import { build, moved, nextLetter, offset, place, remove, repacked, turned } from "./edits.js";
import {
  CORRIDOR, ROCK, along, clamped, edgeNear, edgesAlong, filled, isFloor, markAt, nearLine, outlined, rectangle, same, sides, span, squareOf,
} from "./grid.js";
import { levelTool, linkTool } from "./levels.js";
import { doorFields, doorKinds } from "./locks.js";
import { offeredBy } from "./names.js";
import { eraseObject, objectPalette, objectTool } from "./objects.js";
import { schema, svg, toast, words } from "./page.js";
import { EDGES, FACINGS, drawing, edgeOf, everything, fieldOf, fits, piecesAt, squaresOf, symbolOf, usualSize } from "./pieces.js";
import { add, all, change, set, state } from "./store.js";
import { terrainPalette, terrainTool } from "./terrain.js";

const kinds = (struct, field) => offeredBy(fieldOf(struct, "kind")).map(([kind, name]) => [kind, name, symbolOf(field, { kind })]);

// For each tool that has a choice: its value, name and drawing.
export const PALETTES = {
  room: schema.floors.map(([floor, name]) => [floor, name, `floor-${floor}`]),
  wall: EDGES.map((field) => [field, schema.pieces[field], symbolOf(field)]),
  door: [...fieldOf("Door", "state").options.slice(0, 2).map(([how, name]) => [how, name, `d-${how}`]), ...doorKinds()],
  get object() {
    return objectPalette();
  },
  prop: kinds("Prop", "props"),
  monster: kinds("Monster", "monsters"),
  trap: kinds("Trap", "traps"),
  link: kinds("Link", "links"),
  get terrain() {
    return terrainPalette();
  },
  treasure: [["chest", words.chest, "p-chest"], ["hidden", words.hidden, "x-treasure"], ["hoards", schema.pieces.hoards, "i-cards"]],
  area: [["paint", words.area, "i-area"], ["path", words.path, "i-path"], ["rub", words.rub, "i-close"]],
};
export const picked = { object: "chest", link: "stairs", area: "paint", terrain: "water", room: "flagstone", wall: "walls", door: "closed", prop: "table", monster: "goblin", trap: "pit", treasure: "chest" };
for (const tool of ["prop", "monster"]) {
  if (!PALETTES[tool].some(([kind]) => kind === picked[tool])) picked[tool] = PALETTES[tool][0]?.[0];
}

let turns = 0;
// A piece being copied, with all that was typed into it and all that it holds.
let model = null;

const remade = (piece) => ({ ...model, piece, contents: repacked(model.contents, model.piece, piece) });

export function takeTool(tool, kind = picked[tool]) {
  if (!kind && tool in PALETTES) return toast(words.allRetired);
  picked[tool] = kind;
  model = null;
  // The Area tool lists the areas in the Piece tab.
  const listing = tool === "area" && state.tool !== "area" && { tab: "piece", selected: state.selected?.field === "areas" ? state.selected : null };
  set({ tool, picking: null, origin: tool === "area" ? state.origin : null, ...listing });
}

export function turnGhost() {
  if (model) model = remade(turned(model.field, model.piece) ?? model.piece);
  else turns = (turns + 1) % 4;
}

export const COPIED = { props: "prop", monsters: "monster", traps: "trap", treasures: "treasure" };

export function copy(pickedField, pickedPiece) {
  const top = { field: pickedField, piece: pickedPiece };
  // A click on a full chest selects its treasure.
  const { field, piece } = pickedField === "treasures" ? grasped(everything(), top) : top;
  takeTool(COPIED[field], piece.kind ?? "hidden");
  model = structuredClone({ field, piece, contents: contentsOf(field, piece) });
}

export const shade = (squares, name = "") =>
  svg("g", { class: `shade ${name}` }, svg("path", { d: filled(squares) }), svg("path", { class: "rim", d: outlined(squares) }));
export const beam = (edges, name = "") => svg("path", { class: `beam ${name}`, d: along(edges) });

export function halo(field, piece, name) {
  const edge = edgeOf(field, piece);
  return edge ? beam([edge], name) : shade(squaresOf(field, piece), name);
}

export const ghostOf = (field, piece, index) => [drawing(field, piece, index), halo(field, piece, fits(field, piece) ? "" : "bad")];

const box = ({ from, to }) => span(clamped(squareOf(from)), clamped(squareOf(to)));

const digger = (markFor, name) => ({
  ghost: (gesture) => shade(rectangle(...box(gesture)), name),
  measure: (gesture) => box(gesture)[1],
  finish: (gesture) => dig(rectangle(...box(gesture)), markFor(gesture), picked.room),
});

function placer(make) {
  const made = (gesture) => {
    if (!model) return make(gesture);
    const { field, piece, contents } = structuredClone(remade(moved(model.field, model.piece, offset(model.piece.at, squareOf(gesture.to)))));
    return [field, piece, contents];
  };
  return { ghost: (gesture) => ghostOf(...made(gesture).slice(0, 2)), finish: (gesture) => place(...made(gesture)) };
}

function furniture({ from, to }) {
  const usual = turns % 2 ? usualSize(picked.prop).reverse() : usualSize(picked.prop);
  const [at, size] = same(squareOf(from), squareOf(to)) ? [squareOf(to), usual] : box({ from, to });
  return ["props", { kind: picked.prop, at, size, facing: FACINGS[turns] }];
}

function trap({ to }) {
  const piece = { kind: picked.trap, at: squareOf(to) };
  const watchesEdges = fieldOf("Trap", "side").only[1].includes(piece.kind);
  if (!watchesEdges || !nearLine(to)) return ["traps", piece];
  const [x, y, side] = edgeNear(to);
  return ["traps", { ...piece, at: [x, y], side }];
}

const treasure = placer(({ to }) => {
  const at = squareOf(to);
  return picked.treasure === "hoards" ? ["hoards", at] : ["treasures", { at, then: [{ do: "gold", coins: 25 }] }];
});

function bury(gesture) {
  const at = squareOf(gesture.to);
  const taken = piecesAt([at[0] + 0.5, at[1] + 0.5]).some(({ field }) => field === "props" || field === "treasures");
  if (picked.treasure !== "chest" || taken || !isFloor(at)) return treasure.finish(gesture);
  change(() => {
    add("props", { kind: "chest", at });
    add("treasures", { at: [...at], then: [{ do: "gold", coins: 25 }] });
  });
}

// Pasted notes have no place yet.
const unpinned = () => all("notes").find((note) => note.text && !note.at?.length);

function pinNote(square) {
  const note = unpinned();
  if (!note || !isFloor(square)) return writeNote(square);
  change(() => Object.assign(note, { at: [square] }));
}

export function writeNote(square) {
  if (place("notes", { letter: nextLetter(), at: [square], text: "" })) document.querySelector("#panel textarea").focus();
}

function erase({ to }) {
  const [top, edge] = [grasped(piecesAt(to)), edgeNear(to)];
  if (!nearLine(to) && eraseObject(squareOf(to))) return;
  if (top) remove(top);
  else if (nearLine(to) && sides(edge).every(isFloor)) build("gaps", [edge]);
}

function extended({ from, shift }) {
  const mark = markAt(squareOf(from));
  return shift && mark !== ROCK && mark !== CORRIDOR ? mark : undefined;
}

export const TOOLS = {
  room: digger(extended),
  corridor: digger(() => CORRIDOR),
  rock: digger(() => ROCK, "bad"),
  wall: { ghost: ({ from, to }) => beam(edgesAlong(from, to)), finish: ({ from, to }) => build(picked.wall, edgesAlong(from, to)) },
  door: placer(({ to }) => ["doors", { edge: edgeNear(to), ...doorFields(picked.door) }]),
  secret: placer(({ to }) => ["doors", { edge: edgeNear(to), state: "secret" }]),
  prop: placer(furniture),
  monster: placer(({ to }) => ["monsters", { kind: picked.monster, at: squareOf(to) }]),
  trap: placer(trap),
  object: objectTool(picked),
  terrain: terrainTool(picked),
  link: linkTool(picked),
  level: levelTool,
  treasure: { ghost: treasure.ghost, finish: bury },
  note: {
    ghost: ({ to }) => ghostOf("notes", { letter: nextLetter(), text: "", ...unpinned(), at: [squareOf(to)] }),
    finish: ({ to }) => pinNote(squareOf(to)),
  },
  start: placer(({ to }) => ["starts", squareOf(to)]),
  exit: placer(({ to }) => ["exits", squareOf(to)]),
  erase: { ghost: ({ to }) => [grasped(piecesAt(to)) ?? []].flat().map(({ field, piece }) => halo(field, piece, "bad")), finish: erase },
};

// Answers a form that waits for a square or a door.
export const PICKER = {
  ghost: ({ to }) => (state.picking.type === "edge" ? beam([edgeNear(to)], "asked") : shade([squareOf(to)], "asked")),
  finish({ to }) {
    const { type, take } = state.picking;
    const found = type === "edge" ? edgeNear(to) : squareOf(to);
    if (type === "edge" ? !all("doors").some((door) => same(door.edge, found)) : !isFloor(found)) return;
    state.picking = null;
    take(found);
  },
};
