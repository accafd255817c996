// The page of a table with no map: cards with dials, and no board.

import { chooseTab, feelWound, tick } from "../dungeon/players.js";
import { openDrawer, request, select, showDice } from "../table/controls.js";
import { byId } from "../table/page.js";
import { sitDown } from "../table/table.js";
import "./stray-taps.js";

const is = (role) => document.body.classList.contains(role);

sitDown(({ changes, lines, reset }) => {
  for (const { old, node } of changes) {
    if (node?.id === "options") showDice();
    if (!reset && node?.id === "vitals" && old) feelWound(old.dataset, node.dataset);
  }
  if (is("phone")) chooseTab();
  if (byId("ticker") && !reset) tick(lines);
});

// What would wait for a square on a board waits for a figure. The menu's name is as in screens/aiming.py.
document.addEventListener("click", ({ target }) => {
  const tool = target.closest("[data-arm]")?.dataset;
  if (!tool) return;
  openDrawer(null);
  request({ do: "menu", name: ["aim", tool.subject, tool.verb, tool.value ?? tool.number].join("/") });
});

// It runs first, to see whether Escape has a drawer to close instead.
function letGo({ key }) {
  if (key === "Escape" && !is("tv") && !document.querySelector(".drawer.open")) select("");
}

document.addEventListener("keydown", letGo, { capture: true });
