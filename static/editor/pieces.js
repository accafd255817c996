// Where each sort of piece lies, what it is called and how it is drawn.

import { across, along, edgeNear, isFloor, nearLine, onMap, rectangle, same, sides, squareOf } from "./grid.js";
import { linkDrawing } from "./levels.js";
import { lockMark } from "./locks.js";
import { byId, say, schema, svg, words } from "./page.js";
import { all } from "./store.js";

export const FACINGS = ["S", "W", "N", "E"];
export const EDGES = ["walls", "gaps", "rubble"];
// From the bottom of the pile to the top.
export const LAYERS = [
  "props", "gaps", "walls", "rubble", "doors", "links", "starts", "exits", "hoards", "traps", "treasures", "monsters", "notes", "triggers",
];
const LONGEST_CAPTION = 24;

export const fieldOf = (struct, key) => schema.structs[struct].fields.find((field) => field.key === key);
export const optionName = (struct, key, value) => fieldOf(struct, key).options.find(([id]) => id === value)?.[1] ?? value;
export const sizeOf = (prop) => prop.size ?? [1, 1];

// A drawing's own proportions are the size that its piece usually has.
export function usualSize(kind) {
  const box = byId(`p-${kind}`)?.viewBox?.baseVal;
  return [box?.width, box?.height].map((length) => Math.max(1, Math.round((length ?? 0) / 100)));
}

export function edgeOf(field, piece) {
  if (EDGES.includes(field)) return piece;
  return piece.side ? [...piece.at, piece.side] : (piece.edge ?? piece.door);
}

export function squaresOf(field, piece) {
  if (edgeOf(field, piece)) return [];
  if (Array.isArray(piece)) return [piece];
  if (field === "props") return rectangle(piece.at, sizeOf(piece));
  if (field === "notes") return piece.at ?? [];
  if (field === "links") return [piece.at, piece.to];
  if (field === "levels") return rectangle(piece.at, piece.size);
  if (field === "terrains" || field === "objects") return piece.squares ?? [];
  return piece.at ? [piece.at, ...(piece.also ?? [])] : [];
}

export function touched(field, piece) {
  const edge = edgeOf(field, piece);
  return edge ? sides(edge) : squaresOf(field, piece);
}

export function fits(field, piece) {
  const squares = touched(field, piece);
  if (field === "levels") return squares.every(onMap);
  if (field === "walls" || field === "gaps") return squares.some(isFloor);
  // A door may stand in the rim of the map, as a way in or out.
  if (field === "doors") return squares.some(isFloor) && (piece.false || squares.filter(onMap).every(isFloor));
  return squares.every(isFloor);
}

export const everything = () => LAYERS.flatMap((field) => all(field).map((piece, index) => ({ field, index, piece })));

// The topmost first, and one on a line before those on the square.
export function piecesAt(point) {
  const [square, edge] = [squareOf(point), nearLine(point) && edgeNear(point)];
  const pile = everything().reverse();
  const onEdge = pile.filter(({ field, piece }) => edge && same(edgeOf(field, piece), edge));
  const onSquare = pile.filter(({ field, piece }) => squaresOf(field, piece).some((each) => same(each, square)));
  // A trigger's tag is small, so the piece under it comes first.
  return [onEdge, onSquare].flatMap((found) => found.sort((a, b) => (a.field === "triggers") - (b.field === "triggers")));
}

export function nameOf(field, piece, index) {
  switch (field) {
    case "monsters": return piece.name || optionName("Monster", "kind", piece.kind);
    case "props": return optionName("Prop", "kind", piece.kind);
    case "traps": return say(words.trapNamed, { kind: optionName("Trap", "kind", piece.kind) });
    case "links": return optionName("Link", "kind", piece.kind ?? "stairs");
    case "levels":
    case "objects":
    case "terrains": return piece.name;
    case "doors": return piece.state === "secret" ? words.secretDoor : schema.pieces.doors;
    case "notes": return `${schema.pieces.notes} ${piece.letter ?? ""}`;
    case "triggers": return `${schema.pieces.triggers} ${index + 1}`;
    default: return schema.pieces[field];
  }
}

export function symbolOf(field, piece) {
  switch (field) {
    case "monsters": return byId(`t-${piece.kind}`) ? `t-${piece.kind}` : "t-unknown";
    case "props": return byId(`p-${piece.kind}`) ? `p-${piece.kind}` : "p-pile";
    case "links": return `l-${piece.kind ?? "stairs"}`;
    case "traps": return `x-${piece.kind}`;
    case "doors": return `d-${piece.state ?? "closed"}`.replace("closed", piece.lever ? "lever" : piece.portcullis ? "portcullis" : "closed");
    case "objects": return `i-o-${piece.drawing ?? "sack"}`;
    default: return {
      terrains: "p-terrain", levels: "i-stairs", walls: "p-stone_wall", gaps: "i-door", rubble: "d-rubble", starts: "i-flag", exits: "i-exit", hoards: "i-cards",
      treasures: "x-treasure", notes: "i-scroll", triggers: "i-magic",
    }[field];
  }
}

const stamp = (symbol, [x, y], size) =>
  svg("use", { href: `#${symbol}`, x: x + (1 - size) / 2, y: y + (1 - size) / 2, width: size, height: size });
const label = ([x, y], name, ...children) => svg("g", { class: name, transform: `translate(${x + 0.5} ${y + 0.5})scale(.01)` }, children);
const middle = ([x, y, side]) => (side === "E" ? [x + 0.5, y] : [x, y + 0.5]);

function furniture(symbol, prop) {
  const [[x, y], size, turns] = [prop.at, sizeOf(prop), FACINGS.indexOf(prop.facing ?? "S")];
  const [width, height] = turns % 2 ? [size[1], size[0]] : size;
  const transform = `translate(${x + size[0] / 2} ${y + size[1] / 2})rotate(${turns * 90})translate(${-width / 2} ${-height / 2})`;
  return svg("use", { href: `#${symbol}`, transform, width, height });
}

function pin(note, square) {
  const [first] = note.text.split("\n");
  const caption = first.length <= LONGEST_CAPTION && svg("text", { class: "caption", y: 76 }, first);
  return label(square, "pin", svg("circle", { r: 34 }), svg("text", { y: 14 }, note.letter), caption);
}

export function drawing(field, piece, index) {
  const [symbol, edge, squares] = [symbolOf(field, piece), edgeOf(field, piece), squaresOf(field, piece)];
  switch (field) {
    case "walls":
    case "gaps": return svg("path", { class: field, d: along([edge]) });
    case "doors":
    case "rubble": return [svg("use", { href: `#${symbol}`, transform: across(edge), y: -0.25, width: 1, height: 0.5 }), field === "doors" && lockMark(piece)];
    case "links": return linkDrawing(piece);
    case "props": return furniture(symbol, piece);
    case "monsters": return stamp(symbol, piece.at, 1);
    case "treasures": return stamp(symbol, piece.at, 0.6);
    case "traps":
      if (edge) return [svg("path", { class: "wire", d: along([edge]) }), stamp(symbol, middle(edge), 0.56)];
      return squares.map((square) => stamp(symbol, square, 0.9));
    case "notes": return squares.map((square) => pin(piece, square));
    case "triggers":
      return (edge ? [middle(edge)] : squares).map((square) =>
        label(square, "tag", svg("path", { d: "M34-62 62-34 34-6 6-34z" }), svg("text", { x: 34, y: -23 }, String(index + 1))));
    default: return [svg("circle", { class: field, cx: piece[0] + 0.5, cy: piece[1] + 0.5, r: 0.38 }), stamp(symbol, piece, 0.48)];
  }
}
