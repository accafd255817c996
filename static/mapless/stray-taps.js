// Dials take quick taps. When a monster falls the next card takes its place, and must not get the tap too many.

const RUN_MS = 700;

let last = { time: -Infinity };

function dropStrayTap(event) {
  const card = event.target.closest(".figure");
  if (!card) return;
  const stray = card.id === last.place && card.dataset.figure !== last.figure && event.timeStamp - last.time < RUN_MS;
  if (stray) event.stopPropagation();
  else last = { place: card.id, figure: card.dataset.figure, time: event.timeStamp };
}

document.addEventListener("click", dropStrayTap, { capture: true });
