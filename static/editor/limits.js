// The adventure's limits, as `sizes` in tqt/dungeon/checking/check.py counts them.

import { kindName } from "./names.js";
import { data, say, schema, words } from "./page.js";
import { all } from "./store.js";
import { entries, isGround, valuesIn } from "./values.js";

const UNCOUNTED = ["triggers", "links", ...Object.keys(data.limits.lists).filter((field) => field !== "endings")];

const lengthOf = (list) => list?.length ?? 0;
const spawns = (entry) => new Set(valuesIn(entry).map(({ holder }) => holder).filter((holder) => holder.do === "spawn")).size;
const partsIn = (value) => Object.values(value).filter((each) => each && typeof each === "object")
  .reduce((sum, each) => sum + !Array.isArray(each) + partsIn(each), 0);

function weight(entry) {
  const { field, piece } = entry;
  if (isGround(entry)) return lengthOf(piece.squares);
  return UNCOUNTED.includes(field) ? 0 : 1 + lengthOf(field === "notes" ? piece.at : piece.also);
}

// Which limit these pieces would pass, with so many more squares of terrain, if any.
export function overLimit(added, moreGround) {
  const [whole, { limits }] = [[...entries(), ...added], data];
  const count = (of) => whole.reduce((sum, entry) => sum + of(entry), 0);
  const lengthWith = (list) => count(({ field }) => field === list);
  const checks = [
    [lengthWith("triggers"), schema.mostTriggers, words.overTriggers],
    [lengthWith("monsters") + count(spawns), limits.monsters, words.overMonsters],
    [count(weight) + moreGround + all("rules_on").length + all("rules_off").length, limits.pieces, words.overPieces],
    [count(({ piece }) => partsIn(piece)), limits.parts, words.overParts],
    [count(({ field, piece }) => (field === "areas" ? piece.squares.length : 0)), limits.areaSquares, words.overAreaSquares],
    ...Object.entries(limits.lists).map(([list, most]) => [lengthWith(list), most, words.overList, kindName(list)]),
  ];
  const [n, most, text, name] = checks.find(([each, limit]) => each > limit) ?? [];
  return text && say(text, { n, most, name });
}
