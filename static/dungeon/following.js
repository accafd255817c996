// Following miniatures: a figure that is dragged, or sent to a square, really moves.

import { play, request, select } from "../table/controls.js";
import { byId } from "../table/page.js";
import { Floor, Route } from "./drag-route.js";
import { squareOf } from "./motion.js";
import { moveWith } from "./pointer.js";

// As LONGEST_PATH in rules/basic/following/dragging.py.
const LONGEST_PATH = 400;
// A pointer that only grazes a square has not been led through it.
const GRAZE = 0.15;

let moving = null;

// A monster that the party has yet to find has no card, and is only placed.
const moverOf = (id) => document.querySelector(`#strip [data-verb="drag"][data-subject="${id}"]`)?.dataset;

function draw(squares) {
  const middles = squares?.map(([x, y]) => `${x + 0.5} ${y + 0.5}`);
  byId("drag-route").setAttribute("d", middles ? `M${middles.join("L")}` : "");
}

function begin(id) {
  const figure = byId(`f-${id}`);
  if (!figure || !moverOf(id)) return;
  const foes = figure.matches(":is(.henchman, .antagonist):not(.ally, .neutral)") ? document.querySelectorAll("#figures > .adventurer:not(.prone, .carried)") : [];
  const floor = new Floor(byId("floor-plan").dataset, id, [...foes].map(squareOf));
  moving = { id, route: new Route(floor, squareOf(figure)), shown: "" };
  figure.classList.add("sent");
}

function cancel() {
  if (!moving) return;
  byId(`f-${moving.id}`)?.classList.remove("sent");
  draw(null);
  moving = null;
}

function show(square) {
  if (!moving || moving.shown === `${square}`) return;
  moving.shown = `${square}`;
  draw(moving.route.to(square));
}

// The move is led through this point of the map.
function lead(point) {
  const square = point.map(Math.floor);
  if (point.every((at, axis) => Math.abs(at - square[axis] - 0.5) < 0.5 - GRAZE)) moving?.route.pass(square);
  show(square);
}

// Says whether there was a move to finish.
function finish(square) {
  if (!moving) return false;
  const { id, route } = moving;
  const via = route.to(square)?.slice(1, -1) ?? [];
  const fields = via.length && via.length <= LONGEST_PATH ? [["via", via.join(" ")]] : [];
  const sneaks = byId("sneaking").checked && byId(`f-${id}`)?.matches(".adventurer");
  cancel();
  if (moverOf(id)) play(moverOf(id), { square, fields, chips: sneaks ? ["sneak"] : [] });
  return true;
}

moveWith({ begin, show, lead, finish, cancel });

// A figure's spells are listed once it is selected.
document.addEventListener("click", ({ target }) => {
  const caster = target.closest("[data-casts]")?.dataset.casts;
  if (!caster) return;
  select(caster);
  request({ do: "menu", name: "magic" });
});
