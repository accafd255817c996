// The squares that a figure can reach, and the route to the one under the pointer.
// Each letter is the side that a square is entered from; a capital means that a walk may end there.

import { byId } from "../table/page.js";

const SIDES = [[0, -1], [0, 1], [-1, 0], [1, 0]];
// A step, a jump over one square, and a jump over two.
const BACK = Object.fromEntries(
  ["nswe", "udlr", "pqxy"].flatMap((letters, over) => SIDES.map((side, n) => [letters[n], side.map((d) => d * (over + 1))])),
);
// A diagonal step.
Object.assign(BACK, { a: [-1, -1], b: [1, -1], c: [-1, 1], f: [1, 1] });

export const outline = (squares) => squares.map(([x, y]) => `M${x + 0.12} ${y + 0.12}h.76v.76h-.76z`).join("");

function letters(ways) {
  const [left, top] = ways.dataset.corner.split(",").map(Number);
  return ways.dataset.rows.split("/").flatMap((row, y) => [...row].map((letter, x) => [left + x, top + y, letter]));
}

export function drawWays(ways) {
  const [left, top] = ways.dataset.corner.split(",").map(Number);
  const stops = [];
  ways.dataset.rows.split("/").forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] >= "A" && row[x] <= "Z") stops.push([left + x, top + y]);
  });
  ways.setAttribute("d", outline(stops));
}

const letterAt = (all, [x, y]) => all.find((square) => square[0] === x && square[1] === y)?.[2] ?? ".";

export function reaches(square) {
  const ways = byId("ways");
  return Boolean(ways?.dataset.verb) && /[A-Z]/.test(letterAt(letters(ways), square));
}

export function drawRoute(square) {
  const points = [];
  if (square && reaches(square)) {
    const all = letters(byId("ways"));
    const detours = byId("ways").dataset.detours?.split(" ").map((each) => each.split(":"));
    const detour = detours?.find(([goal]) => goal === `${square}`)?.[1];
    for (let at = square; at; ) {
      points.push(`${at[0] + 0.5} ${at[1] + 0.5}`);
      const back = BACK[detour ? detour[points.length - 1] : letterAt(all, at).toLowerCase()];
      at = back && [at[0] + back[0], at[1] + back[1]];
    }
  }
  const path = points.length ? `M${points.join("L")}` : "";
  if (byId("route").getAttribute("d") !== path) byId("route").setAttribute("d", path);
}
