// Draws the map. A layer is rebuilt only when what it shows has changed.

import { frame, zoom } from "../dungeon/camera.js";
import { areaMarks, areasShown } from "./area-marks.js";
import { CORRIDOR, along, areaOf, filled, floorSquares, keys, mapSize, markAt, same, sides, standingWalls } from "./grid.js";
import { levelDrawing } from "./levels.js";
import { objectDrawing } from "./objects.js";
import { byId, put, schema, svg } from "./page.js";
import { pictureAddress } from "./pictures/photos.js";
import { LAYERS, drawing, edgeOf, touched } from "./pieces.js";
import { placesOf } from "./references.js";
import { severalHalo } from "./selecting.js";
import { all, chosen, state, watch } from "./store.js";
import { terrainDrawing } from "./terrain.js";
import { beam, halo, shade } from "./tools.js";
import { isEdge, placesIn } from "./values.js";

const SEEN_BY_PLAYERS = ["props", "rubble", "doors", "links", "starts", "exits", "monsters"];

const [drawn, keyOf] = [new Map(), new WeakMap()];
let lastRoom = [0, 0];
const seen = (square) => !state.preview || state.preview.revealed.has(String(square));

function layer(id, inputs, build) {
  const key = JSON.stringify([inputs, state.preview?.revealed.size, state.preview?.opened]);
  if (drawn.get(id) !== key) put(byId(id), build());
  drawn.set(id, key);
}

function rock() {
  const [width, height] = mapSize();
  if (state.preview) return [];
  const every = (length) => Array.from({ length }, (_, n) => n).filter((n) => !n || (n + 1) % (length > 40 ? 10 : 5) === 0);
  const size = Math.max(45, Math.max(width, height) * 1.5);
  const number = (n, x, y, anchor) => svg("text", { x, y, "font-size": size, "text-anchor": anchor }, String(n + 1));
  return [
    svg("rect", { width, height }),
    svg("path", { d: Array.from({ length: width }, (_, x) => `M${x} 0v${height}`).join("") + Array.from({ length: height }, (_, y) => `M0 ${y}h${width}`).join("") }),
    svg("g", { transform: "scale(.01)" },
      every(width).map((x) => number(x, x * 100 + 50, -28, "middle")),
      every(height).map((y) => number(y, -28, y * 100 + 50 + size / 3, "end"))),
  ];
}

function floors() {
  const { floors: styles = {}, picture } = state.adventure;
  const [squares, byStyle] = [floorSquares().filter(seen), {}];
  for (const square of squares) {
    const mark = markAt(square);
    (byStyle[mark === CORRIDOR ? "corridor" : (styles[mark] ?? "flagstone")] ??= []).push(square);
  }
  const paths = Object.entries(byStyle).map(([style, each]) => svg("path", { fill: `url(#floor-${style})`, d: filled(each) }));
  if (!picture) return paths;
  const image = (more) => svg("image", { href: pictureAddress(picture), width: picture.size[0], height: picture.size[1], preserveAspectRatio: "none", ...more });
  return [
    // Faint over the rock, to trace from.
    !state.preview && image({ opacity: 0.3 }),
    paths,
    svg("clipPath", { id: "dug" }, svg("path", { d: filled(squares) })),
    image({ "clip-path": "url(#dug)" }),
  ];
}

const isOpened = (edge) => state.preview?.opened.some((each) => same(each, edge));

function visible(field) {
  if (!state.preview) return field === "walls" ? [] : all(field);
  return (SEEN_BY_PLAYERS.includes(field) ? all(field) : [])
    .map((piece) => (field === "doors" && isOpened(piece.edge) ? { ...piece, state: "open" } : piece))
    // A lock is a secret until the door is tried.
    .map((piece) => (field === "doors" ? { edge: piece.edge, state: piece.state, lever: piece.lever, portcullis: piece.portcullis } : piece))
    .filter((piece) => piece.state !== "secret" && touched(field, piece).some(seen));
}

// A drawing is costly to make, so those of unchanged pieces stay.
function showPieces(field) {
  const group = byId(`layer-${field}`);
  const wanted = new Map(visible(field).map((piece, index) => [JSON.stringify([piece, field === "triggers" && index, field === "links" && state.preview?.revealed.size]), [piece, index]]));
  for (const node of [...group.children]) if (!wanted.delete(keyOf.get(node))) node.remove();
  for (const [key, [piece, index]] of wanted) keyOf.set(group.appendChild(svg("g", {}, drawing(field, piece, index))), key);
}

function findings() {
  if (state.preview) return [];
  const squares = (wanted) => state.findings.filter(wanted).flatMap((finding) => finding.squares);
  const marks = (wanted, name) => squares(wanted).length > 0 && shade(squares(wanted), name);
  return [marks((each) => !each.blocks && !each.is_area, "doubt"), marks((each) => each.blocks, "bad")];
}

function unreached() {
  const squares = state.preview ? [] : state.findings.filter((each) => each.is_area).flatMap((each) => each.squares);
  const floor = keys(floorSquares());
  return squares.length > 0 && svg("path", { d: filled(squares.filter((square) => floor.has(String(square)))) });
}

export const lit = (groups) => groups.map((places) => (isEdge(places[0]) ? beam : shade)(places, "asked"));

// Threads from the selected piece to the places that it works on.
function threads(field, piece) {
  const centre = (place) => (isEdge(place) ? [0, 1].map((n) => (sides(place)[0][n] + sides(place)[1][n] + 1) / 2) : place.map((v) => v + 0.5));
  const [own, mine] = [edgeOf(field, piece) ?? touched(field, piece)[0], keys(placesIn({ field, piece }).filter((each) => each.own).map(({ value }) => value))];
  const gates = piece.kind === "lever" ? all("doors").filter((door) => same(door.lever, piece.at)).map((door) => [door.edge]) : [];
  const groups = [...gates, ...placesOf({ field, piece }).filter(([first]) => !own || !mine.has(String(first)))];
  const spawns = placesIn({ field, piece }).map(({ holder }) => holder).filter((holder) => holder.do === "spawn");
  return [
    spawns.map((effect) => svg("g", { opacity: 0.7 }, drawing("monsters", effect))),
    lit(groups),
    own && groups.map(([place]) => svg("path", { class: "thread", d: `M${centre(own)}L${centre(place)}` })),
  ];
}

function selection() {
  if (!state.selected || state.preview) return [];
  const [{ field, at }, piece] = [state.selected, chosen()];
  if (field === "levels") return [];
  if (field === "area") return shade(areaOf(at));
  if (field === "several") return severalHalo(state.selected);
  const roomWide = field === "triggers" && piece.at && schema.triggers[piece.when].wholeRoom && markAt(piece.at) !== CORRIDOR;
  return [roomWide ? shade(areaOf(piece.at)) : halo(field, piece), threads(field, piece)];
}

export function fit() {
  const [width, height] = mapSize();
  const ruler = Math.max(width, height) / 50;
  frame({ x: -ruler, y: -ruler, width: width + ruler, height: height + ruler }, 3, 56);
}

// Whether the whole map was in view before the board last changed its size.
export function isFitted() {
  const { width, height } = byId("board").getBoundingClientRect();
  const was = lastRoom;
  lastRoom = [width, height];
  return was[0] > 0 && !same(lastRoom, was) && mapSize().every((side, n) => side * byId("board").getScreenCTM().a <= was[n]);
}

export function zoomBy(factor) {
  const { x, y, width, height } = byId("board").getBoundingClientRect();
  zoom(factor, { clientX: x + width / 2, clientY: y + height / 2 });
}

// Brings squares into view, unless they are large enough to see already.
export function show(squares) {
  if (!squares.length) return;
  const [xs, ys] = [0, 1].map((n) => squares.map((square) => square[n]));
  const [x, y, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
  const [view, scale] = [byId("board").viewBox.baseVal, byId("board").getScreenCTM().a];
  const inView = x >= view.x && y >= view.y && right <= view.x + view.width && bottom <= view.y + view.height;
  if (!inView || scale < 18) frame({ x, y, width: right - x, height: bottom - y }, 5, Math.max(scale, 32));
}

put(byId("pieces"), LAYERS.slice(1).map((field) => svg("g", { id: `layer-${field}` })));

watch(() => {
  const { map, floors: styles, walls, gaps, rubble, doors } = state.adventure;
  layer("rock", mapSize(), rock);
  layer("floors", [map, styles, state.adventure.picture], floors);
  layer("wall-lines", [map, walls, gaps, rubble, doors], () =>
    svg("path", { d: along(standingWalls().filter((edge) => sides(edge).some(seen) && !isOpened(edge))) }));
  layer("level-boxes", all("levels"), () => (state.preview ? [] : all("levels").map(levelDrawing)));
  layer("terrain", all("terrains"), () => all("terrains").map((each) => terrainDrawing(each, each.squares?.filter(seen))));
  layer("objects", all("objects"), () => all("objects").map((each) => objectDrawing(each, each.squares?.filter(seen))));
  for (const field of LAYERS) showPieces(field);
  layer("unreached", [state.findings, map], unreached);
  layer("findings", state.findings, findings);
  const areas = areasShown();
  layer("areas", areas, () => areaMarks(areas));
  layer("selection", [state.selected, state.selected && state.text], selection);
});
