// What this TV knows of itself, as tqt/tables/tv/settings.py reads it. Its lengths are in physical pixels.

import { byId } from "../table/page.js";

const [ID, SETUP] = ["tv", "tv setup"];

const physical = (...lengths) => lengths.map((length) => Math.round(length * devicePixelRatio));
const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

if (!localStorage.getItem(ID)) localStorage.setItem(ID, hex(crypto.getRandomValues(new Uint8Array(8))));
const id = localStorage.getItem(ID);

// Where the page begins on its own screen: a window's bars are at its top, and its border is the same all round.
export function offset() {
  const border = Math.max(0, outerWidth - innerWidth) / 2;
  const bars = Math.max(0, outerHeight - innerHeight - border);
  return physical(screenX - (screen.availLeft ?? 0) + border, screenY - (screen.availTop ?? 0) + bars);
}

export function report() {
  const [board, strip] = [byId("board-area"), byId("strip-area")];
  const geometry = {
    screen: physical(screen.width, screen.height),
    window: physical(innerWidth, innerHeight),
    offset: offset(),
    board: physical(board.offsetWidth, board.offsetHeight),
    strip: physical(strip.offsetHeight)[0],
  };
  return { id, geometry, setup: JSON.parse(localStorage.getItem(SETUP) ?? "{}") };
}

export function keepSetup(setup) {
  const text = JSON.stringify(setup);
  if (localStorage.getItem(SETUP) !== text) localStorage.setItem(SETUP, text);
}
