// The Piece tab: whatever is selected, or else the map itself.

import { areasPanel } from "./area-panel.js";
import { isContainer } from "./contents.js";
import { dig, pave, resize } from "./digging.js";
import { addTrigger, drop, place, remove, turn, turned } from "./edits.js";
import { form, heading, tick } from "./forms.js";
import { CORRIDOR, ROCK, areaOf, keys, mapSize, markAt, same } from "./grid.js";
import { addLevel } from "./levels.js";
import { newGroup } from "./names.js";
import { objectForm } from "./objects.js";
import { button, html, placeName, say, schema, words } from "./page.js";
import { edgeOf, everything, fieldOf, nameOf, optionName, squaresOf, symbolOf, touched } from "./pieces.js";
import { copyButtons, duplicateButton, severalPanel } from "./several-panel.js";
import { current } from "./several.js";
import { all, change, chosen, select, state } from "./store.js";
import { terrainForm, terrainsIn } from "./terrain.js";
import { COPIED, copy, writeNote } from "./tools.js";

const section = (title, children) => children.length > 0 && [html("h3", {}, title), html("div", { class: "chips" }, children)];
const link = ({ field, index, piece }) => button(nameOf(field, piece, index), () => select({ field, index }), symbolOf(field, piece));
const starter = (trigger, prepare) => button(optionName("Trigger", "when", trigger.when), () => addTrigger(trigger, prepare), "i-plus");

const kindsThat = (test) => Object.keys(schema.triggers).filter((when) => test(schema.triggers[when]));

function starters(field, piece) {
  const reading = (key) => kindsThat((kind) => kind.reads.includes(key));
  if (field === "doors") return reading("door").map((when) => starter({ when, door: [...piece.edge] }));
  if (field === "objects") return reading("object").map((when) => starter({ when, object: piece.name }));
  if (field === "props") return kindsThat((kind) => kind.prop === piece.kind).map((when) => starter({ when, at: [...piece.at] }));
  if (field !== "monsters") return [];
  return reading("tag").map((when) => starter({ when }, () => ({ tag: (piece.tag ||= newGroup()) })));
}

// Those for the whole room come first.
const areaTriggers = (isRoom) => [true, false].flatMap((wholeRoom) =>
  kindsThat((kind) => kind.reads.includes("at") && !kind.prop && kind.wholeRoom === wholeRoom && (isRoom || kind.inCorridors)));

function piecePanel({ field, index }, piece) {
  const [edge, squares] = [edgeOf(field, piece), keys(squaresOf(field, piece))];
  const beside = everything().filter((other) => other.piece !== piece &&
    (edge ? same(edgeOf(other.field, other.piece), edge) : squaresOf(other.field, other.piece).some((square) => squares.has(String(square)))));
  const [struct, [where]] = [fieldOf("Adventure", field).of.name, touched(field, piece)];
  const empty = isContainer(field, piece) && !beside.some((other) => other.field === "treasures");
  return [
    heading(symbolOf(field, piece), nameOf(field, piece, index), where && placeName(where)),
    html("div", { class: "chips" },
      turned(field, piece) && button(words.turn, turn, "i-redo"),
      field in COPIED && button(words.duplicate, () => copy(field, piece), "i-plus"),
      where && field !== "terrains" && copyButtons(),
      button(words.remove, () => remove(state.selected), "i-trash")),
    field === "objects" ? objectForm(index) : field === "terrains" ? terrainForm(index) : struct && form(struct, [field, index], (key) => ["notes", "links"].includes(field) || !["at", "edge", "facing"].includes(key)),
    field === "notes" && html("small", {}, words.aboutNotes),
    empty && button(words.contents, () => place("treasures", { at: [...piece.at], then: [{ do: "gold", coins: 25 }] }), "x-treasure"),
    field === "levels" ? button(words.addLevel, addLevel, "i-plus") : section(words.alsoHere, beside.map(link)),
    section(words.newTrigger, starters(field, piece)),
  ];
}

function roomForm(at, area, inside) {
  const floor = state.adventure.floors?.[markAt(at)] ?? "flagstone";
  const isInside = (square) => inside.has(String(square));
  const stock = (on) => change((adventure) => (on ? (adventure.hoards ??= []).push(area[0]) : drop("hoards", isInside)));
  return [
    html("div", { class: "entry" },
      html("label", { for: "floor" }, words.floor),
      html("select", { id: "floor", change: ({ target }) => pave(at, target.value) },
        schema.floors.map(([value, name]) => html("option", { value, selected: value === floor }, name)))),
    tick("hoard", words.hoard, all("hoards").some(isInside), stock),
  ];
}

// The free square nearest to the middle.
function roomFor(area) {
  const taken = keys(everything().flatMap(({ field, piece }) => squaresOf(field, piece)));
  const middle = [0, 1].map((n) => area.reduce((sum, square) => sum + square[n], 0) / area.length);
  const cost = (square) => Math.hypot(square[0] - middle[0], square[1] - middle[1]) + (taken.has(String(square)) ? 1000 : 0);
  return area.reduce((best, square) => (cost(square) < cost(best) ? square : best));
}

function areaPanel(at) {
  const area = areaOf(at);
  if (!area.length) return mapPanel();
  const [inside, isRoom] = [keys(area), markAt(at) !== CORRIDOR];
  const written = everything().filter(({ field, piece }) =>
    ["notes", "triggers"].includes(field) && squaresOf(field, piece).some((square) => inside.has(String(square))));
  return [
    heading("i-map", isRoom ? words.room : words.corridor, `${placeName(at)} · ${say(words.squares, { n: area.length })}`),
    html("div", { class: "chips" },
      button(words.nameRoom, () => writeNote(isRoom ? roomFor(area) : at), "i-scroll"),
      button(words.fill, () => dig(area, ROCK), "i-trash")),
    html("div", { class: "chips" }, copyButtons(), duplicateButton(), button(words.selectToMove, () => select(current()), "i-several")),
    isRoom && roomForm(at, area, inside),
    section(words.alsoHere, [...written, ...terrainsIn(inside)].map(link)),
    section(words.newTrigger, areaTriggers(isRoom).map((when) => starter({ when, at: [...at] }))),
  ];
}

function mapPanel() {
  const sides = [words.across, words.down].map((label, n) =>
    html("input", { type: "number", min: 3, max: schema.mostSide, required: true, value: mapSize()[n], "aria-label": label }));
  const submit = (event) => {
    event.preventDefault();
    resize(sides.map((side) => side.valueAsNumber));
  };
  return [
    heading("i-map", words.map, mapSize().join(" × ")),
    html("p", {}, words.noSelection),
    html("ol", { class: "steps" }, words.steps.map((step) => html("li", {}, step))),
    html("h3", {}, words.size),
    html("form", { class: "line", submit }, sides[0], "×", sides[1], html("button", {}, words.resize)),
    html("small", {}, words.resizing),
    html("div", { class: "chips" }, all("levels").map((piece, index) => link({ field: "levels", index, piece })), button(words.addLevel, addLevel, "i-plus")),
  ];
}

export function inspector() {
  const { selected } = state;
  if (selected?.field === "areas" || state.tool === "area") return areasPanel();
  if (!selected || selected.field === "triggers") return mapPanel();
  if (selected.field === "several") return severalPanel();
  if (selected.field === "area") return areaPanel(selected.at);
  return symbolOf(selected.field, chosen()) ? piecePanel(selected, chosen()) : mapPanel();
}
