// What the players' screens do with a map or without: the ticker, the first tab, and a wound that is felt.

import { openTab } from "../table/controls.js";
import { byId } from "../table/page.js";
import { patchChildren } from "../table/patch.js";
import { buzz, flash } from "../table/senses.js";

const TICKER_LINES = 3;
const TICKER_MS = 6000;

let situation = "";
let tickerTimer;

export function tick(lines) {
  const news = lines.filter((line) => !line.matches(".idle, .roll, .round, .turn")).slice(-TICKER_LINES);
  if (!news.length) return;
  patchChildren(byId("ticker"), news.map((line) => line.cloneNode(true)));
  clearTimeout(tickerTimer);
  tickerTimer = setTimeout(() => byId("ticker").replaceChildren(), TICKER_MS);
}

// After Undo the ticker would tell of what has not happened.
document.addEventListener("table-reset", () => byId("ticker")?.replaceChildren());

// Until a phone has an adventurer in a running game, choosing one is what it needs to see.
export function chooseTab() {
  const now = byId("sheet-0") || !byId("picker") ? "board" : "sheet";
  if (now === situation || document.activeElement.matches("textarea")) return;
  situation = now;
  openTab(now);
}

export function feelWound(before, now) {
  if (before.kind !== now.kind || before.lp - now.lp <= 0) return;
  flash("wound");
  buzz(250);
}
