// What has been typed and not yet saved. A draft is a text and the numbered edits that followed it, so the
// server can tell which of them it has, whoever sends them and however often.

const PREFIX = "tqt-draft ";
const MOST_EDITS = 1000;

// The server counts code points.
export function editBetween(before, after) {
  const [old, now] = [[...before], [...after]];
  let head = 0;
  let tail = 0;
  const shorter = Math.min(old.length, now.length);
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return [head, old.length - head - tail, now.slice(head, now.length - tail).join("")];
}

function applied(text, edits) {
  let letters = [...text];
  for (const [at, cut, typed] of edits) letters = letters.slice(0, at).concat([...typed], letters.slice(at + cut));
  return letters.join("");
}

export function newDraft(part, address) {
  const writer = [...crypto.getRandomValues(new Uint32Array(3))].map((number) => number.toString(36)).join("");
  return { part, address, home: null, writer, done: 0, base: "", edits: [] };
}

// As much of it as one request takes.
export const parcel = ({ writer, done, base, edits }) => ({ writer, done, base, edits: edits.slice(0, MOST_EDITS) });

export function settle(draft, { edits }) {
  draft.base = applied(draft.base, edits);
  draft.done += edits.length;
  draft.edits.splice(0, edits.length);
}

// Says whether the browser took it.
export function keep(draft) {
  try {
    if (draft.edits.length) localStorage.setItem(PREFIX + draft.writer, JSON.stringify(draft));
    else localStorage.removeItem(PREFIX + draft.writer);
    return true;
  } catch {
    return false;
  }
}

// The drafts of other pages for the same text. Such a page may have been closed, or may still be open.
export function othersLike(own) {
  const isAlike = ({ writer, part, home, address }) => writer !== own.writer && part === own.part && (home ? home === own.home : address === own.address);
  try {
    return Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX)).map(([, kept]) => JSON.parse(kept)).filter(isAlike);
  } catch {
    return [];
  }
}

// For another page's draft that is saved. It stays if that page has typed on.
export function discard({ writer, done }) {
  const kept = JSON.parse(localStorage.getItem(PREFIX + writer));
  if (kept && kept.done + kept.edits.length <= done) localStorage.removeItem(PREFIX + writer);
}
