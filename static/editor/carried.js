// What a file carries beyond the map: its pictures' data and the cards that came with it.
// They are fetched at once, since they go with the adventure if another tab deletes it.

import { byId, data, toast, words } from "./page.js";
import { state } from "./store.js";

const pictures = new Map();

export const carry = (picture) => picture && pictures.set(picture.digest, picture);

async function fetchCarried() {
  if (!data.adventure.picture && !data.adventure.tracing && !data.hasCards) return {};
  const { picture, tracing, version, cards } = await (await fetch(byId("export").href)).json();
  [picture, tracing].forEach(carry);
  return data.hasCards ? { version, cards } : {};
}

const carried = fetchCarried().catch(() => null);

// The work as a file that needs nothing from the library. Only a draft may be imported with faults.
export async function workAsFile() {
  const extras = await carried;
  if (!extras) toast(words.mapOnly);
  // A picture that another tab placed is only named, which this library still understands.
  const [picture, tracing] = [state.adventure.picture, state.adventure.tracing].map((each) => pictures.get(each?.digest) ?? (extras ? each : undefined));
  const whole = { ...state.adventure, picture, tracing, ...extras, draft: true };
  return new Blob([JSON.stringify(whole, null, 2)], { type: "application/json" });
}
