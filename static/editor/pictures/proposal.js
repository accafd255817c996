// The walls and the rock that the server sees in a picture, shown over the map until the EW answers.

import { rewrite } from "../digging.js";
import { drop } from "../edits.js";
import { CORRIDOR, ROCK, along, areaOf, borders, filled, floorSquares, isFloor, keys, mapSize, markAt, rectangle, sides } from "../grid.js";
import { button, byId, html, put, svg, toast, words } from "../page.js";
import { everything, touched } from "../pieces.js";
import { change, state, watch } from "../store.js";
import { address, ask } from "./photos.js";

const FEW_SQUARES = 3;

// {picture, map, walls, gaps, withWalls}
let offer = null;
let drawnFor = "";

const isCovered = ([x, y]) => x < offer.picture.size[0] && y < offer.picture.size[1];
const proposedMark = ([x, y]) => offer.map[y]?.[x] ?? ROCK;
const proposedRock = () => rectangle([0, 0], offer.picture.size).filter((square) => proposedMark(square) === ROCK);

// On a map that has its walls, a room is used or unused as a whole, and what holds a piece is used.
function unusedSquares() {
  const [rock, seen, found] = [keys(proposedRock()), new Set(), []];
  const held = keys(everything().filter(({ field }) => !["walls", "gaps"].includes(field)).flatMap(({ field, piece }) => touched(field, piece)));
  for (const square of floorSquares()) {
    if (seen.has(String(square))) continue;
    const part = markAt(square) === CORRIDOR ? [square] : areaOf(square);
    for (const each of part) seen.add(String(each));
    const count = (among) => part.filter((each) => among.has(String(each))).length;
    if (2 * count(rock) > part.length && !count(held)) found.push(...part);
  }
  return found;
}

function proposedWalls() {
  const gaps = keys(offer.gaps);
  const parting = rectangle([0, 0], offer.picture.size).filter((square) => proposedMark(square) !== ROCK).flatMap((square) =>
    borders(square).filter(([other, edge]) => proposedMark(other) !== proposedMark(square) && !gaps.has(String(edge))).map(([, edge]) => edge));
  return [...offer.walls, ...parting];
}

function acceptRock() {
  const unused = keys(unusedSquares());
  change(() => rewrite(mapSize(), (square) => (unused.has(String(square)) ? ROCK : markAt(square))));
}

function acceptAll() {
  // Rooms beyond the picture keep their marks, so a proposed room must not take one of those.
  const beyond = new Set(floorSquares().filter((square) => !isCovered(square)).map(markAt));
  const free = (mark) => (mark !== CORRIDOR && beyond.has(mark) ? String.fromCodePoint(0x4e00 + mark.codePointAt(0)) : mark);
  change((adventure) => {
    for (const field of ["walls", "gaps"]) drop(field, (edge) => sides(edge).some(isCovered));
    rewrite(mapSize(), (square) => (isCovered(square) ? free(proposedMark(square)) : markAt(square)));
    for (const field of ["walls", "gaps"]) adventure[field] = [...(adventure[field] ?? []), ...offer[field].filter((edge) => sides(edge).every(isFloor))];
  });
}

function answered(act) {
  return () => {
    act?.();
    offer = null;
    draw();
  };
}

function switchKind() {
  offer.withWalls = !offer.withWalls;
  draw();
}

function question(rock) {
  const { withWalls } = offer;
  const isEmpty = !withWalls && !rock.length;
  const lacking = rectangle([0, 0], offer.picture.size).filter((square) => proposedMark(square) !== ROCK && !isFloor(square));
  return [
    html("p", {}, withWalls ? words.proposal : isEmpty ? words.noRockProposed : words.rockProposal),
    !withWalls && lacking.length > FEW_SQUARES && html("p", {}, words.moreFloor),
    !isEmpty && button(withWalls ? words.acceptAll : words.acceptRock, answered(withWalls ? acceptAll : acceptRock), "i-check", { class: "primary", id: "accept" }),
    floorSquares().length > 0 && button(withWalls ? words.showRock : words.showWalls, switchKind),
    button(words.decline, answered()),
  ];
}

function draw() {
  const shown = offer && !state.preview;
  const rock = shown && (offer.withWalls ? proposedRock() : unusedSquares());
  put(byId("proposed"), shown && [svg("path", { class: "rock", d: filled(rock) }), offer.withWalls && svg("path", { class: "wall", d: along(proposedWalls()) })]);
  put(byId("proposal"), shown && question(rock)).hidden = !shown;
}

export async function propose(picture) {
  toast(words.findingWalls);
  const answer = await ask(address(`outline/${picture.digest}/`));
  if (answer.error) return toast(answer.error);
  if (!answer.map.some((row) => row.replaceAll(ROCK, ""))) return toast(words.nothingProposed);
  byId("toast").hidden = true;
  offer = { ...answer, picture, withWalls: !floorSquares().length };
  follow();
}

function follow() {
  const { picture, tracing } = state.adventure;
  if (offer && ![picture?.digest, tracing?.digest].includes(offer.picture.digest)) offer = null;
  const now = offer ? JSON.stringify([offer.picture.digest, state.text, Boolean(state.preview)]) : "";
  if (now !== drawnFor || byId("proposal").hidden) draw();
  drawnFor = now;
}

watch(follow);
