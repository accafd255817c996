// Keyboard shortcuts. adventures/editor/words.py lists them for the page.

import { pan } from "../dungeon/camera.js";
import { finishDrawing, selectedArea } from "./areas.js";
import { fit, zoomBy } from "./draw.js";
import { nudge, remove, turn } from "./edits.js";
import { byId } from "./page.js";
import { copySelection, cutSelection, duplicateSelection, startPaste } from "./pasting.js";
import { cancelDrag, holdSpace, showGhost } from "./pointer.js";
import { togglePreview } from "./preview.js";
import { save } from "./saving.js";
import { selectAll } from "./selecting.js";
import { isSeveral } from "./several.js";
import { chosen, redo, select, set, state, undo } from "./store.js";
import { moveSeveral, removeSeveral } from "./together.js";
import { COPIED, copy, takeTool, turnGhost } from "./tools.js";

const PAN_PX = 80;
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

const editable = () => !state.preview && chosen();
const manyEditable = () => !state.preview && (isSeveral() || selectedArea());
const erase = () => (!state.preview && isSeveral() ? removeSeveral() : editable() && remove(state.selected));

function duplicate() {
  if (editable() && state.selected.field in COPIED) copy(state.selected.field, chosen());
  else if (!state.preview) duplicateSelection();
}

function back() {
  if (cancelDrag()) return;
  if (state.picking) set({ picking: null });
  else if (state.preview) togglePreview();
  else if (state.tool === "area") finishDrawing();
  else if (state.tool !== "select") takeTool("select");
  else select(null);
}

function rotate() {
  if (state.tool !== "prop") return editable() && turn();
  turnGhost();
  showGhost();
}

const PLAIN = {
  escape: back, delete: erase, backspace: erase, q: rotate, p: togglePreview,
  "+": () => zoomBy(1.3), "=": () => zoomBy(1.3), "-": () => zoomBy(1 / 1.3), 0: fit,
  "?": () => byId("shortcuts").showModal(),
};
for (const [key, [dx, dy]] of Object.entries(ARROWS)) {
  PLAIN[key] = () => (manyEditable() ? moveSeveral([dx, dy]) : editable() ? nudge([dx, dy]) : pan(-dx * PAN_PX, -dy * PAN_PX));
}
for (const tool of document.querySelectorAll("[data-tool]")) PLAIN[tool.dataset.key.toLowerCase()] = () => tool.click();

const WITH_CONTROL = {
  z: (event) => (event.shiftKey ? redo() : undo()),
  y: redo,
  s: save,
  d: duplicate,
  a: () => state.preview || selectAll(),
  c: () => state.preview || copySelection(),
  x: () => state.preview || cutSelection(),
  v: () => state.preview || startPaste(),
};

addEventListener("keydown", (event) => {
  const [key, control] = [event.key?.toLowerCase(), event.ctrlKey || event.metaKey];
  if (document.querySelector("dialog[open]") || event.altKey) return;
  // A box keeps its own keys, and its own undo.
  const inBox = event.target.matches(control ? "textarea, input:not([type=checkbox])" : "textarea, select, input:not([type=checkbox])");
  if (inBox && !(control && key === "s")) {
    if (key === "escape") event.target.blur();
    if (key === "escape" && state.picking) back();
    return;
  }
  if (key === " " && byId("board").matches(":hover")) {
    event.preventDefault();
    holdSpace(true);
  }
  // Words that are marked in the panel are copied as on any page.
  if (control && key === "c" && String(getSelection()) && !byId("board").matches(":hover")) return;
  const action = (control ? WITH_CONTROL : PLAIN)[key];
  if (!action) return;
  // The browser's own paste may bring a picture or notes, which then take the place of the editor's copy.
  if (!(control && key === "v")) event.preventDefault();
  action(event);
});

addEventListener("keyup", (event) => event.key === " " && holdSpace(false));
addEventListener("blur", () => holdSpace(false));
