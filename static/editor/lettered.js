// Reads a block of lettered notes, as a book prints them.

// "A.", "A)", "(A)", "[A]", "A:", "A -", "Note A:", or the letter alone on its line.
const MARKED = /^(?:(?:Note|Nota) +)?[([]?([A-Za-z])(?:[.):\]]+(?:\s+|$)|\s*[–—:]\s*|\s+-\s+|\t\s*|$)/u;
// "A The chest…". "A goblin…" is a sentence.
const BARE = /^([A-Z]) +(?=[\p{Lu}\p{N}"“«¡¿])/u;
// A later note on the same line, as a PDF gives when it is copied.
const RUN_ON = /(?<=[.!?”»"]) +(?=\(?[B-Z][.)] +\p{Lu})/u;

// The lines that start a note, as [line number, letter, length of the mark]. Letters only go up.
function starts(lines, mark, inSequence) {
  const found = [];
  lines.forEach((line, n) => {
    const match = mark.exec(line);
    const [letter, last] = [match?.[1].toUpperCase(), found.at(-1)?.[1]];
    const gap = letter && last && letter.charCodeAt(0) - last.charCodeAt(0);
    if (match && (!last || gap === 1 || (gap > 1 && gap < 4 && !inSequence))) found.push([n, letter, match[0].length]);
  });
  return found;
}

// A printed line ends wherever the column does, so only an empty line parts paragraphs.
const joined = (lines) => lines.join("\n").trim().split(/\n{2,}/)
  .map((paragraph) => paragraph.replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, "").replaceAll("\n", " ")).join("\n\n");

function split(lines, mark, inSequence) {
  const found = starts(lines, mark, inSequence);
  const notes = found.map(([n, letter, length], index) =>
    ({ letter, text: joined([lines[n].slice(length), ...lines.slice(n + 1, found[index + 1]?.[0])]) }));
  return { before: joined(lines.slice(0, found[0]?.[0])), notes };
}

// {before, notes: [{letter, text}]}, by whichever reading finds the most notes.
export function lettered(text) {
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/).map((line) => line.replaceAll("\u00a0", " ").trim());
  const readings = [split(lines, MARKED, false), split(lines, BARE, true), split(lines.flatMap((line) => line.split(RUN_ON)), MARKED, true)];
  return readings.reduce((best, each) => (each.notes.length > best.notes.length ? each : best));
}
