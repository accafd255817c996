// Copy, cut and paste. A page served over plain HTTP cannot use the system's clipboard,
// so the copy is kept in this browser's storage, where every adventure's editor finds it.

import { nextLetter, offset } from "./edits.js";
import { keys, squareOf } from "./grid.js";
import { doorsIntoRock, landing, layFloor } from "./landing.js";
import { overLimit } from "./limits.js";
import { bearers, freeName, isLetterTaken, nameKey, namesIn, stemOf, takenNames } from "./naming.js";
import { data, say, toast, words } from "./page.js";
import { middleOf, parcelOf, unpacked } from "./parcel.js";
import { fieldOf } from "./pieces.js";
import { plain } from "./saving.js";
import { current, isEmpty, plainest, several, withTriggers } from "./several.js";
import { all, change, set, state } from "./store.js";
import { removeCopied } from "./together.js";
import { footprint, isGround } from "./values.js";

const STORED = "tqt-editor-copy:1";

// The last copy, if storage would not take it.
let unstored = null;

function packed() {
  const selection = current();
  if (isEmpty(selection)) return toast(words.selectFirst);
  return parcelOf(selection, withTriggers(selection));
}

function stored() {
  try {
    return unstored ?? JSON.parse(localStorage.getItem(STORED));
  } catch {
    return null;
  }
}

// Otherwise Ctrl+V would bring back a picture or notes that were copied before.
function emptySystemClipboard() {
  const overwrite = (event) => {
    event.clipboardData.setData("text/plain", " ");
    event.preventDefault();
  };
  document.addEventListener("copy", overwrite);
  document.execCommand("copy");
  document.removeEventListener("copy", overwrite);
}

function store(parcel) {
  emptySystemClipboard();
  // Another adventure must not be given the copy before this one.
  try {
    localStorage.removeItem(STORED);
    localStorage.setItem(STORED, JSON.stringify(parcel));
    unstored = null;
  } catch {
    unstored = parcel;
  }
  const text = unstored ? words.copiedHereOnly : parcel.takesFloor ? words.copiedWithFloor : words.copied;
  toast(say(text, { n: parcel.pieces.length }));
}

export function copySelection() {
  const parcel = packed();
  if (parcel) store(parcel);
}

export function cutSelection() {
  const parcel = packed();
  if (!parcel) return;
  removeCopied();
  store(parcel);
}

function hold(parcel) {
  set({ held: { parcel, middle: middleOf(parcel) }, tool: "paste", picking: null, preview: null });
}

export const startPaste = () => (stored() ? hold(stored()) : toast(words.copyFirst));

// Leaves the last copy as it is.
export function duplicateSelection() {
  const parcel = packed();
  if (parcel) hold(parcel);
}

const shiftTo = (point) => offset(state.held.middle, squareOf(point));
export const heldAt = (point) => ({ ...landing(state.held.parcel, shiftTo(point)), styles: state.held.parcel.styles });

// One entry stands for all of that kind, wherever they lie.
const isKind = (entry) => isGround(entry) || entry.field === "objects";

// The name that the adventure has for the very same thing, perhaps from an earlier paste.
function twinName(entry, name) {
  const [[key], shape] = [name.path, fieldOf("Adventure", entry.field).of];
  const text = (piece) => JSON.stringify(plain({ ...piece, [key]: stemOf(piece[key]), ...(isKind(entry) && { squares: [] }) }, shape));
  return all(entry.field).find((piece) => piece[key] && text(piece) === text(entry.piece))?.[key];
}

// What the pieces name, as it would lie. Terrain comes only with its floor, unless a rule lays it.
function namedWith(parcel, by, withFloor) {
  const named = parcel.named.map((each) => unpacked(each, by, parcel.source === data.key));
  if (withFloor) return named;
  const used = new Set([...parcel.pieces, ...named].flatMap(namesIn).filter(({ gives }) => !gives).map(nameKey));
  for (const { piece } of named.filter(isGround)) piece.squares = [];
  return named.filter((entry) => !isGround(entry) || used.has(nameKey({ kind: entry.field, value: entry.piece.name })));
}

function addSquares({ field, piece }) {
  const own = all(field).find(({ name }) => name === piece.name);
  const had = keys(own.squares ?? []);
  own.squares = [...(own.squares ?? []), ...(piece.squares ?? []).filter((square) => !had.has(String(square)))];
}

// Gives the pieces names that are free, and returns them with what they name and the adventure lacks.
function renamed(parcel, pieces, named) {
  const [isHome, borne, taken, names] = [parcel.source === data.key, bearers(), takenNames(), new Map()];
  const lacking = named.filter((entry) => {
    const name = namesIn(entry).find(({ gives, kind }) => gives && kind === entry.field);
    if (!name) return true;
    const found = isHome ? borne.has(nameKey(name)) && name.value : twinName(entry, name);
    if (found) {
      names.set(nameKey(name), found);
      name.put(found);
    }
    return !found;
  });
  const found = [...pieces, ...lacking].flatMap(namesIn);
  const [own, used] = [found, found.filter(({ gives }) => !gives)].map((each) => new Set(each.map(nameKey)));
  const mustChange = (name) => {
    const key = nameKey(name);
    if (name.kind !== "tags") return name.gives && (isHome ? borne : taken).has(key);
    // At home, monsters stay in their group unless the whole of it comes with a trigger of its own.
    return isHome ? borne.has(key) && used.has(key) && parcel.wholeGroups.includes(key) : taken.has(key);
  };
  const changing = found.filter(mustChange);
  for (const key of own) taken.add(key);
  for (const name of changing) {
    if (names.has(nameKey(name))) continue;
    names.set(nameKey(name), freeName(name, taken));
    taken.add(nameKey({ ...name, value: names.get(nameKey(name)) }));
  }
  for (const name of found) name.put(names.get(nameKey(name)) ?? name.value);
  return [...pieces, ...lacking];
}

// One step of undo. If it is refused, the parcel stays under the pointer.
export function pasteAt(point) {
  const { pieces, floor, twins, refused, styles } = heldAt(point);
  const named = namedWith(state.held.parcel, shiftTo(point), floor.length > 0);
  // Some of several objects alike are more of the same, and not a new object.
  const alike = pieces.filter((entry) => isKind(entry) && entry.isPart);
  const fresh = pieces.filter((entry) => !alike.includes(entry) && !twins.some((twin) => twin.entry === entry));
  const added = renamed(state.held.parcel, fresh, [...named, ...alike]);
  const merged = [...named.filter(isGround), ...alike].filter((entry) => !added.includes(entry));
  const objection = refused?.text || overLimit(added, merged.filter(isGround).flatMap(({ piece }) => piece.squares ?? []).length);
  if (objection) return toast(`${objection} ${words.notPasted}`);
  change((adventure) => {
    layFloor(floor, styles);
    for (const entry of added) {
      if (entry.field === "notes" && isLetterTaken(entry.piece.letter)) entry.piece.letter = nextLetter();
      adventure[entry.field] ??= [];
      entry.index = adventure[entry.field].push(entry.piece) - 1;
    }
    for (const entry of merged) addSquares(entry);
    const selection = several(added.filter((entry) => pieces.includes(entry) && footprint(entry).length > 0), floor.map(([square]) => square), floor.length > 0);
    Object.assign(state, { selected: plainest(selection), tool: "select", tab: "piece" });
  });
  const cutShort = named.filter((entry) => entry.isPart && !isGround(entry) && added.includes(entry));
  const [doors, lost] = [doorsIntoRock(added), added.reduce((sum, entry) => sum + entry.lost, cutShort.length)];
  toast([say(words.pasted, { n: pieces.length }), doors && say(words.doorsIntoRock, { n: doors }), lost && say(words.placesLost, { n: lost })].filter(Boolean).join(" "));
}
