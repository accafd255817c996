// The compendium's grid: typing, pasting and saving.

import { History } from "./history.js";
import { listen } from "./keys.js";
import { blockOf, paste } from "./pasting.js";
import { Rows } from "./rows.js";
import { Table } from "./table.js";

const byId = (id) => document.getElementById(id);
const form = byId("grid");
const words = form.dataset;
const data = JSON.parse(byId("grid-data").textContent);
const storageKey = `grid ${words.account} ${form.elements.language.value} ${location.pathname}`;
const rows = new Rows(data.rows, storageKey, "grows" in words);
const table = new Table(form.querySelector("table"), data.columns, rows, words);
const history = new History(rows, table);
let isSaving = false;

function button(text, action) {
  const made = Object.assign(document.createElement("button"), { type: "button", textContent: text });
  made.addEventListener("click", action);
  return made;
}

function tell(news = "") {
  const n = rows.typed.length;
  byId("grid-status").textContent = `${news} ${n ? words.unsaved.replace("{n}", n) : ""}`;
  byId("grid-discard").disabled = !n;
}

function showErrors(errors) {
  const places = errors.map(({ row, key }) => {
    const column = data.columns.findIndex((each) => each.key === key);
    return row && { row: rows.all.indexOf(row), column: Math.max(column, 0) };
  });
  const lines = errors.map(({ why }, n) => {
    const at = places[n];
    const line = button(at ? `${table.name(at)}: ${why}` : why, () => table.go(at ?? table.at));
    return Object.assign(line, { className: "quiet" });
  });
  byId("grid-errors").replaceChildren(...lines);
  byId("grid-errors").hidden = !lines.length;
  if (places[0]) table.go(places[0]);
}

function type(text, run = null) {
  history.record(() => table.row.set(table.column.key, text), run);
  rows.settle();
  table.grow();
  table.paint(table.at);
  tell();
}

function retrace(at) {
  showErrors([]);
  table.draw();
  if (at) table.go({ ...at, row: Math.min(at.row, rows.all.length - 1) });
  tell();
}

function choose(word) {
  const had = ["ticks", "list"].includes(table.column.kind) && table.box.value.trim();
  type(had ? `${had}, ${word}` : word);
  table.go(table.at);
}

table.table.addEventListener("moved", () => {
  const { key, hint, words: choices } = table.column;
  byId("grid-meaning").textContent = table.row.errors[key] ?? hint;
  byId("grid-words").replaceChildren(...choices.map((word) => button(word, () => choose(word))));
});

// All the typing of one visit to a cell is undone at once, and a paste on its own.
table.box.addEventListener("input", ({ inputType }) => {
  if (inputType === "historyUndo") return retrace(history.undo());
  type(table.box.value, inputType === "insertFromPaste" ? null : table.at);
});

table.box.addEventListener("paste", (event) => {
  const { box, column } = table;
  const text = event.clipboardData.getData("text/plain");
  const block = blockOf(text);
  const isInsideText = box.selectionEnd - box.selectionStart < box.value.length;
  const isProse = ["prose", "effects"].includes(column.kind) && isInsideText && !text.includes("\t");
  if (isProse || !/[\t\n]/.test(text)) return;
  event.preventDefault();
  if (block.length === 1 && block[0].length === 1) {
    box.setRangeText(block[0][0], box.selectionStart, box.selectionEnd, "end");
    return type(box.value);
  }
  const { last, unknown, overflows } = history.record(() => paste(block, rows, data, table.at));
  if (overflows) return showErrors([{ why: words.doesNotFit }]);
  if (unknown !== undefined) return showErrors([{ why: words.unknownHeader.replace("{header}", () => unknown) }]);
  rows.settle();
  showErrors([]);
  table.draw();
  if (last) table.go({ row: rows.all.indexOf(last), column: table.at.column });
  tell();
});

async function send(sent) {
  const body = new URLSearchParams(new FormData(form));
  body.set("rows", JSON.stringify(sent));
  const response = await fetch(form.action, { method: "POST", body, redirect: "error" });
  return response.json();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSaving) return;
  const sent = rows.toSend();
  isSaving = true;
  const answer = await send(sent).catch(() => null);
  isSaving = false;
  if (!answer) return showErrors([{ why: words.failed }]);
  const errors = answer.errors ? rows.refused(answer.errors) : [];
  if (answer.errors) rows.settle();
  else {
    rows.saved(sent, answer);
    history.clear();
  }
  byId("grid-remarks").textContent = answer.remarks ?? "";
  table.draw();
  showErrors(errors);
  tell(answer.message ?? words.refused);
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["s", "enter", "z", "y"].includes(key)) return;
  event.preventDefault();
  if (key === "s" || key === "enter") return form.requestSubmit();
  const at = !isSaving && (key === "y" || event.shiftKey ? history.redo() : history.undo());
  if (at) retrace(at);
});

byId("grid-add")?.addEventListener("click", () => table.go({ row: rows.all.length - 1, column: 0 }));

byId("grid-discard").addEventListener("click", (event) => {
  if (event.defaultPrevented) return;
  history.record(() => rows.retype([]));
  retrace();
});

// A reload keeps the typing, but closing the tab would not.
addEventListener("beforeunload", (event) => rows.typed.length && event.preventDefault());

listen(table, { type, leave: () => form.querySelector("[type=submit]").focus() });
table.draw();
table.go(table.at);
tell();
// So that forms/guard.js confirms the sign-in before every save, also after a paste or a reload.
table.box.dispatchEvent(new Event("input", { bubbles: true }));
