// Cuts a text into pieces that a browser will speak whole. Chromium gives up after about 15 seconds.

const LONGEST = 160;
const SENTENCE_END = /(?<=[.!?…]["'”’»)]*)(?<!\b(?:Mrs?|Ms|Dra?|St|Sra?)\.)\s+|(?<=[。！？])|\n+/;
const PAUSES = [/.*[,;:—、，]/s, /.*\s/s];

function shorten(sentence) {
  const pieces = [];
  let rest = sentence.replace(/\s+/g, " ").trim();
  while (rest.length > LONGEST) {
    const most = rest.slice(0, LONGEST);
    const piece = PAUSES.map((pause) => most.match(pause)?.[0]).find((each) => each?.length > LONGEST / 3) ?? most;
    pieces.push(piece.trim());
    rest = rest.slice(piece.length).trim();
  }
  return [...pieces, rest];
}

export const sentences = (text) => text.split(SENTENCE_END).flatMap(shorten).filter((piece) => /[\p{L}\p{N}]/u.test(piece));
