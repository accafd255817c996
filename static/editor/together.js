// Moving and deleting several pieces. Each exported function is one step of undo.

import { paint } from "./digging.js";
import { drop } from "./edits.js";
import { ROCK, clamped, isFloor, keys, rectangle, shifted, span } from "./grid.js";
import { doorsIntoRock, landing, layFloor } from "./landing.js";
import { say, toast, words } from "./page.js";
import { parcelOf } from "./parcel.js";
import { carries, current, handlesOf, idOf, membersOf, plainest, reachOf, several, withContents, withTriggers } from "./several.js";
import { all, change, state } from "./store.js";
import { entries, placesIn, rewrite, spreadKey } from "./values.js";

// For a drag: says where the selection would lie after each shift.
export function lift(selection) {
  const members = withContents(membersOf(selection));
  const parcel = parcelOf(selection, members);
  return { members, parcel, landingAt: (by) => landing(parcel, by, members) };
}

// A level goes along if all of its floor is moved, and would not stay within it.
function moveLevels(squares, by) {
  const moving = keys(squares);
  for (const level of all("levels")) {
    const within = rectangle(level.at, level.size);
    const [floor, inside] = [within.filter(isFloor), keys(within)];
    if (!floor.every((square) => moving.has(String(square))) || floor.every((square) => inside.has(String(shifted(square, by))))) continue;
    const corners = [within[0], within.at(-1)].map((corner) => clamped(shifted(corner, by)));
    [level.at, level.size] = span(...corners);
  }
}

export function moveSeveral(by) {
  const selection = current();
  const { members, parcel, landingAt } = lift(selection);
  const { refused, floor, twins } = landingAt(by);
  if (refused) return toast(`${refused.text} ${words.notMoved}`);
  const [ids, carried, handles] = [new Set(members.map(idOf)), carries(selection, members), handlesOf(members)];
  // What stays follows the floor that it names, or else just the doors, levers and chests.
  const follows = selection.floor ? reachOf(selection, members) : (place) => handles.has(String(place));
  const mayFollow = (entry, { own }) => !own || entry.field === "triggers" || (selection.floor && spreadKey(entry));
  change(() => {
    const shifts = entries().map((entry) => [entry, ids.has(idOf(entry)) ? carried(entry) : (place) => mayFollow(entry, place) && follows(place.value)]);
    for (const [entry, moves] of shifts) {
      rewrite(entry, () => {
        for (const place of placesIn(entry).filter(moves)) place.put(shifted(place.value, by));
      });
    }
    const moved = new Set(membersOf(selection).map(({ piece }) => piece));
    for (const { other } of twins) drop(other.field, (piece) => piece === other.piece);
    if (selection.floor) moveLevels(selection.squares, by);
    layFloor(floor, parcel.styles, parcel.floor.map(([square]) => square));
    const squares = selection.squares.map((square) => shifted(square, by)).filter(isFloor);
    state.selected = plainest(several(entries().filter(({ piece }) => moved.has(piece)), squares, selection.floor));
  });
  const n = doorsIntoRock(membersOf(current()));
  if (n) toast(say(words.doorsIntoRock, { n }));
}

function discard(selection, members) {
  const [carried, gone] = [carries(selection, members), new Set()];
  change(() => {
    for (const entry of members) {
      const staying = placesIn(entry).filter((place) => place.own && !carried(entry)(place));
      if (staying.length) entry.piece[spreadKey(entry)] = staying.map(({ value }) => value);
      else gone.add(entry.piece);
    }
    for (const field of new Set(members.map((entry) => entry.field))) drop(field, (piece) => gone.has(piece));
    toast(say(selection.floor ? words.deletedWithFloor : words.deletedSeveral, { n: gone.size }));
    if (selection.floor) paint(selection.squares, ROCK);
    Object.assign(state, { selected: null, picking: null });
  });
}

export const removeSeveral = () => discard(current(), withContents(membersOf(current())));

// All that a copy of the selection holds.
export const removeCopied = () => discard(current(), withTriggers(current()));
