// Plays music and sounds on the screen that has the speaker. Every screen shows their captions.

import { byId, toast } from "../table/page.js";

const CAPTION_MS = 6000;
const PLACE = `tqt-music-${location.pathname}`;

const slot = byId("media-slot");
// The same two for the whole evening, since Safari wants a tap for each one that is new.
const music = Object.assign(new Audio(), { id: "media-music", loop: true });
const sound = Object.assign(new Audio(), { id: "media-sound" });
const unblock = Object.assign(document.createElement("button"), { type: "button", id: "media-unblock", className: "primary", hidden: true });
const captions = Object.assign(document.createElement("div"), { id: "media-captions", role: "status" });
document.body.append(music, sound, unblock, captions);

const waiting = [];
let playing = null;

async function start(audio, { dataset }) {
  try {
    await audio.play();
    unblock.hidden = true;
  } catch ({ name }) {
    if (name === "NotAllowedError") Object.assign(unblock, { textContent: dataset.blocked, hidden: false });
    else if (name !== "AbortError") toast(dataset.failed);
    if (audio === sound) waiting.length = 0;
  }
}

function nextSound() {
  if (!waiting.length) return;
  sound.src = waiting[0].dataset.src;
  start(sound, waiting[0]);
}

function tuneMusic(wanted) {
  if (wanted?.id === playing?.id) return;
  playing = wanted;
  music.pause();
  unblock.hidden = true;
  if (!wanted) return;
  const { id, time } = JSON.parse(sessionStorage.getItem(PLACE) ?? "{}");
  music.src = wanted.dataset.src;
  music.currentTime = id === wanted.id ? time : 0;
  start(music, wanted);
}

// An open handout lies over everything else, and the screen that speaks has a place for captions already.
function caption(node) {
  const line = Object.assign(document.createElement("p"), { className: "heard" });
  line.append(...node.cloneNode(true).childNodes);
  (slot.querySelector("[data-closes][open]") ?? byId("captions") ?? captions).append(line);
  setTimeout(() => line.remove(), CAPTION_MS);
}

// A sound that comes with a whole screen was played while this one was away.
export function listen(changes, reset) {
  const speaker = byId("speaker");
  const fresh = reset ? [] : changes.filter(({ old, node }) => !old && node.dataset.kind).map(({ node }) => node);
  const sounds = speaker ? fresh.filter(({ dataset }) => dataset.kind === "sound" && dataset.src) : [];
  if (!speaker || "captions" in speaker.dataset) fresh.forEach(caption);
  music.volume = sound.volume = Number(speaker?.dataset.volume ?? 0);
  tuneMusic(speaker && slot.querySelector("[data-kind=music][data-src]"));
  if (!speaker) sound.pause();
  // Those of one move follow each other. A later one cuts them short.
  if (sounds.length) {
    waiting.splice(0, waiting.length, ...sounds);
    nextSound();
  }
}

sound.addEventListener("ended", () => {
  waiting.shift();
  nextSound();
});
for (const event of ["playing", "pause", "emptied"]) music.addEventListener(event, () => document.body.classList.toggle("has-music", !music.paused));
addEventListener("pagehide", () => playing && sessionStorage.setItem(PLACE, JSON.stringify({ id: playing.id, time: music.currentTime })));

// A browser that has been refused sound allows it after any tap or key.
for (const event of ["click", "keydown"]) {
  document.addEventListener(event, () => {
    if (unblock.hidden) return;
    unblock.hidden = true;
    sound.load();
    if (playing) start(music, playing);
  });
}
