// The editor's bar, its tools and its start.

import { watchSize } from "../dungeon/camera.js";
import { areaHint } from "./areas.js";
import { fit, isFitted, zoomBy } from "./draw.js";
import { floorSquares, mapSize } from "./grid.js";
import "./keys.js";
import { button, byId, html, icon, put, svg, toast, token, words } from "./page.js";
import "./panels.js";
import { startPaste } from "./pasting.js";
import { resume } from "./pictures/dialog.js";
import { togglePreview } from "./preview.js";
import { download, isSaved, recover, save } from "./saving.js";
import "./sheet.js";
import { canRedo, canUndo, redo, set, state, undo, watch } from "./store.js";
import { PALETTES, TOOLS, picked, takeTool } from "./tools.js";

const tools = [...document.querySelectorAll("[data-tool]")];
let listed;

function swatch(symbol) {
  if (!/^(floor|terrain)-/.test(symbol)) return icon(symbol);
  return svg("svg", { viewBox: "0 0 2 2", "aria-hidden": "true" }, svg("rect", { width: 2, height: 2, fill: `url(#${symbol})` }));
}

function takeKind(tool, kind) {
  takeTool(tool, kind);
  TOOLS[tool]?.chosen?.();
}

function showPalette() {
  const [palette, { tool }] = [byId("palette"), state];
  const shown = JSON.stringify([tool, PALETTES[tool]]);
  if (listed !== shown) {
    put(palette, (PALETTES[tool] ?? []).map(([kind, name, symbol]) =>
      button([swatch(symbol), html("span", {}, name)], () => takeKind(tool, kind), null, { "data-kind": kind })));
  }
  listed = shown;
  for (const each of palette.children) each.setAttribute("aria-pressed", each.dataset.kind === picked[tool]);
}

function hint() {
  if (state.preview) return words.previewing;
  if (state.picking) return state.picking.hint ?? (state.picking.type === "edge" ? words.pickDoor : words.pickSquare);
  if (state.tool === "area") return areaHint();
  return tools.find((tool) => tool.dataset.tool === state.tool).dataset.hint;
}

watch(() => {
  for (const tool of tools) tool.setAttribute("aria-pressed", tool.dataset.tool === state.tool);
  showPalette();
  byId("undo").disabled = !canUndo() || Boolean(state.preview);
  byId("redo").disabled = !canRedo() || Boolean(state.preview);
  byId("preview").setAttribute("aria-pressed", Boolean(state.preview));
  byId("hint").textContent = hint();
  byId("title").textContent = document.title = state.adventure.title;
  document.body.dataset.mode = state.preview ? "preview" : state.picking ? "pick" : state.tool;
});

// These work on what the server has, so they wait for the save.
async function playable() {
  if (!(await save())) return toast(words.saveFirst);
  if (!state.findings.some((finding) => finding.blocks)) return true;
  set({ tab: "check", preview: null, picking: null });
  toast(words.faults);
}

const CLICKS = {
  undo, redo, fit,
  preview: togglePreview,
  nearer: () => zoomBy(1.4),
  farther: () => zoomBy(1 / 1.4),
  help: () => byId("shortcuts").showModal(),
  playtest: async ({ currentTarget: { form } }) => {
    if (!(await playable())) return;
    form.elements.csrfmiddlewaretoken.value = token();
    form.submit();
  },
  print: async ({ currentTarget: { href } }) => (await playable()) && open(href),
  lab: async ({ currentTarget: { href } }) => (await playable()) && open(href),
  export: async ({ currentTarget: { href } }) => ((await save()) ? html("a", { href, download: true }).click() : download()),
  "save-board": async ({ currentTarget: { href } }) => ((await save()) ? location.assign(href) : toast(words.saveFirst)),
  library: async ({ currentTarget: { href } }) => {
    if (!isSaved()) await save();
    location.assign(href);
  },
};
for (const [id, act] of Object.entries(CLICKS)) {
  byId(id).addEventListener("click", (event) => {
    event.preventDefault();
    act(event);
  });
}
for (const tool of tools) {
  tool.addEventListener("click", () => {
    if (tool.dataset.tool === "paste") return startPaste();
    state.preview = null;
    takeTool(tool.dataset.tool);
  });
}

// Undo changes the map's size too.
let size = String(mapSize());
watch(() => {
  if (size !== String(mapSize())) fit();
  size = String(mapSize());
});

let fitted = false;
watchSize(() => {
  // The panel of rules is wider than the others, and must not hide a map that was all in view.
  if (isFitted() || !fitted) fit();
  fitted = true;
});
set({ tool: floorSquares().length ? "select" : "room" });
recover();
resume();
