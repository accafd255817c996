// Reads each public story card aloud once, for as long as it is shown.

import { sentences } from "./sentences.js";

// Of this table, whichever of its screens this browser shows.
const READ = `read aloud ${location.pathname.split("/")[2]}`;
const REMEMBERED = 200;
// A browser lists its voices a moment after it is first asked.
const LISTING_MS = 1500;
const RATE = 0.95;
// Apple lists these first, and they are jokes or robots.
const NOVELTIES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const synth = window.speechSynthesis;
const screenLanguage = document.documentElement.lang;
const tagOf = (voice) => voice.lang.replace("_", "-").replace(/^no\b/, "nb");

// The text under a node, in runs. An author's words are marked with a direction of their own, and the rest are the app's.
function runsOf(node, language) {
  if (node.closest("[dir=auto]") || !node.querySelector("[dir=auto]")) {
    const copy = node.cloneNode(true);
    for (const end of copy.querySelectorAll("h2, h3, p, li, br")) end.after("\n");
    return [{ text: copy.textContent, language: (node.closest("[dir=auto]") && language) || screenLanguage }];
  }
  return [...node.childNodes].flatMap((child) => (child instanceof Element ? runsOf(child, language) : { text: child.textContent, language: screenLanguage }));
}

function piecesOf(card, language) {
  const runs = [...card.querySelectorAll("[data-words]")].flatMap((words) => runsOf(words, language));
  return runs.flatMap((run) => sentences(run.text).map((text) => ({ ...run, text })));
}

// The words count too, since Undo can give a card's id to another.
function keyOf(card) {
  let hash = 0;
  for (const words of card.querySelectorAll("[data-words]")) {
    for (const letter of words.textContent) hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
  }
  return `${card.id} ${hash}`;
}

const shownCards = () => [...document.querySelectorAll("[data-read-aloud]")].filter((card) => !card.closest("[hidden]"));

export function createVoice(onChange) {
  const began = Date.now();
  const broken = new Set();
  let read = JSON.parse(localStorage.getItem(READ)) ?? [];
  let reading = null;
  let locked = false;
  let primed = false;

  // A voice on the device comes first, as there may be no internet.
  function voiceFor(language) {
    const merit = (voice) => 8 * voice.localService + 4 * !NOVELTIES.test(voice.name) + 2 * voice.default + navigator.languages.includes(tagOf(voice));
    const fitting = (synth?.getVoices() ?? []).filter((voice) => tagOf(voice).split("-")[0] === language && !broken.has(voice.name));
    return fitting.sort((one, other) => merit(other) - merit(one))[0];
  }

  function remember(key) {
    if (read.includes(key)) return;
    read = [...read, key].slice(-REMEMBERED);
    localStorage.setItem(READ, JSON.stringify(read));
  }

  function stop() {
    if (reading) synth.cancel();
    reading = null;
  }

  // The utterance is kept, because Chromium fires no events on one that has been collected.
  function say(now, volume) {
    const { text, language } = now.pieces[0];
    const voice = voiceFor(language);
    now.utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice), volume, rate: RATE });
    now.utterance.onstart = () => remember(now.key);
    now.utterance.onend = now.utterance.onerror = ({ error }) => {
      if (reading !== now) return;
      now.utterance = null;
      if (error === "not-allowed") locked = true;
      else if (error && !["interrupted", "canceled"].includes(error)) broken.add(voice.name);
      else now.pieces.shift();
      onChange();
    };
    synth.speak(now.utterance);
  }

  // Tells whether it is reading.
  function follow(volume, language) {
    const cards = new Map((volume && voiceFor(language || screenLanguage) ? shownCards() : []).map((card) => [keyOf(card), card]));
    // The next card waits for the next call, as a browser may cancel what it is given just after a cancel.
    if (reading && !cards.has(reading.key)) {
      stop();
      return false;
    }
    while (!reading?.utterance) {
      if (!reading) {
        const key = [...cards.keys()].find((each) => !read.includes(each));
        if (!key) return false;
        reading = { key, pieces: piecesOf(cards.get(key), language) };
      }
      reading.pieces = reading.pieces.filter((piece) => voiceFor(piece.language));
      if (reading.pieces.length) {
        say(reading, volume);
      } else {
        remember(reading.key);
        reading = null;
      }
    }
    return true;
  }

  // Safari speaks unasked only after it has once spoken from a tap.
  function unlock() {
    if (!synth || (primed && !locked) || !document.getElementById("speaker")) return;
    [locked, primed] = [false, true];
    if (!reading) synth.speak(new SpeechSynthesisUtterance(""));
  }

  for (const type of ["click", "keydown"]) document.addEventListener(type, unlock, { capture: true });
  addEventListener("pagehide", stop);
  addEventListener("online", () => broken.clear());
  addEventListener("storage", () => {
    read = JSON.parse(localStorage.getItem(READ)) ?? [];
  });

  return {
    follow,
    isLocked: () => locked,
    isMissing: (language) => !voiceFor(language || screenLanguage) && Date.now() - began > LISTING_MS,
  };
}
