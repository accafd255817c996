// Makes room for the miniatures on a flat TV: leaves out their tokens, and lays overlays on the emptier side.

import { byId } from "../table/page.js";

const ARRIVALS = `arrivals ${location.pathname}`;

// A figure that has just appeared is shown, so that its miniature can be put on it, until it moves or a round has gone by.
let arrivals = JSON.parse(sessionStorage.getItem(ARRIVALS) ?? "{}");
let known = null;

function noteArrivals(figures, leftOut, lines) {
  const rounds = lines.filter((line) => line.matches(".round")).length;
  const waiting = {};
  for (const figure of figures.filter(({ id }) => leftOut.has(id))) {
    const [at, before] = [figure.getAttribute("transform"), arrivals[figure.id]];
    if (known && !known.has(figure.id)) waiting[figure.id] = { at, rounds: 0 };
    else if (before?.at === at && before.rounds + rounds < 2 && !figure.matches(".active:not(.adventurer)")) waiting[figure.id] = { at, rounds: before.rounds + rounds };
  }
  known = new Set(figures.map(({ id }) => id));
  arrivals = waiting;
  sessionStorage.setItem(ARRIVALS, JSON.stringify(arrivals));
}

// The side changes only when the other is the emptier, so that nothing hops about while it is read.
function chooseSide(figures) {
  const [pane, turn] = [byId("pane").getBoundingClientRect(), Number(document.body.dataset.turn)];
  const counts = { left: 0, right: 0 };
  for (const figure of figures) {
    const { e, f } = figure.getScreenCTM();
    const [x, y] = [(e - pane.left) / pane.width, (f - pane.top) / pane.height];
    const across = [x, y, 1 - x, 1 - y][turn];
    if (across >= 0 && across < 0.36) counts.left++;
    if (across > 0.62 && across <= 1) counts.right++;
  }
  if (counts.left !== counts.right) document.body.dataset.side = counts.left < counts.right ? "left" : "right";
}

export function leaveOutTokens(flat, { lines, reset }) {
  const figures = [...byId("figures").children];
  const leftOut = new Set(flat?.left_out.map((id) => `f-${id}`));
  noteArrivals(figures, leftOut, reset ? [] : lines);
  for (const figure of figures) {
    if (!leftOut.has(figure.id)) delete figure.dataset.miniature;
    else figure.dataset.miniature = figure.id in arrivals ? "wanted" : flat.tracked ? "ringed" : "placed";
  }
  if (flat) chooseSide(figures);
}
