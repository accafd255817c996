// Controls for squares and doors, which are picked on the map.

import { areaOf, keys, same } from "../grid.js";
import { button, html, iconButton, placeName, say, toast, words } from "../page.js";
import { nameOf } from "../pieces.js";
import { all, set } from "../store.js";
import { isPicked } from "../values.js";
import { isNeeded, isPicking, pick, store } from "./slots.js";

function picker(id, label, start) {
  const waiting = isPicking(id);
  return button(label, waiting ? () => set({ picking: null }) : start, "i-map", { id, "aria-pressed": String(waiting) });
}

export const monsterAt = (square) => all("monsters").find(({ at }) => same(at, square));

// A shape that says `monster` takes only a square on which one stands.
export function pickPlace(slot) {
  const { shape, scope } = slot;
  pick(slot, shape.type, (found) => {
    if (shape.monster && !monsterAt(found)) {
      toast(words.noFigure);
      return pickPlace(slot);
    }
    store(slot, found);
    scope.picked?.();
  }, scope.picked && say(words.clickThis, shape));
}

export function place(slot) {
  const [value, needed] = [slot.get(), isNeeded(slot)];
  const known = value && isPicked(value);
  const monster = slot.shape.monster && monsterAt(value);
  return html("div", { class: "line" },
    html("span", {}, known ? [monster && `${nameOf("monsters", monster)} · `, placeName(value)] : (!needed && (slot.shape.unset ?? words.nothing)) || words.unpicked),
    known && !needed && iconButton(words.clear, () => store(slot, undefined), "i-close"),
    picker(slot.id, words.pick, () => pickPlace(slot)));
}

// Goes on until it is stopped. A click on what is in the list takes it out.
function gather(slot, id, spread, hint) {
  pick({ id }, slot.shape.of.type, (found) => {
    const [held, clicked] = [slot.get() ?? [], spread(found)];
    const [had, meant] = [keys(held), keys(clicked)];
    const isOut = clicked.every((each) => had.has(String(each)));
    store(slot, isOut ? held.filter((each) => !meant.has(String(each))) : [...held, ...clicked.filter((each) => !had.has(String(each)))]);
    gather(slot, id, spread, hint);
  }, hint);
}

export const gatherPlaces = (slot) => gather(slot, slot.id, (found) => [found], slot.shape.of.type === "square" ? words.clickSquares : undefined);

export function places(slot) {
  const [held, rooms, areSquares] = [slot.get() ?? [], `${slot.id}-rooms`, slot.shape.of.type === "square"];
  const named = held.length > 2 && areSquares ? say(words.squares, { n: held.length }) : held.map(placeName).join(" · ");
  return [
    html("div", { class: "line" },
      html("span", {}, named || (slot.shape.unset ?? words.unpicked)),
      held.length > 0 && iconButton(words.clear, () => store(slot, []), "i-close")),
    html("div", { class: "chips" },
      picker(slot.id, areSquares ? words.pickSquares : words.pick, () => gatherPlaces(slot)),
      areSquares && picker(rooms, words.pickRooms, () => gather(slot, rooms, areaOf, words.clickRooms))),
  ];
}
