// What the ambience is played on. Each takes when it begins, in the context's seconds, and a MIDI note.

const SILENT = 0.0001;
const NOISE_SECONDS = 3;

const hertz = (note) => 440 * 2 ** ((note - 69) / 12);
const noises = new WeakMap();

function noiseOf(audio) {
  if (!noises.has(audio)) {
    const buffer = audio.createBuffer(1, audio.sampleRate * NOISE_SECONDS, audio.sampleRate);
    buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
    noises.set(audio, buffer);
  }
  return new AudioBufferSourceNode(audio, { buffer: noises.get(audio), loop: true });
}

export function instruments(out) {
  const audio = out.context;
  const wave = (type, frequency, detune = 0) => new OscillatorNode(audio, { type, frequency, detune });

  function run(sources, into, at, length) {
    for (const source of sources) {
      source.connect(into);
      source.start(at);
      source.stop(at + length);
    }
  }

  // Rises and falls slowly, so that one note melts into the next.
  function swell(at, length, level) {
    const node = new GainNode(audio, { gain: 0 });
    node.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + length * 0.3);
    node.gain.setValueAtTime(level, at + length * 0.65).linearRampToValueAtTime(0, at + length);
    node.connect(out);
    return node;
  }

  function strike(at, length, level) {
    const node = new GainNode(audio, { gain: 0 });
    node.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + 0.008).exponentialRampToValueAtTime(SILENT, at + length);
    node.connect(out);
    return node;
  }

  function filtered(into, options) {
    const filter = new BiquadFilterNode(audio, options);
    filter.connect(into);
    return filter;
  }

  return {
    chord(at, notes, length, level, brightness) {
      const strings = notes.flatMap((note) => [-5, 4].map((cents) => wave("sawtooth", hertz(note), cents)));
      run(strings, filtered(swell(at, length, level), { frequency: brightness, Q: -3 }), at, length);
    },
    flute(at, note, length, level) {
      run([wave("triangle", hertz(note))], swell(at, length, level), at, length);
    },
    pluck(at, note, length, level) {
      run([wave("triangle", hertz(note))], strike(at, length, level), at, length);
    },
    bell(at, note, length, level) {
      for (const [n, ratio] of [1, 2, 2.4, 3, 4.2].entries()) {
        run([wave("sine", hertz(note) * ratio)], strike(at, length / (1 + n / 2), level / (1 + n)), at, length);
      }
    },
    // The slap of the skin is what a laptop's speakers can play of it.
    drum(at, note, level) {
      const skin = wave("sine", hertz(note));
      skin.frequency.setValueAtTime(hertz(note + 10), at).exponentialRampToValueAtTime(hertz(note), at + 0.09);
      run([skin], strike(at, 0.9, level), at, 0.9);
      run([noiseOf(audio)], filtered(strike(at, 0.25, level * 1.5), { type: "bandpass", frequency: hertz(note + 26) }), at, 0.25);
    },
    drip(at, note, level) {
      const drop = wave("sine", hertz(note));
      drop.frequency.setValueAtTime(hertz(note), at).exponentialRampToValueAtTime(hertz(note + 9), at + 0.07);
      run([drop], strike(at, 0.2, level), at, 0.2);
    },
    wind(at, note, length, level) {
      const gap = filtered(swell(at, length, level), { type: "bandpass", Q: 3 });
      gap.frequency.setValueAtTime(hertz(note), at).linearRampToValueAtTime(hertz(note + 7), at + length / 2);
      gap.frequency.linearRampToValueAtTime(hertz(note - 2), at + length);
      run([noiseOf(audio)], gap, at, length);
    },
  };
}
