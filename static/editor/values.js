// Finds the places and the names in a piece, however deep they lie, by following the schema.
// A piece travels as {field, piece}, where `field` is its list in the adventure.

import { sides } from "./grid.js";
import { schema } from "./page.js";
import { LAYERS, edgeOf, fieldOf, squaresOf } from "./pieces.js";
import { all } from "./store.js";

const PLACES = ["square", "edge"];

function structOf(shape, value) {
  if (shape.type === "struct") return schema.structs[shape.name];
  return shape.names.map((name) => schema.structs[name]).find(({ tag }) => tag === value[shape.tagField]);
}

// `path` holds the keys of the fields that lead from the piece to the value.
function* walk(shape, holder, key, path) {
  const value = holder[key];
  if (value == null) return;
  if (shape.type === "list" || shape.type === "several") {
    for (const n of value.keys()) yield* walk(shape.of ?? { type: "choice", from: shape.from }, value, n, path);
  } else if (shape.type === "struct" || shape.type === "union") {
    for (const field of structOf(shape, value)?.fields ?? []) yield* walk(field, value, field.key, [...path, field.key]);
  } else {
    yield { shape, value, path, holder, put: (other) => { holder[key] = other; } };
  }
}

// Every plain value in it. `put` replaces one.
export const valuesIn = (entry) => [...walk(fieldOf("Adventure", entry.field).of, entry, "piece", [])];

export const isPicked = (place) => place[0] + place[1] > -2;
export const unpicked = ([, , side]) => (side ? [-1, -1, "E"] : [-1, -1]);
export const isEdge = (place) => place.length === 3;
export const squaresAt = (place) => (isEdge(place) ? sides(place) : [place]);

// A place is the piece's `own` if it says where the piece is, and not what the piece works on.
export const placesIn = (entry) => valuesIn(entry)
  .filter(({ shape, value }) => PLACES.includes(shape.type) && isPicked(value))
  .map((each) => ({ ...each, own: each.path.length <= 1 && !["lever", "to"].includes(each.path[0]) }));

// The squares that it covers, or the edge that it stands on.
export function footprint(entry) {
  const { field, piece } = entry;
  if (field === "levels") return [];
  if (field === "links") return [piece.at];
  if (!LAYERS.includes(field)) return placesIn(entry).filter(({ own }) => own).map(({ value }) => value);
  return edgeOf(field, piece) ? [edgeOf(field, piece)] : squaresOf(field, piece);
}

const LISTS = schema.structs.Adventure.fields.filter(({ type, of }) => type === "list" && [...PLACES, "struct", "union"].includes(of.type));

// Every member of every list of the adventure, whether it is on the map or not.
export const entries = () => LISTS.flatMap(({ key: field }) => all(field).map((piece, index) => ({ field, index, piece })));

// The key of the list of squares, if that is all the place that it has, as with a note.
export function spreadKey({ field }) {
  const fields = schema.structs[fieldOf("Adventure", field).of.name]?.fields ?? [];
  const own = fields.filter((each) => PLACES.includes((each.of ?? each).type));
  return own.length === 1 && own[0].of?.type === "square" ? own[0].key : undefined;
}

// A terrain is a kind of floor: it goes with the squares, and is never selected among the pieces.
export const isGround = ({ field }) => field === "terrains";

// Changes a piece in its list. `edit` may put another in its stead.
export function rewrite(entry, edit) {
  edit(entry);
  all(entry.field)[entry.index] = entry.piece;
}
