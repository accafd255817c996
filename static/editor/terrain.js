// Terrain: the tool that paints it, its drawing and its form.

import { form } from "./forms.js";
import { clamped, filled, isFloor, keys, outlined, rectangle, span, squareOf } from "./grid.js";
import { button, html, say, schema, svg, toast, words } from "./page.js";
import { add, all, change, state } from "./store.js";

const lookOf = (terrain) => terrain.look ?? "water";
const OWN = "own:";

// The adventure's own terrains, and then the ready-made ones that it has no namesake of.
export function terrainPalette() {
  const own = all("terrains").map((each, index) => [`${OWN}${index}`, each.name, `terrain-${lookOf(each)}`]);
  const unused = schema.terrains.filter(({ name }) => !all("terrains").some((each) => each.name === name));
  return [...own, ...unused.map(({ name, look }) => [look, name, `terrain-${look}`])];
}

export function terrainDrawing(terrain, squares = terrain.squares ?? []) {
  return svg("g", { class: "terrain" },
    svg("path", { fill: `url(#terrain-${lookOf(terrain)})`, d: filled(squares) }),
    svg("path", { class: "rim", d: outlined(squares) }));
}

const dragged = ({ from, to }) => rectangle(...span(clamped(squareOf(from)), clamped(squareOf(to)))).filter(isFloor);

// `picked.terrain` is the palette's choice. A ready-made one joins the adventure when it is first used.
export function terrainTool(picked) {
  const index = () => (picked.terrain.startsWith(OWN) ? Number(picked.terrain.slice(OWN.length)) : -1);
  const model = () => all("terrains")[index()] ?? schema.terrains.find(({ look }) => look === picked.terrain) ?? schema.terrains[0];
  function choose() {
    if (!all("terrains").some(({ name }) => name === model().name)) add("terrains", structuredClone(model()));
    const at = all("terrains")[index()] ? index() : all("terrains").findIndex(({ name }) => name === model().name);
    Object.assign(state, { selected: { field: "terrains", index: at }, tab: "piece" });
    picked.terrain = `${OWN}${at}`;
    return all("terrains")[at];
  }
  return {
    // A click in the palette opens its form, so a terrain that only a rule lays needs no square.
    chosen: () => change(choose),
    ghost: (gesture) => terrainDrawing(model(), dragged(gesture)),
    finish(gesture) {
      const squares = dragged(gesture);
      if (!squares.length) return toast(words.needsFloor);
      change(() => {
        const [terrain, inside] = [choose(), keys(squares)];
        const old = terrain.squares ?? [];
        const others = old.filter((square) => !inside.has(String(square)));
        // Painting again over its own squares wipes them.
        terrain.squares = old.length - others.length === squares.length ? others : [...others, ...squares];
      });
    },
  };
}

export const terrainsIn = (inside) => all("terrains")
  .map((piece, index) => ({ field: "terrains", index, piece }))
  .filter(({ piece }) => piece.squares?.some((square) => inside.has(String(square))));

export function terrainForm(index) {
  const squares = all("terrains")[index].squares ?? [];
  return [
    form("Terrain", ["terrains", index], (key) => key !== "squares"),
    html("p", {}, say(words.terrainSquares, { n: squares.length })),
    squares.length > 0 && button(words.wipeTerrain, () => change(() => delete all("terrains")[index].squares), "i-close"),
  ];
}
