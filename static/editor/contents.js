// What a chest or a cupboard holds. The file says so only by putting both on one square.

import { keys } from "./grid.js";
import { squaresOf } from "./pieces.js";
import { all } from "./store.js";

export const isContainer = (field, piece) => field === "props" && ["chest", "cupboard"].includes(piece.kind);

// A pit is in the floor, and a trap that watches an edge is in no square.
const fitsInside = ({ kind, side }) => !side && !["pit", "deep_pit"].includes(kind);

// Each as {field, piece}.
export function contentsOf(field, piece) {
  if (!isContainer(field, piece)) return [];
  const squares = keys(squaresOf(field, piece));
  return ["treasures", "traps"].flatMap((inner) =>
    all(inner)
      .filter((each) => fitsInside(each) && squares.has(String(each.at)))
      .map((each) => ({ field: inner, piece: each })),
  );
}

// Contents are drawn over their chest, but it is the chest that the hand means.
export function grasped(pile, top = pile[0]) {
  const holds = ({ field, piece }) => contentsOf(field, piece).some((each) => each.piece === top.piece);
  return pile.find(holds) ?? top;
}
