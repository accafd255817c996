// A block of cells from a spreadsheet's clipboard, laid over the grid's rows.

import { Row } from "./rows.js";

// A cell with a tab or a line break in it comes in quotation marks.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

const asHeader = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const asName = (text) => text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

export function blockOf(text) {
  const lines = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(CELL)) {
    lines.at(-1).push((plain ?? quoted.replaceAll('""', '"')).trim());
    if (!end) break;
    if (end === "\n") lines.push([]);
  }
  return lines;
}

// Returns { last }, the last row that it filled, or else { unknown } or { overflows }.
export function paste(block, rows, { columns, headers }, at) {
  const keyOf = (header) => (Object.hasOwn(headers, asHeader(header)) ? headers[asHeader(header)] : null);
  const named = block[0].map(keyOf);
  const hasHeaders = block.length > 1 && named.includes("name") && named.filter(Boolean).length > 1;
  const lines = hasHeaders ? block.slice(1) : block;
  const keys = hasHeaders ? named : columns.slice(at.column).map(({ key }) => key);
  const isNote = (n) => hasHeaders && block[0][n]?.startsWith("#");
  const isShown = (n) => columns.some(({ key }) => key === keys[n]);
  for (const line of lines) {
    const stray = line.findIndex((text, n) => text && !isShown(n) && !isNote(n));
    if (stray >= 0) return hasHeaders ? { unknown: block[0][stray] ?? "" } : { overflows: true };
  }
  // With headers, or on the blank row, a known name finds its own row, as in a file.
  const byName = keys.includes("name") && rows.grows && (hasHeaders || (rows.all[at.row].isNew && !rows.all[at.row].isTyped));
  if (!rows.grows && at.row + lines.length > rows.all.length) return { overflows: true };
  const known = new Map(rows.all.filter((row) => row.text("name")).map((row) => [asName(row.text("name")), row]));
  let [next, last] = [byName ? rows.all.length - 1 : at.row, null];
  for (const line of lines) {
    if (byName && !line.some(Boolean)) continue;
    const name = asName(line[keys.indexOf("name")] ?? "");
    const found = byName && known.get(name);
    // A name that comes twice gets two rows, and saving points that out.
    known.delete(name);
    if (!found && next === rows.all.length) rows.all.push(new Row());
    last = found || rows.all[next++];
    line.forEach((text, n) => {
      if (isShown(n) && !isNote(n) && !(found && keys[n] === "name")) last.set(keys[n], text);
    });
  }
  return { last };
}
