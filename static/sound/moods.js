// The ambience of each mood, a bar at a time. All are in D, so that any two can fade into each other.

const between = (least, most) => least + Math.random() * (most - least);
const oneOf = (choices) => choices[Math.floor(Math.random() * choices.length)];
const inTurn = (choices, n) => choices[n % choices.length];

const PENTATONIC = [62, 65, 67, 69, 72, 74];
const BEAT = 0.3;

// `seconds` is a bar's length. A mood with `bars` falls silent after so many.
export const MOODS = {
  exploring: {
    seconds: 9,
    bar(play, at, n) {
      play.chord(at, inTurn([[38, 45, 53], [38, 45, 52], [34, 46, 53], [36, 43, 52], [38, 45, 50]], n), 13.5, 0.014, 420);
      play.wind(at + between(0, 3), between(62, 71), between(9, 13), between(0.1, 0.2));
      for (const chance of [0.8, 0.4]) if (Math.random() < chance) play.drip(at + between(0, 9), between(79, 88), between(0.015, 0.04));
      if (Math.random() < 0.5) for (const step of [2, 3.1, 4.6]) play.pluck(at + step, oneOf(PENTATONIC), 4, 0.035);
    },
  },
  fighting: {
    seconds: 16 * BEAT,
    bar(play, at, n) {
      const root = inTurn([50, 50, 46, 48, 50, 53, 48, 45], n);
      play.chord(at, [root - 12, root - 5, root], 7, 0.014, 650);
      // The drums rest now and then, as a fight may last half an hour.
      const beats = n % 8 === 7 ? [0, 8] : oneOf([[0, 3, 6, 8, 11, 14], [0, 3, 6, 8, 12, 14, 15], [0, 4, 6, 8, 11, 12]]);
      for (const beat of beats) play.drum(at + beat * BEAT, beat % 8 ? 45 : 38, beat % 8 ? 0.13 : 0.22);
      const figure = oneOf([[0, 0, 7, 0], [0, 7, 12, 7], [0, 0, 12, 7]]);
      if (n % 8 > 0 && n % 8 < 7) for (let beat = 0; beat < 16; beat++) play.pluck(at + beat * BEAT, root + inTurn(figure, beat), 0.7, beat % 4 ? 0.05 : 0.08);
    },
  },
  villain: {
    seconds: 6,
    bar(play, at, n) {
      play.chord(at, inTurn([[38, 50, 57, 65], [38, 51, 58, 67], [38, 50, 57, 65], [37, 49, 58, 64], [34, 53, 58, 61], [33, 52, 57, 61]], n), 8.5, 0.02, 1100);
      if (n % 2 === 0) play.bell(at + 0.1, 50, 9, 0.1);
      for (const beat of [0, 3]) {
        play.drum(at + beat, 38, 0.13);
        play.drum(at + beat + 0.28, 38, 0.08);
      }
    },
  },
  won: {
    seconds: 4,
    bars: 9,
    bar(play, at, n) {
      const chord = inTurn([[50, 57, 62, 66], [55, 59, 62, 67], [47, 59, 62, 66], [45, 57, 61, 64]], n);
      play.chord(at, chord, n === 8 ? 12 : 6, 0.016, 1700);
      for (const [step, note] of [...chord.slice(1), chord[1] + 12].entries()) play.pluck(at + step / 2, note + 12, 3, 0.07);
    },
  },
  lost: {
    seconds: 7,
    bars: 5,
    bar(play, at, n) {
      play.chord(at, [[38, 53, 57], [36, 52, 57], [34, 50, 55], [33, 49, 52], [38, 50, 53]][n], 10.5, 0.011, 520);
      for (const [step, note] of [[74, 69], [72, 69], [70, 67], [69, 64], [65]][n].entries()) play.flute(at + 0.5 + 3 * step, note, 4, 0.055);
    },
  },
};
