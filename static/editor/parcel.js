// A parcel is a copy of a selection that needs nothing from its adventure, to be put down elsewhere:
// {source, pieces, named, floor, styles, takesFloor, wholeGroups}. Each piece lists which of its places
// move with it. `named` holds what the pieces name but do not include, such as an objective
// or the terrain on their floor.

import { isFloor, keys, markAt, shifted } from "./grid.js";
import { bearers, nameKey, namesIn } from "./naming.js";
import { data } from "./page.js";
import { carries, idOf } from "./several.js";
import { state } from "./store.js";
import { entries, footprint, isGround, placesIn, spreadKey, squaresAt, unpicked } from "./values.js";

function namedBy(members, ground, borne) {
  const found = new Map([...members, ...ground].map((entry) => [idOf(entry), entry]));
  for (const entry of found.values()) {
    for (const name of namesIn(entry).filter(({ gives, kind }) => !gives && kind !== "tags")) {
      for (const bearer of borne.get(nameKey(name)) ?? []) found.set(idOf(bearer), bearer);
    }
  }
  return [...found.values()].slice(members.length);
}

export function parcelOf(selection, members) {
  const [carried, borne, ids] = [carries(selection, members), bearers(), new Set(members.map(idOf))];
  const pack = (entry, moves) => ({ field: entry.field, piece: structuredClone(entry.piece), moving: placesIn(entry).map(moves) });
  const floor = selection.squares.filter(isFloor).map((square) => [square, markAt(square)]);
  const inside = keys(selection.squares);
  const ground = entries().filter((entry) => isGround(entry) && footprint(entry).some((square) => inside.has(String(square))));
  return {
    source: data.key,
    pieces: members.map((entry) => pack(entry, carried(entry))),
    named: namedBy(members, ground, borne).map((entry) => pack(entry, (place) => carried(entry)({ ...place, own: false }))),
    floor,
    styles: { ...state.adventure.floors },
    takesFloor: selection.floor,
    wholeGroups: [...borne].filter(([, each]) => each.every((entry) => ids.has(idOf(entry)))).map(([key]) => key),
  };
}

// The piece as it lies after a shift. A place that stays behind is kept only in its own adventure.
export function unpacked({ field, piece, moving }, by, keepsPlaces) {
  const entry = { field, piece: structuredClone(piece), lost: 0 };
  const [places, spread] = [placesIn(entry), spreadKey(entry)];
  places.forEach(({ value, own, put }, n) => {
    if (moving[n]) put(shifted(value, by));
    else if (own && spread) {
      put(null);
      entry.isPart = true;
    } else if (!keepsPlaces) {
      put(unpicked(value));
      entry.lost++;
    }
  });
  if (spread && entry.piece[spread]) entry.piece[spread] = entry.piece[spread].filter(Boolean);
  return entry;
}

// The square in the middle of it, by which the pointer holds it.
export function middleOf({ pieces, floor, takesFloor }) {
  const squares = takesFloor ? floor.map(([square]) => square) : pieces.flatMap((each) => footprint(unpacked(each, [0, 0], true)).map((place) => squaresAt(place)[0]));
  return [0, 1].map((n) => {
    const values = [...new Set(squares.map((square) => square[n]))];
    return Math.floor((Math.min(...values) + Math.max(...values)) / 2);
  });
}
