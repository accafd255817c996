// What a file carries beyond the map: the picture's data and the cards that came with it.
// They are fetched at once, since they go with the adventure if another tab deletes it.

import { byId, data, toast, words } from "./page.js";
import { state } from "./store.js";

async function fetchCarried() {
  if (!data.adventure.picture && !data.hasCards) return {};
  const { picture, version, cards } = await (await fetch(byId("export").href)).json();
  return data.hasCards ? { picture, version, cards } : { picture };
}

const carried = fetchCarried().catch(() => null);

// The work as a file that needs nothing from the library. Only a draft may be imported with faults.
export async function workAsFile() {
  const extras = await carried;
  if (!extras) toast(words.mapOnly);
  const whole = { ...state.adventure, picture: undefined, ...extras, draft: true };
  return new Blob([JSON.stringify(whole, null, 2)], { type: "application/json" });
}
