// Makes what has just happened felt: read out, heard, and flashed at the screen's edge.

import { byId, calm } from "./page.js";
import { sound } from "./sound.js";

// The log's tones, strongest first. An update is felt as its strongest.
const TONES = ["death", "fumble", "reveal", "wound", "magic", "heal"];
const FLASHES = ["death", "fumble", "reveal"];
const FLASH_MS = 700;
const DICE_SECONDS = 0.35;
const SPOKEN_LINES = 20;
const SPEAK_AFTER_MS = 100;
const CALL_MS = 1600;

const title = document.title;
const unspoken = [];
let called = "";
let callTimer;

function readOut() {
  const reader = byId("reader");
  reader.append(...unspoken.splice(0).map((text) => Object.assign(document.createElement("p"), { textContent: text })));
  while (reader.childElementCount > SPOKEN_LINES) reader.firstElementChild.remove();
}

// A moment later, so that the board is drawn first.
export function speak(text) {
  if (unspoken.push(text) === 1) setTimeout(readOut, SPEAK_AFTER_MS);
}

function wordsOf(line) {
  const parts = [...line.querySelectorAll("bdi, .die")];
  return parts.map((part) => part.getAttribute("aria-label") ?? part.textContent).join(", ");
}

export function flash(tone) {
  if (calm() || document.hidden) return;
  byId("flash").className = tone;
  byId("flash").animate({ opacity: [1, 0], visibility: ["visible", "visible"] }, FLASH_MS);
}

export const buzz = (pattern) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(pattern);

// A phone calls its owner when their turn begins, and nudges them when they are asked something out of turn.
function call(asked) {
  const mine = document.querySelector("#turn.mine b")?.textContent ?? "";
  const banner = byId("call");
  if (!mine && asked) buzz(80);
  if (mine === called) return;
  called = mine;
  document.title = mine ? `▶ ${banner.dataset.text}` : title;
  banner.hidden = !mine;
  if (!mine) return;
  banner.lastElementChild.textContent = mine;
  clearTimeout(callTimer);
  callTimer = setTimeout(() => (banner.hidden = true), CALL_MS);
  speak(`${banner.dataset.text}: ${mine}`);
  buzz([120, 70, 120]);
  sound("turn", DICE_SECONDS);
}

// Takes what `apply` returns, and gives back the tone that was felt, if any.
export function sense({ changes, lines, reset }) {
  const asked = changes.find(({ node }) => node?.id === "prompt")?.node;
  // A whole screen brings the whole log, which is no news.
  const news = reset ? [] : lines;
  if (reset) {
    unspoken.length = 0;
    byId("reader").replaceChildren();
  }
  news.map(wordsOf).forEach(speak);
  if (asked) speak(asked.querySelector("h3")?.textContent ?? "");
  if (byId("call")) call(asked);

  const has = (tone) => news.some((line) => line.classList.contains(tone));
  const tone = TONES.find(has);
  if (has("roll")) sound("roll");
  if (tone) sound(tone, has("roll") ? DICE_SECONDS : 0);
  if (FLASHES.includes(tone)) flash(tone);
  return tone;
}
