// Levels and the links between them: their tools, their drawing, and making room for one more.

import { place } from "./edits.js";
import { clamped, floorSquares, isFloor, mapSize, outlined, rectangle, ROCK, same, span, squareOf } from "./grid.js";
import { say, schema, svg, toast, words } from "./page.js";
import { add, all, change, select, set, state } from "./store.js";

// Rock between two levels, with room for the name of the lower.
const GAP = 2;

const holds = ({ at, size }, square) => square.every((value, n) => value >= at[n] && value < at[n] + size[n]);

function newLevel(at, size) {
  let n = all("levels").length + 1;
  while (all("levels").some(({ name }) => name === say(words.levelNamed, { n }))) n++;
  add("levels", { name: say(words.levelNamed, { n }), at, size });
}

// Enlarges the map by a blank level as large as the first, beside the others or else below them.
export function addLevel() {
  const old = mapSize();
  const size = all("levels")[0]?.size ?? old;
  const axis = [0, 1].find((n) => Math.min(size[n], schema.mostSide - old[n] - GAP) >= Math.min(size[n], 8));
  if (axis === undefined) return toast(words.noRoomForLevel);
  const at = [0, 0].with(axis, old[axis] + GAP);
  const fitted = size.map((side, n) => Math.min(side, schema.mostSide - at[n]));
  const [width, height] = old.map((side, n) => Math.max(side, at[n] + fitted[n]));
  change((adventure) => {
    if (!all("levels").length) newLevel([0, 0], old);
    adventure.map = Array.from({ length: height }, (_, y) => {
      const row = adventure.map[y] ?? "";
      return row + ROCK.repeat(width - [...row].length);
    });
    newLevel(at, fitted);
  });
}

export function levelDrawing({ name, at, size }) {
  return svg("g", { class: "level" },
    svg("path", { d: outlined(rectangle(at, size)) }),
    svg("text", { transform: `translate(${at[0] + 0.1} ${at[1] + size[1] + 0.75})scale(.01)` }, name));
}

const box = ({ from, to }) => span(clamped(squareOf(from)), clamped(squareOf(to)));

// A click opens a level's form, and a drag marks one out. If it takes in just one level's floor, it redraws that one.
export const levelTool = {
  ghost: (gesture) => levelDrawing({ name: "", at: box(gesture)[0], size: box(gesture)[1] }),
  measure: (gesture) => box(gesture)[1],
  finish(gesture) {
    const [at, size] = box(gesture);
    if (!gesture.far) {
      const index = all("levels").findIndex((level) => holds(level, at));
      return select(index < 0 ? null : { field: "levels", index });
    }
    const inside = floorSquares().filter((square) => holds({ at, size }, square));
    const met = all("levels").filter((level) => inside.some((square) => holds(level, square)));
    change(() => {
      if (met.length !== 1) return newLevel(at, size);
      Object.assign(met[0], { at, size });
      Object.assign(state, { selected: { field: "levels", index: all("levels").indexOf(met[0]) }, tab: "piece" });
    });
  },
};

export function linkDrawing({ at, to, kind = "stairs", one_way: oneWay }) {
  const end = ([x, y], more) => svg("use", { href: `#l-${kind}`, x, y, width: 1, height: 1, ...more });
  if (state.preview) return [at, ...(oneWay ? [] : [to])].filter((square) => state.preview.revealed.has(String(square))).map((square) => end(square));
  return [svg("path", { class: "link", d: `M${at[0] + 0.5} ${at[1] + 0.5}L${to[0] + 0.5} ${to[1] + 0.5}` }), end(at), end(to, { opacity: oneWay ? 0.4 : 1 })];
}

// Two clicks, or a drag from one end to the other.
export function linkTool(picked) {
  const made = (at, to) => ({ at, to, kind: picked.link, ...(picked.link === "trap_door" && { one_way: true }) });
  return {
    ghost: ({ from, to }) => linkDrawing(made(squareOf(from), squareOf(to))),
    finish({ from, to }) {
      const [at, far] = [squareOf(from), squareOf(to)];
      if (!same(at, far)) return place("links", made(at, far));
      if (!isFloor(at)) return toast(words.needsFloor);
      toast(words.otherEnd);
      set({ picking: { type: "square", path: "link", take: (found) => place("links", made(at, found)) } });
    },
  };
}
