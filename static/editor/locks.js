// The kinds of door that are more than open or closed: their place in the palette, and their marks.

import { sides } from "./grid.js";
import { svg, words } from "./page.js";

const KINDS = {
  locked: { locked: true },
  false: { false: true },
  portcullis: { portcullis: true },
};

export const doorKinds = () => [
  ["locked", words.lockedDoor, "i-lock"],
  ["false", words.falseDoor, "i-ban"],
  ["portcullis", words.portcullis, "d-portcullis"],
];

// The fields of a new door, for the palette's choice.
export const doorFields = (kind) => (kind in KINDS ? { state: "closed", ...KINDS[kind] } : { state: kind });

function markOf(door) {
  if (door.false) return "i-ban";
  if (door.locked || door.key || door.key_item || door.provided?.length || (door.force && !door.opens_from)) return "i-lock";
  return door.opens_from && "i-one-side";
}

// It leans to the side from which the door opens, if there is only one.
export function lockMark(door) {
  const [symbol, [first, second]] = [markOf(door), sides(door.edge)];
  const lean = { top_left: 0.2, bottom_right: 0.8 }[door.opens_from] ?? 0.5;
  const [x, y] = [0, 1].map((n) => first[n] + 0.5 + lean * (second[n] - first[n]));
  return symbol && svg("g", { class: "mark", transform: `translate(${x} ${y})` },
    svg("circle", { r: 0.23 }),
    svg("use", { href: `#${symbol}`, x: -0.17, y: -0.17, width: 0.34, height: 0.34 }));
}
