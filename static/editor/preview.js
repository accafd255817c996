// The players' view. The server says what is revealed, by the rules of a real table.

import { edgeNear, keys, nearLine, same, sides, squareOf } from "./grid.js";
import { post, toast, urls, words } from "./page.js";
import { all, set, state } from "./store.js";

let asking = Promise.resolve();

async function look(lookouts, door) {
  const before = state.preview;
  if (!before) return;
  const opened = door ? [...before.opened, door] : before.opened;
  const revealed = [...before.revealed].map((key) => key.split(",").map(Number));
  try {
    const response = await post(urls.look, JSON.stringify({ adventure: state.adventure, lookouts, opened, revealed }));
    const answer = await response.json();
    if (!response.ok) return toast(answer.error);
    if (state.preview === before) set({ preview: { opened, revealed: keys(answer.revealed) } });
  } catch {
    toast(words.noPreview);
  }
}

// One at a time, since each look builds on the last.
const queue = (step) => (asking = asking.then(step));

export function togglePreview() {
  if (state.preview) return set({ preview: null });
  if (!all("starts").length) return toast(words.noStart);
  set({ preview: { opened: [], revealed: keys(all("starts")) }, picking: null });
  queue(() => look(all("starts")));
}

export function lookFrom(point) {
  queue(() => {
    const seen = (square) => state.preview?.revealed.has(String(square));
    const door = nearLine(point) && all("doors").find(({ edge }) => same(edge, edgeNear(point)));
    const lookouts = (door ? sides(door.edge) : [squareOf(point)]).filter(seen);
    return lookouts.length && look(lookouts, door?.edge);
  });
}
