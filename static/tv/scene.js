// What every dungeon's TV does, with a map or without.

import "../table/next-table.js";
import { throwDice } from "./dice.js";
import { fitChanged } from "./fit.js";

document.addEventListener("table-update", ({ detail: { lines, reset } }) => {
  fitChanged();
  if (!reset) throwDice(lines);
});
