// Draws areas and paths with their names: all of them for their tool, else those that the selection names.

import { selectedArea } from "./areas.js";
import { namesIn } from "./naming.js";
import { svg } from "./page.js";
import { isSeveral, membersOf } from "./several.js";
import { all, chosen, state } from "./store.js";
import { shade } from "./tools.js";

const TINTS = 5;

export const tintOf = (index) => `tint-${index % TINTS}`;

// Each as {area, index, faint}.
export function areasShown() {
  if (state.preview) return [];
  const members = isSeveral() ? membersOf(state.selected) : chosen() ? [{ ...state.selected, piece: chosen() }] : [];
  const named = new Set(members.flatMap(namesIn).filter(({ kind }) => kind === "areas").map(({ value }) => value));
  return all("areas")
    .map((area, index) => ({ area, index, faint: Boolean(selectedArea()) && area !== selectedArea() }))
    .filter(({ area }) => area.squares.length > 0 && (state.tool === "area" || named.has(area.name)));
}

const at = ([x, y], ...children) => svg("g", { transform: `translate(${x} ${y})scale(.01)` }, children);

// A square that a path crosses twice has both numbers.
function steps(squares) {
  const numbers = new Map(squares.map((square) => [String(square), { square, all: [] }]));
  for (const [n, square] of squares.entries()) numbers.get(String(square)).all.push(n + 1);
  return [
    svg("path", { class: "route", d: `M${squares.map(([x, y]) => `${x + 0.5} ${y + 0.5}`).join("L")}` }),
    [...numbers.values()].map(({ square: [x, y], all: each }) =>
      at([x + 0.5, y + 0.5], svg("circle", { r: 27 }), svg("text", { class: "step", y: 13 }, each.join("·")))),
  ];
}

// Over its first row, and a line higher for each name that is there already.
function title({ name, squares, path }, taken) {
  const [x, y] = path ? squares[0] : squares.reduce((a, b) => ((b[1] - a[1] || b[0] - a[0]) < 0 ? b : a));
  const line = taken.get(String([x, y])) ?? 0;
  taken.set(String([x, y]), line + 1);
  return at([x + 0.05, y - 0.14 - line * 0.5], svg("text", { class: "name" }, name));
}

export function areaMarks(shown) {
  const taken = new Map();
  return shown.map(({ area, index, faint }) => svg("g", { class: `area ${tintOf(index)} ${faint ? "faint" : ""}` },
    shade(area.squares, "named"), area.path && steps(area.squares), title(area, taken)));
}
