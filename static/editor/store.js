// The adventure as its file has it, its history, and what is chosen on the page.

import { data, isExample } from "./page.js";

const MOST_STEPS = 300;
const TYPING_PAUSE_MS = 2000;

export const state = {
  adventure: data.adventure,
  text: JSON.stringify(data.adventure),
  // Of the last save, whose text is `checked`.
  findings: data.findings,
  sentences: data.sentences,
  checked: JSON.stringify(data.adventure),
  // {field, index} for a piece, and {field: "area", at} for a room or a corridor. See also several.js.
  selected: null,
  tool: "select",
  tab: isExample ? "triggers" : "piece",
  // {type, path, take, hint} while a form waits for a click on the map.
  picking: null,
  // {parcel, middle} while the Paste tool holds a copy by that square.
  held: null,
  // {selected, tab} of the form for which an area is being drawn.
  origin: null,
  // {twist, answers} while the Rules tab shows the gallery. Both are missing until one is chosen.
  gallery: null,
  // {revealed, opened} while the players' view is shown.
  preview: null,
  // The box under the cursor holds what the adventure cannot.
  refusing: false,
};

const [past, future] = [[], []];
const watchers = [];
let lastRun = {};

export const watch = (watcher) => watchers.push(watcher);
export const all = (field) => state.adventure[field] ?? [];
export const valueAt = (path) => path.reduce((value, key) => value?.[key], state.adventure);
export const chosen = () => state.selected && valueAt([state.selected.field, state.selected.index]);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

// `cause` is "typing" or "saved" when the form under the cursor must be left standing.
export function set(changes, cause) {
  Object.assign(state, cause ? {} : { refusing: false }, changes);
  if (state.selected || state.tab !== "triggers") state.gallery = null;
  if (state.selected && !["area", "several"].includes(state.selected.field) && !chosen()) state.selected = null;
  for (const watcher of watchers) watcher(cause);
}

export function select(selected) {
  const tab = !selected ? state.tab : selected.field === "triggers" ? "triggers" : "piece";
  set({ selected, tab, picking: null });
}

// One step of undo. `typing` names a field, whose keystrokes share a step until a pause.
export function change(edit, typing) {
  const before = { text: state.text, selected: state.selected };
  edit(state.adventure);
  const text = JSON.stringify(state.adventure);
  if (text !== before.text) {
    const continues = typing && typing === lastRun.typing && Date.now() - lastRun.time < TYPING_PAUSE_MS;
    if (!continues) past.push(before);
    if (past.length > MOST_STEPS) past.shift();
    future.length = 0;
    lastRun = { typing, time: Date.now() };
  }
  set({ text }, typing && "typing");
}

// Only inside `change`. The new piece becomes the selection.
export function add(field, piece) {
  state.selected = { field, index: (state.adventure[field] ??= []).push(piece) - 1 };
  state.tab = field === "triggers" ? "triggers" : "piece";
}

export function replace(adventure) {
  change(() => Object.assign(state, { adventure, selected: null, picking: null }));
}

function travel(from, to) {
  if (!from.length || state.preview) return;
  to.push({ text: state.text, selected: state.selected });
  const { text, selected } = from.pop();
  lastRun = {};
  set({ text, selected, adventure: JSON.parse(text), picking: null });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
