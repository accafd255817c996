// Dials take quick taps, so they need a guard of their own against a tap that was meant for something else.

import { isDoubleTap } from "../double-tap.js";

const RUN_MS = 700;

let last = { time: -Infinity };

// When a monster falls, the next card takes its place.
const runsOn = (card, { timeStamp }) => card.id === last.place && card.dataset.figure !== last.figure && timeStamp - last.time < RUN_MS;

// A target's frame lies over its dial.
const fallsThrough = (event) => last.onTarget && event.target.closest("[data-repeat]") && isDoubleTap(event);

function dropStrayTap(event) {
  const card = event.target.closest(".figure");
  if (!card) return;
  if (runsOn(card, event) || fallsThrough(event)) event.stopPropagation();
  else last = { place: card.id, figure: card.dataset.figure, time: event.timeStamp, onTarget: Boolean(event.target.closest(".target")) };
}

document.addEventListener("click", dropStrayTap, { capture: true });
