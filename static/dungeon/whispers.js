// Holds each whisper up on the phone until it is put away, even one that came while the phone slept.

import { byId } from "../table/page.js";
import { buzz } from "../table/senses.js";
import { sound } from "../table/sound.js";

const READ = `whispers ${location.pathname}`;
const [log, panel] = [byId("log"), byId("whispers")];
const list = panel.querySelector("ol");

const whispers = () => [...log.querySelectorAll(".whisper:not(.earlier)")];
const wordsOf = (line) => line.querySelector("bdi").textContent;
const remember = (texts) => localStorage.setItem(READ, JSON.stringify(texts));

function show() {
  const [stored, read, unread] = [JSON.parse(localStorage.getItem(READ)) ?? [], [], []];
  for (const line of whispers()) {
    const place = stored.indexOf(wordsOf(line));
    if (place < 0) unread.push(line.cloneNode(true));
    else read.push(...stored.splice(place, 1));
  }
  // One that has left the log is forgotten, so that the same words are news again.
  if (stored.length) remember(read);
  if (unread.length > list.childElementCount) {
    buzz([60, 60, 60, 60, 60]);
    sound("magic", 0);
  }
  if (unread.map((line) => line.textContent).join("") !== list.textContent) list.replaceChildren(...unread);
  panel.hidden = !unread.length;
}

panel.querySelector("button").addEventListener("click", () => {
  remember(whispers().map(wordsOf));
  show();
});
new MutationObserver(show).observe(log, { childList: true });
