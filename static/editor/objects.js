// Objects: the tool that lays them on the floor, their drawing and their form.

import { form } from "./forms.js";
import { isFloor, same, squareOf } from "./grid.js";
import { unusedName } from "./names.js";
import { html, say, schema, svg, toast, words } from "./page.js";
import { symbolOf } from "./pieces.js";
import { add, all, change, state } from "./store.js";

const OWN = "own:";

const drawings = () => schema.structs.Object.fields.find(({ key }) => key === "drawing").options;
const objectSymbol = (object) => symbolOf("objects", object);

// The adventure's own objects, and then a new one of each drawing.
export const objectPalette = () => [
  ...all("objects").map((each, index) => [`${OWN}${index}`, each.name, objectSymbol(each)]),
  ...drawings().map(([drawing, name]) => [drawing, say(words.newObject, { name }), objectSymbol({ drawing })]),
];

export const objectDrawing = (object, squares = object.squares ?? []) => squares.map(([x, y]) =>
  svg("g", { class: "object", transform: `translate(${x} ${y})` },
    svg("circle", { cx: 0.5, cy: 0.5, r: 0.44 }),
    svg("use", { href: `#${objectSymbol(object)}`, x: 0.1, y: 0.1, width: 0.8, height: 0.8 })));

export const objectsAt = (square) => all("objects")
  .map((piece, index) => ({ field: "objects", index, piece }))
  .filter(({ piece }) => piece.squares?.some((each) => same(each, square)));

// Only inside `change`.
function takeOff(object, square) {
  object.squares.splice(object.squares.findIndex((each) => same(each, square)), 1);
}

// Says whether one lay there.
export function eraseObject(square) {
  const top = objectsAt(square).at(-1);
  if (top) change(() => takeOff(all("objects")[top.index], square));
  return Boolean(top);
}

// `picked.object` is the palette's choice. A new one joins the adventure when it is first laid.
export function objectTool(picked) {
  const index = () => (picked.object.startsWith(OWN) ? Number(picked.object.slice(OWN.length)) : -1);
  const own = () => all("objects")[index()];
  const drawing = () => (index() < 0 ? picked.object : "sack");
  function choose() {
    if (!own()) {
      const [, name] = drawings().find(([each]) => each === drawing());
      const isTaken = all("objects").some((each) => each.name === name);
      add("objects", { name: isTaken ? unusedName("objects", `${name} `) : name, drawing: drawing() });
      picked.object = `${OWN}${all("objects").length - 1}`;
    }
    Object.assign(state, { selected: { field: "objects", index: index() }, tab: "piece" });
    return own();
  }
  return {
    chosen: () => own() && change(choose),
    ghost: ({ to }) => objectDrawing(own() ?? { drawing: drawing() }, [squareOf(to)]),
    finish({ to }) {
      const square = squareOf(to);
      if (!isFloor(square)) return toast(words.needsFloor);
      change(() => {
        const object = choose();
        object.squares ??= [];
        if (object.squares.some((each) => same(each, square))) takeOff(object, square);
        else object.squares.push(square);
      });
    },
  };
}

export const objectForm = (index) => [
  form("Object", ["objects", index], (key) => key !== "squares"),
  html("p", {}, say(words.objectSquares, { n: all("objects")[index].squares?.length ?? 0 })),
];
