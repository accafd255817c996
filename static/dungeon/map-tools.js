// The Map section of the Improvise drawer: pick what to do and a piece, then tap the board.

import { play } from "../table/controls.js";
import { byId, toast } from "../table/page.js";
import { aimAt, edgeOf, edgeShape, squareShape, stopAiming } from "./map-aim.js";
import { showLength } from "./typing.js";

const NEAR_EDGE = 0.25;

const form = byId("map-tools");
const words = form.dataset;
const field = (name) => form.elements[name];
const ticked = (name) => form.querySelector(`[name="${name}"]:checked`);
const liesOnEdges = (piece) => piece === "door" || piece === "wall";
let action = "add";
let piece = "";

function send(verb, fields, place, onEdge) {
  const entered = [...fields, ...(onEdge ? [["side", place.side]] : [])];
  play({ verb, subject: "map" }, { fields: entered, ...(place && { square: place.square }) });
}

const inputs = () => [...form.querySelectorAll(`[data-of="${piece}"] [name]:enabled`)];

function entries() {
  return inputs().filter((each) => !["radio", "checkbox"].includes(each.type) || each.checked).map(({ name, value }) => [name.replace(`${piece}-`, ""), value]);
}

function show(armed) {
  for (const button of form.querySelectorAll("[data-map-action]")) button.ariaPressed = button.dataset.mapAction === action;
  for (const button of form.querySelectorAll("[data-piece]")) button.ariaPressed = armed && button.dataset.piece === piece;
  for (const set of form.querySelectorAll("[data-of]")) set.hidden = (action !== "add" && piece !== "terrain") || set.dataset.of !== piece;
  const trap = ticked("trap-kind")?.dataset ?? {};
  for (const [input, fits] of [
    [byId("map-on-edge"), "edges" in trap],
    [field("complexity"), "complexity" in trap],
  ]) {
    input.disabled = !fits;
    input.closest("label").hidden = !fits;
  }
}

function wait(options) {
  aimAt({ ...options, onStop: () => show(false) });
  show(true);
}

function add() {
  show(true);
  const onEdge = liesOnEdges(piece) || (piece === "trap" && byId("map-on-edge").matches(":enabled:checked"));
  const size = piece === "prop" ? ["width", "height"].map((name) => Number(field(name).value) || 1) : undefined;
  const [verb, fields] = [`add_piece:${piece}`, entries()];
  wait({
    text: onEdge ? words.edge : words.square,
    shape: onEdge ? edgeShape : (place) => squareShape(place, size),
    onPlace: (place) => {
      // The server would be sent a garbled number as an empty field, and too long a text not at all.
      const bad = inputs().find(({ validity }) => validity.badInput || validity.customError);
      if (bad) return toast(bad.validationMessage);
      send(verb, fields, place, onEdge);
      // A wall is seldom one square long.
      if (piece === "wall") add();
    },
  });
}

// The piece that a tap there means, or nothing. Only the server knows where the walls are.
function pieceAt(place, squares) {
  const [x, y, side] = edgeOf(place);
  const onEdge = (origin) => ({ origin, onEdge: true, holding: edgeShape(place) });
  if (liesOnEdges(piece)) return (piece === "wall" || byId(`door-${x}${side}${y}`)) && onEdge(`${x} ${y} ${side}`);
  const onSquare = squares.split(" ").includes(`${place.square}`);
  const trap = piece === "trap" && document.querySelector(`#edge-traps [data-trap$="-${x}${side}${y}"]`);
  if (trap && (place.gap < NEAR_EDGE || !onSquare)) return onEdge(trap.dataset.trap);
  return onSquare && { origin: place.square.join(" "), holding: squareShape(place) };
}

function moveFrom(moved, { origin, onEdge, holding }) {
  return {
    text: onEdge ? words.edge : words.square,
    shape: onEdge ? edgeShape : squareShape,
    holding,
    onPlace: (place) => send(`move_piece:${moved}`, [["origin", origin]], place, onEdge),
  };
}

function pick() {
  const squares = byId("map-whereabouts")?.dataset[piece === "trap" ? "traps" : piece] ?? "";
  wait({
    text: words.pick,
    squares,
    shape: (place) => pieceAt(place, squares)?.holding ?? "",
    onPlace: (place) => {
      const found = pieceAt(place, squares);
      if (found && action === "move") return wait(moveFrom(piece, found));
      if (found) send(`remove_piece:${piece}`, [["origin", found.origin]]);
      else toast(form.querySelector(`[data-piece="${piece}"]`).dataset.none);
      if (!found || piece === "wall") pick();
    },
  });
}

// Terrain is added and removed alike, a patch at each tap.
function paint() {
  const [verb, fields] = [`${action}_terrain`, entries()];
  const size = ["width", "height"].map((name) => Number(field(`terrain-${name}`).value) || 1);
  if (action === "move") {
    stopAiming();
    show(false);
    return toast(words.unmoved);
  }
  wait({
    text: words.square,
    shape: (place) => squareShape(place, size),
    onPlace: (place) => {
      send(verb, fields, place);
      paint();
    },
  });
}

function begin() {
  if (!piece) show(false);
  else if (piece === "terrain") paint();
  else if (action === "add") add();
  else pick();
}

// A drawing's own proportions are the size that its piece usually has, before it is turned.
function fitSize() {
  const { width, height } = byId(`p-${ticked("prop-kind").value}`)?.viewBox.baseVal ?? {};
  const usual = [width, height].map((side) => Math.max(1, Math.round(side / 100)) || 1);
  [field("width").value, field("height").value] = "WE".includes(field("facing").value) ? usual.reverse() : usual;
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-piece], [data-map-action]");
  if (!button) return;
  if (button.dataset.piece && button.ariaPressed === "true") return stopAiming();
  action = button.dataset.mapAction ?? action;
  piece = button.dataset.piece ?? piece;
  begin();
});
form.addEventListener("input", ({ target }) => {
  if (target.name === "text") showLength(target);
  if (["prop-kind", "facing"].includes(target.name)) fitSize();
  begin();
});
// A kind that is chosen already takes the tool up again.
form.addEventListener("click", ({ target }) => target.type === "radio" && begin());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
});

for (const tab of document.querySelectorAll("[data-section]")) tab.addEventListener("click", stopAiming);

// The button in a door's or a trap's inspector.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-move-piece]");
  if (!button) return;
  stopAiming();
  aimAt(moveFrom(button.dataset.movePiece, { origin: button.form.elements.origin.value, onEdge: "onEdge" in button.dataset }));
});
