// The one screen that speaks and plays. The server says which by sending it #speaker.

import { loadStyles } from "../table/lazy.js";
import { byId } from "../table/page.js";
import { send } from "../table/socket.js";
import { context, showSetting, sound } from "../table/sound.js";
import { createAmbience } from "./ambience.js";
import { caption } from "./captions.js";
import { createVoice } from "./voice.js";

const MUTED = "muted";
const TICK_MS = 250;
const UNDER_THE_VOICE = 0.35;

const audio = context();
const ambience = createAmbience(audio);
const voice = createVoice(refresh);
let reported = "";
let timer = 0;

function stateOf({ dataset }) {
  if (sessionStorage.getItem(MUTED)) return "muted";
  if (audio.state !== "running" || voice.isLocked()) return "locked";
  return "voice" in dataset && voice.isMissing(dataset.language) ? "voiceless" : "on";
}

function refresh() {
  const speaker = byId("speaker");
  const state = speaker ? stateOf(speaker) : "";
  const settings = speaker?.dataset ?? {};
  const awake = state === "on" || state === "voiceless";
  const volume = awake ? Number(settings.volume) : 0;
  const reading = voice.follow("voice" in settings ? volume : 0, settings.language);
  const mood = volume && "ambience" in settings && !document.body.classList.contains("has-music") ? settings.mood : "";
  ambience.play(mood, volume * (reading ? UNDER_THE_VOICE : 1));
  caption(state, "captions" in settings ? (reading ? "reading" : mood) : "");
  if (state !== reported && send({ do: "ping", sound: state })) reported = state;
  showSetting(speaker ? awake : undefined);
  clearTimeout(timer);
  // Cards are also put away, and music is begun, with no word from the server.
  if (speaker) timer = setTimeout(refresh, TICK_MS);
}

// On this screen the Sound switch silences everything, since the server then sends a volume of nought.
document.addEventListener("click", ({ target }) => {
  const button = byId("speaker") && target.closest("[data-sound]");
  if (!button) return;
  const mute = button.ariaPressed === "true";
  sessionStorage.setItem(MUTED, mute ? "on" : "");
  if (!mute) sound("turn");
  refresh();
});
document.addEventListener("table-reset", () => {
  reported = "";
});
document.addEventListener("table-update", refresh);
audio.addEventListener("statechange", refresh);
audio.resume();
loadStyles(new URL("../css/captions.css", import.meta.url)).then(refresh);
