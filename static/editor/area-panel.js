// The Piece tab for areas and paths: the selected one, and the list of them all.

import { tintOf } from "./area-marks.js";
import { drawArea, drawNewArea, finishDrawing, selectedArea } from "./areas.js";
import { nameBox } from "./boxes.js";
import { show } from "./draw.js";
import { remove } from "./edits.js";
import { heading, tick } from "./forms.js";
import { namesIn, usesOf } from "./naming.js";
import { button, byId, html, say, schema, toast, words } from "./page.js";
import { LAYERS, fieldOf, nameOf } from "./pieces.js";
import { all, change, select, state } from "./store.js";
import { picked } from "./tools.js";
import { entries } from "./values.js";

const usersOf = ({ name }) => entries().filter((entry) => namesIn(entry).some((each) => !each.gives && each.kind === "areas" && each.value === name));

// Its uses are found once, since a name on its way to being typed may be that of a deleted area.
function nameEntry(area) {
  const [shape, uses] = [fieldOf("Area", "name"), usesOf("areas", area.name)];
  const others = all("areas").filter((other) => other !== area).map(({ name }) => name);
  const rename = (name) => change(() => {
    area.name = name;
    for (const use of uses) use.put(name);
    byId(`area-${state.selected.index}`).textContent = name;
  }, "area-name");
  return html("div", { class: "entry text" }, html("label", { for: "area-name" }, shape.label), nameBox(shape, "area-name", area.name, others, rename));
}

function userButton({ field, index, piece }) {
  const isPiece = LAYERS.includes(field);
  const name = piece.name || (isPiece ? nameOf(field, piece, index) : (schema.pieces[field] ?? fieldOf("Adventure", field).label));
  const visit = () => {
    Object.assign(state, { tool: "select", origin: null });
    select({ field, index });
  };
  return isPiece ? button(name, visit, "i-magic") : html("span", {}, name);
}

function details(area) {
  const users = usersOf(area);
  const edit = (changes) => change(() => Object.assign(area, changes));
  const makePath = (path) => {
    picked.area = path ? "path" : "paint";
    edit({ path, squares: [...new Map(area.squares.map((square) => [String(square), square])).values()] });
  };
  const discard = () => {
    remove(state.selected);
    if (users.length) toast(say(words.stillNamed, { n: users.length }));
  };
  const isDrawing = state.tool === "area";
  return [
    heading(area.path ? "i-path" : "i-area", area.path ? words.path : words.area, say(words.squares, { n: area.squares.length })),
    nameEntry(area),
    tick("area-path", fieldOf("Area", "path").label, Boolean(area.path), makePath),
    html("div", { class: "chips" },
      isDrawing ? button(words.doneDrawing, finishDrawing, "i-check", { class: "primary" }) : button(words.drawOn, () => drawArea(state.selected.index), "i-pencil"),
      area.path && area.squares.length > 1 && button(words.reverse, () => edit({ squares: area.squares.toReversed() }), "i-exchange"),
      area.squares.length > 0 && button(words.clear, () => edit({ squares: [] }), "i-close"),
      button(words.remove, discard, "i-trash")),
    users.length > 0 && [html("h3", {}, words.namedBy), html("div", { class: "chips" }, users.map(userButton))],
  ];
}

function row(area, index) {
  const visit = () => {
    drawArea(index, state.origin);
    show(area.squares);
  };
  const about = `${area.path ? words.path : words.area} · ${say(words.squares, { n: area.squares.length })}`;
  return button([html("i", { class: `swatch ${tintOf(index)}` }), html("span", { dir: "auto" }, html("span", { id: `area-${index}` }, area.name), html("small", {}, about))],
    visit, null, { class: "listed", "aria-pressed": String(area === selectedArea()) });
}

export const areasPanel = () => [
  selectedArea() ? [details(selectedArea()), html("h3", {}, words.areas)] : [heading("i-area", words.areas), html("p", {}, words.aboutAreas)],
  all("areas").map(row),
  html("div", { class: "chips" },
    button(words.newArea, () => drawNewArea(), "i-plus"),
    button(words.newPath, () => drawNewArea(null, { path: true }), "i-plus")),
];
