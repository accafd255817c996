// Short sounds, made on the spot so that there is nothing to download. Each device turns them on for itself,
// except the one that has #speaker: that plays them at the table's volume, and the rest of the sound too.

import { reloadWhenBack } from "./page.js";

const SETTING = "sound";
const VOLUME = 0.22;

// Each note is [wave, start, length, from Hz, to Hz]. "noise" is a hiss, filtered round that pitch.
const CUES = {
  roll: [0, 0.07, 0.16, 0.22, 0.33].map((start, n) => ["noise", start, 0.04, 2600 - 250 * n]),
  wound: [["noise", 0, 0.12, 1800, 400], ["triangle", 0, 0.2, 160, 50]],
  death: [["noise", 0, 0.3, 900, 100], ["sawtooth", 0.05, 0.7, 150, 38], ["sine", 0.3, 0.6, 70, 40]],
  fumble: [["square", 0, 0.15, 233], ["square", 0.17, 0.15, 220], ["square", 0.34, 0.4, 208, 170]],
  reveal: [["triangle", 0, 0.5, 294], ["triangle", 0.1, 0.5, 349], ["triangle", 0.2, 0.8, 554]],
  heal: [["sine", 0, 0.3, 523], ["sine", 0.12, 0.5, 784]],
  magic: [["sine", 0, 0.5, 500, 1800], ["noise", 0.1, 0.4, 4000, 7000]],
  ping: [["sine", 0, 0.6, 1175]],
  turn: [["sine", 0, 0.5, 659], ["sine", 0.16, 0.8, 988]],
};

let audio;
let on = localStorage.getItem(SETTING) === "on";

const speaker = () => document.getElementById("speaker");
const volume = () => Number(speaker()?.dataset.volume ?? on);
export const context = () => (audio ??= new AudioContext());

function hiss(length) {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 4 * Math.random() - 2), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}

function note([wave, start, length, from, to = from], delay) {
  const [begins, noisy] = [audio.currentTime + delay + start, wave === "noise"];
  const source = noisy ? hiss(length) : new OscillatorNode(audio, { type: wave });
  const pitched = noisy ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
  const level = pitched.connect(new GainNode(audio));
  pitched.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, begins + length);
  level.gain.setValueAtTime(VOLUME * volume(), begins).exponentialRampToValueAtTime(0.001, begins + length);
  level.connect(audio.destination);
  source.start(begins);
  source.stop(begins + length);
}

export function sound(cue, delay = 0) {
  // Notes given to a context that is not running would all come out at the next tap.
  if (volume() && audio?.state === "running") CUES[cue].forEach((each) => note(each, delay));
}

export function showSetting(pressed = on) {
  for (const button of document.querySelectorAll("[data-sound]")) {
    if (button.ariaPressed !== `${pressed}`) button.ariaPressed = pressed;
  }
}

// A browser lets a page make sound only from a tap or a key.
const wake = () => (on || speaker()) && context().resume();

document.addEventListener("table-update", () => speaker() && import("../sound/speaker.js").catch(reloadWhenBack));
// The switch is about to be pressed, and must still show that the sound is off.
document.addEventListener("keydown", ({ target, key }) => (key === " " && target.closest("[data-sound]")) || wake());
document.addEventListener("click", async ({ target }) => {
  if (speaker() || !target.closest("[data-sound]")) return wake();
  on = !on;
  localStorage.setItem(SETTING, on ? "on" : "");
  showSetting();
  await wake();
  sound("turn");
});
showSetting();
