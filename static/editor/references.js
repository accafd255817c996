// What a piece works on, and what works on it, however deep in a rule that is written.

import { CORRIDOR, areaOf, markAt, same } from "./grid.js";
import { idKey, kindName } from "./names.js";
import { namesIn } from "./naming.js";
import { schema } from "./page.js";
import { LAYERS, nameOf } from "./pieces.js";
import { all } from "./store.js";
import { entries, isPicked, placesIn } from "./values.js";

export function titleOf({ field, index, piece }) {
  if (LAYERS.includes(field) && field !== "triggers") return nameOf(field, piece, index);
  return piece.name || piece.text || `${kindName(field)} ${index + 1}`;
}

// Each as a list of squares, or of one edge.
export function placesOf(entry) {
  const wholeRoom = ({ value, holder }) => value.length === 2 && markAt(value) !== CORRIDOR && (holder.room || schema.triggers[holder.when]?.wholeRoom);
  const picked = Map.groupBy(placesIn(entry), (each) => (Array.isArray(each.holder) ? each.holder : each));
  const named = namesIn(entry).filter(({ gives }) => !gives).flatMap(({ kind, value }) => {
    if (kind === "tags") return all("monsters").filter(({ tag }) => tag === value).map(({ at }) => [at]);
    const piece = all(kind).find((each) => each[idKey(kind)] === value);
    return piece ? [placesIn({ field: kind, piece }).filter(({ own }) => own).map((each) => each.value)] : [];
  });
  const direct = [...picked.values()].map((found) => found.flatMap((each) => (wholeRoom(each) ? areaOf(each.value) : [each.value])));
  return [...direct, ...named].filter((places) => places.length > 0 && isPicked(places[0]));
}

// The other pieces that would name nothing if this one went.
export function usersOf({ field, piece }) {
  const others = entries().filter((each) => each.piece !== piece && !Array.isArray(each.piece));
  if (field === "doors") return others.filter((each) => each.field !== "doors" && placesIn(each).some(({ value }) => same(value, piece.edge)));
  const isLast = field === "monsters" && all(field).every((each) => each === piece || each.tag !== piece.tag);
  const [kind, name] = isLast ? ["tags", piece.tag] : [field, piece[idKey(field)]];
  return name ? others.filter((each) => namesIn(each).some((use) => !use.gives && use.kind === kind && use.value === name)) : [];
}
