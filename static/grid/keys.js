// Moving about the grid as in a spreadsheet.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function listen(table, { type, leave }) {
  const { box, columns, rows } = table;
  // After a run of Tabs, Enter goes back to the column where the run began.
  let began = null;

  const within = ({ row, column }) => row >= 0 && row < rows.all.length && column >= 0 && column < columns.length;

  // It stops at every cell, so that a row takes as many Tabs as a pasted one has.
  function tabbed(step) {
    const n = table.at.row * columns.length + table.at.column + step;
    const at = { row: Math.floor(n / columns.length), column: n % columns.length };
    return within(at) ? at : null;
  }

  // While the caret is inside a text, the arrows are its own.
  function arrowed([down, right]) {
    const { selectionStart: start, selectionEnd: end, value } = box;
    const isAtEdge = down + right < 0 ? end === 0 : start === value.length;
    const isOneLine = box.scrollHeight < 2 * Number.parseFloat(getComputedStyle(box).lineHeight);
    const mayLeave = end - start === value.length || isAtEdge || (down && isOneLine);
    return mayLeave ? { row: table.at.row + down, column: table.at.column + right } : null;
  }

  function target({ key, shiftKey, altKey }) {
    const step = shiftKey ? -1 : 1;
    if (key === "Tab") return tabbed(step);
    if (key === "Enter" && !altKey) return { row: table.at.row + step, column: began ?? table.at.column };
    return key in ARROWS && !shiftKey && !altKey ? arrowed(ARROWS[key]) : null;
  }

  function edit(event) {
    const { key } = table.column;
    if (event.key === "F2") box.setSelectionRange(box.value.length, box.value.length);
    else if (event.key === "Enter" && event.altKey) {
      box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
      type(box.value);
    } else if (event.key === "Escape" && key in table.row.typed) {
      type(table.row.cells?.[key] ?? "");
      table.go(table.at);
    } else if (event.key === "Escape") leave();
    else return;
    event.preventDefault();
  }

  box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    const at = target(event);
    if (!at) return edit(event);
    event.preventDefault();
    began = event.key === "Tab" && at.row === table.at.row ? (began ?? table.at.column) : null;
    if (within(at)) table.go(at);
  });

  table.body.addEventListener("mousedown", (event) => {
    const at = event.target !== box && table.placeOf(event.target);
    if (!at) return;
    event.preventDefault();
    began = null;
    table.go(at);
  });
}
