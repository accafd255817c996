// Squares, edges and the map's floor, as tqt/dungeon/model/grid.py and board.py have them.

import { all, state } from "./store.js";

export const [ROCK, CORRIDOR] = ["#", "."];

export const same = (a, b) => String(a) === String(b);
export const keys = (places) => new Set(places.map(String));
export const sides = ([x, y, side]) => [[x, y], side === "E" ? [x + 1, y] : [x, y + 1]];
export const shifted = ([x, y, ...side], [dx, dy]) => [x + dx, y + dy, ...side];
export const squareOf = (point) => point.map(Math.floor);

export const borders = ([x, y]) => [
  [[x + 1, y], [x, y, "E"]], [[x, y + 1], [x, y, "S"]], [[x - 1, y], [x - 1, y, "E"]], [[x, y - 1], [x, y - 1, "S"]],
];

export function rectangle([x, y], [width, height]) {
  return Array.from({ length: width * height }, (_, n) => [x + (n % width), y + Math.floor(n / width)]);
}

export function span(a, b) {
  return [[0, 1].map((n) => Math.min(a[n], b[n])), [0, 1].map((n) => Math.abs(a[n] - b[n]) + 1)];
}

const offLine = (value) => Math.abs(value - Math.round(value));
export const nearLine = ([x, y]) => Math.min(offLine(x), offLine(y)) < 0.22;

export function edgeNear([x, y]) {
  return offLine(x) < offLine(y) ? [Math.round(x) - 1, Math.floor(y), "E"] : [Math.floor(x), Math.round(y) - 1, "S"];
}

// The straight run of edges that a drag follows.
export function edgesAlong(from, to) {
  const axis = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? 0 : 1;
  const [low, high] = [from[axis], to[axis]].map(Math.round).sort((a, b) => a - b);
  if (Math.abs(to[axis] - from[axis]) < 0.5 || low === high) return [edgeNear(from)];
  const line = Math.round(from[1 - axis]) - 1;
  return Array.from({ length: high - low }, (_, n) => (axis ? [line, low + n, "E"] : [low + n, line, "S"]));
}

let parsed = {};

// Whatever changes the map gives it a new list of rows, which is how this knows.
function grid() {
  const { map } = state.adventure;
  if (parsed.map !== map) {
    const rows = map.map((row) => [...row.replaceAll(" ", ROCK)]);
    parsed = { map, rows, size: [Math.max(...rows.map((row) => row.length)), rows.length] };
  }
  return parsed;
}

export const mapSize = () => grid().size;
export const markAt = ([x, y]) => grid().rows[y]?.[x] ?? ROCK;
export const isFloor = (square) => markAt(square) !== ROCK;
export const onMap = ([x, y]) => x >= 0 && y >= 0 && x < mapSize()[0] && y < mapSize()[1];
export const clamped = (square) => square.map((value, n) => Math.max(0, Math.min(mapSize()[n] - 1, value)));
export const floorSquares = () => rectangle([0, 0], mapSize()).filter(isFloor);

export function standingWalls() {
  const gaps = keys(all("gaps"));
  const walls = new Map(all("walls").map((edge) => [String(edge), edge]));
  for (const square of floorSquares()) {
    for (const [other, edge] of borders(square)) {
      if (markAt(other) !== markAt(square) && !(isFloor(other) && gaps.has(String(edge)))) walls.set(String(edge), edge);
    }
  }
  for (const door of all("doors")) {
    if (door.state === "secret") walls.set(String(door.edge), door.edge);
    else walls.delete(String(door.edge));
  }
  for (const edge of all("rubble")) walls.delete(String(edge));
  return [...walls.values()];
}

// The room, or the stretch of corridor, that a square is in.
export function areaOf(start) {
  if (!isFloor(start)) return [];
  const barred = keys([...all("walls"), ...all("doors").map((door) => door.edge)]);
  const [found, seen] = [[start], keys([start])];
  for (const square of found) {
    for (const [other, edge] of borders(square)) {
      if (markAt(other) !== markAt(start) || seen.has(String(other)) || barred.has(String(edge))) continue;
      seen.add(String(other));
      found.push(other);
    }
  }
  return found;
}

export const along = (edges) => edges.map(([x, y, side]) => (side === "E" ? `M${x + 1} ${y}v1` : `M${x} ${y + 1}h1`)).join("");
export const across = ([x, y, side]) => (side === "E" ? `translate(${x + 1} ${y})rotate(90)` : `translate(${x} ${y + 1})`);

export function filled(squares) {
  const runs = [];
  for (const [x, y] of [...squares].sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const last = runs.at(-1);
    if (last?.y === y && last.x + last.length >= x) last.length = x - last.x + 1;
    else runs.push({ x, y, length: 1 });
  }
  return runs.map(({ x, y, length }) => `M${x} ${y}h${length}v1h-${length}z`).join("");
}

export function outlined(squares) {
  const inside = keys(squares);
  return along(squares.flatMap(borders).filter(([other]) => !inside.has(String(other))).map(([, edge]) => edge));
}
