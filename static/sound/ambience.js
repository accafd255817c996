// Plays a mood, and fades from one to the next. It is all made here, so there is nothing to download.

import { instruments } from "./instruments.js";
import { MOODS } from "./moods.js";

// Time constants, in seconds. A fade is over after about four.
const CROSS_FADE = 0.9;
const DUCK = 0.25;
const AHEAD = 1.5;
const FORGET_MS = 8000;
const ECHOES = [0.23, 0.37];

// Stone walls: two echoes, each duller than the last.
function hall(audio, out) {
  const input = new GainNode(audio);
  input.connect(out);
  for (const delayTime of ECHOES) {
    const delay = input.connect(new DelayNode(audio, { delayTime }));
    const echo = delay.connect(new BiquadFilterNode(audio, { frequency: 1800, Q: -3 })).connect(new GainNode(audio, { gain: 0.3 }));
    echo.connect(delay);
    echo.connect(out);
  }
  return input;
}

export function createAmbience(audio) {
  const level = new GainNode(audio, { gain: 0 });
  const room = hall(audio, level);
  let playing = { name: "" };
  let loudness = 0;
  level.connect(audio.destination);

  function change(name, now) {
    const old = playing.fader;
    old?.gain.setTargetAtTime(0, now, CROSS_FADE);
    if (old) setTimeout(() => old.disconnect(), FORGET_MS);
    playing = { name };
    if (!MOODS[name]) return;
    const fader = new GainNode(audio, { gain: 0 });
    fader.gain.setTargetAtTime(1, now, CROSS_FADE);
    fader.connect(room);
    playing = { name, fader, band: instruments(fader), next: now, count: 0 };
  }

  // To be called at least once a second, as it only schedules what is about to be heard.
  function play(name, volume) {
    const now = audio.currentTime;
    if (name !== playing.name) change(name, now);
    if (volume !== loudness) level.gain.setTargetAtTime(volume, now, DUCK);
    loudness = volume;
    const mood = MOODS[name];
    if (!mood || playing.next > now + AHEAD || playing.count === mood.bars) return;
    // Bars that were missed while the page slept are not caught up on.
    const at = Math.max(playing.next, now + 0.05);
    mood.bar(playing.band, at, playing.count++);
    playing.next = at + mood.seconds;
  }

  return { play };
}
