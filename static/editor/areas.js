// Named areas and paths: the tool that draws them. A form starts a new one with `drawNewArea`.

import { CORRIDOR, areaOf, clamped, isFloor, keys, markAt, rectangle, same, span, squareOf } from "./grid.js";
import { nameKey, takenNames } from "./naming.js";
import { data, say, toast, words } from "./page.js";
import { add, all, change, chosen, set, state } from "./store.js";
import { picked, shade } from "./tools.js";

export const selectedArea = () => (state.selected?.field === "areas" ? chosen() : null);

function newName(path) {
  const taken = takenNames();
  for (let n = 1; ; n++) {
    const value = say(path ? words.pathNumbered : words.areaNumbered, { n });
    if (!taken.has(nameKey({ kind: "areas", value }))) return value;
  }
}

// Says so if one more area, or more squares for `old`, would pass a limit.
function isOver(more, old) {
  const squares = all("areas").reduce((sum, area) => sum + area.squares.length, more.length);
  const [n, { lists, areaSquares }] = [all("areas").length + !old, data.limits];
  if (n > lists.areas) toast(say(words.overList, { name: words.areas, n, most: lists.areas }));
  else if (squares > areaSquares) toast(say(words.overAreaSquares, { n: squares, most: areaSquares }));
  return n > lists.areas || squares > areaSquares;
}

// Only inside `change`.
function addArea(path) {
  add("areas", { name: newName(path), squares: [], ...(path && { path }) });
  picked.area = path ? "path" : "paint";
  return chosen();
}

// Makes an empty area or path and takes up its tool. `take` is called with its name, in the same
// step of undo, to write it into a rule. Done and Esc then go back to that rule.
export function drawNewArea(take, { path = false } = {}) {
  const origin = take ? { selected: state.selected, tab: state.tab } : null;
  if (isOver([])) return;
  change(() => {
    const { name } = addArea(path);
    take?.(name);
    Object.assign(state, { tool: "area", picking: null, origin });
  });
}

export function drawArea(index, origin = null) {
  picked.area = all("areas")[index].path ? "path" : "paint";
  set({ selected: { field: "areas", index }, tool: "area", tab: "piece", picking: null, origin });
}

export const finishDrawing = () => set({ tool: "select", selected: null, ...state.origin, origin: null });

// A stroke starts a new one unless one of its own kind is selected.
function draw(squares, path) {
  if (!squares.length) return toast(words.needsFloor);
  const old = selectedArea() && Boolean(selectedArea().path) === path ? selectedArea() : null;
  const had = keys(old?.squares ?? []);
  const fresh = path ? squares.slice(same(squares[0], old?.squares.at(-1)) ? 1 : 0) : squares.filter((square) => !had.has(String(square)));
  if (isOver(fresh, old)) return;
  change(() => {
    const area = old ?? addArea(path);
    area.squares = [...area.squares, ...fresh];
    state.tab = "piece";
  });
}

function erase(squares) {
  const gone = keys(squares);
  const area = selectedArea();
  if (!area) return toast(words.chooseArea);
  change(() => {
    area.squares = area.squares.filter((square) => !gone.has(String(square)));
  });
}

const box = ({ from, to }) => span(clamped(squareOf(from)), clamped(squareOf(to)));
const inBox = (gesture) => rectangle(...box(gesture)).filter(isFloor);

// Corridors often run round the whole map, so a click on one takes just its square.
function painted(gesture) {
  const square = squareOf(gesture.from);
  if (gesture.far) return inBox(gesture);
  return gesture.shift || markAt(square) === CORRIDOR ? [square].filter(isFloor) : areaOf(square);
}

// The squares that the pointer has passed over, side by side. Going back takes one off again.
function trailOf(gesture) {
  gesture.trail ??= [squareOf(gesture.from)];
  const [{ trail }, end] = [gesture, clamped(squareOf(gesture.to))];
  while (gesture.far && !same(trail.at(-1), end)) {
    const last = trail.at(-1);
    const axis = Math.abs(end[0] - last[0]) >= Math.abs(end[1] - last[1]) ? 0 : 1;
    const next = last.with(axis, last[axis] + Math.sign(end[axis] - last[axis]));
    if (same(next, trail.at(-2))) trail.pop();
    else trail.push(next);
  }
  return trail.filter(isFloor);
}

const MODES = {
  paint: { ghost: (gesture) => shade(painted(gesture), "named"), measure: (gesture) => box(gesture)[1], finish: (gesture) => draw(painted(gesture), false) },
  path: { ghost: (gesture) => shade(trailOf(gesture), "named"), finish: (gesture) => draw(trailOf(gesture), true) },
  rub: { ghost: (gesture) => shade(inBox(gesture), "bad"), measure: (gesture) => box(gesture)[1], finish: (gesture) => erase(inBox(gesture)) },
};

export const areaTool = () => MODES[picked.area];
export const areaHint = () => ({ paint: words.paintHint, path: words.pathHint, rub: words.rubHint })[picked.area];
