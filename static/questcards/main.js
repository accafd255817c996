// The Quest Cards page: ties the table's updates to the cards.

import { isDoubleTap } from "../double-tap.js";
import { openDrawer, openTab } from "../table/controls.js";
import { byId } from "../table/page.js";
import { sitDown } from "../table/table.js";
import "../table/next-table.js";
import { layOut } from "./layout.js";
import { animate } from "./motion.js";
import { annotateTray, announce } from "./news.js";
import { followToken } from "./own-token.js";

let wasCalled = false;
let wasUnseated = false;

// On a narrow screen, bring up whatever needs its player.
function chooseTab() {
  const called = Boolean(byId("prompt") || byId("ending") || document.querySelector("#turn.mine"));
  if (called && !wasCalled) openTab("board");
  wasCalled = called;
  const unseated = Boolean(byId("picker") && byId("turn") && !byId("vitals") && !byId("ending"));
  if (unseated !== wasUnseated) openDrawer(unseated ? "lobby" : null);
  wasUnseated = unseated;
}

sitDown(({ changes, lines, reset }) => {
  layOut();
  chooseTab();
  annotateTray();
  followToken(changes);
  if (reset) return;
  changes.forEach(animate);
  announce(lines);
});

// These count as taps too, so that a double tap cannot go on to confirm an exit or turn a card.
document.addEventListener("click", (event) => event.target.closest("[data-menu], #seen") && isDoubleTap(event));
