// Repeats the log's latest lines where the players are looking.

import { byId } from "../table/page.js";

const NEWS_LINES = 2;
const NEWS_MS = 5000;
const BREAK = ".roll, .turn, .round";

let timer;

function linesAfter(line) {
  const next = line?.nextElementSibling;
  return next && !next.matches(BREAK) ? [next, ...linesAfter(next)] : [];
}

// Beside each roll in the tray goes what came of it.
export function annotateTray() {
  const [tray, rolls] = [byId("tray"), [...byId("log").querySelectorAll(".roll")]];
  for (const note of [...(tray?.querySelectorAll(".log") ?? [])].reverse()) {
    note.replaceChildren(...linesAfter(rolls.pop()).map((line) => line.cloneNode(true)));
  }
  tray?.scrollTo(tray.scrollWidth, tray.scrollHeight);
}

export function announce(lines) {
  if (!lines.length) return;
  const inTray = byId("tray")?.childElementCount ? [...byId("log").querySelectorAll(".roll")].flatMap(linesAfter) : [];
  const news = lines.filter((line) => !line.matches(`${BREAK}, .reveal, :first-child`) && !inTray.includes(line));
  byId("news").replaceChildren(...news.slice(-NEWS_LINES).map((line) => line.cloneNode(true)));
  clearTimeout(timer);
  timer = setTimeout(() => byId("news").replaceChildren(), NEWS_MS);
}
