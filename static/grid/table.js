// Draws the grid. One text box moves to whichever cell is being typed in.

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export class Table {
  constructor(table, columns, rows, words) {
    Object.assign(this, { table, columns, rows, words, at: { row: 0, column: 0 } });
    this.box = element("textarea", { rows: 1, spellcheck: false });
    this.box.setAttribute("aria-describedby", "grid-meaning");
    const headers = columns.map(({ header, kind, hint }) =>
      element("th", { scope: "col", textContent: header, className: header.length > 16 ? `${kind} wide` : kind, title: hint }),
    );
    table.createTHead().insertRow().append(element("th", { scope: "col", textContent: "#" }), ...headers);
    this.body = table.createTBody();
  }

  get row() {
    return this.rows.all[this.at.row];
  }

  get column() {
    return this.columns[this.at.column];
  }

  placeOf(node) {
    const cell = node.closest("tbody td");
    return cell && { row: cell.parentNode.sectionRowIndex, column: cell.cellIndex - 1 };
  }

  name({ row, column }) {
    return this.words.place.replace("{row}", row + 1).replace("{column}", this.columns[column].header);
  }

  // The card has no such value, or has no choice of it.
  isFixed({ row, column }) {
    const [{ cells }, { key, fixed }] = [this.rows.all[row], this.columns[column]];
    return fixed || Boolean(cells && !(key in cells));
  }

  draw() {
    const hadFocus = document.activeElement === this.box;
    this.box.remove();
    this.body.replaceChildren();
    this.grow();
    this.go({ ...this.at, row: Math.min(this.at.row, this.rows.all.length - 1) }, hadFocus);
  }

  grow() {
    for (let row = this.body.rows.length; row < this.rows.all.length; row++) {
      const line = this.body.insertRow();
      line.append(element("th", { scope: "row", textContent: row + 1 }), ...this.columns.map(() => element("td")));
      for (const column of this.columns.keys()) this.paint({ row, column }, line.cells[column + 1]);
    }
  }

  cell({ row, column }) {
    return this.body.rows[row]?.cells[column + 1];
  }

  paint(at, cell = this.cell(at)) {
    const [row, { key, kind }] = [this.rows.all[at.row], this.columns[at.column]];
    const marks = { [kind]: true, fixed: this.isFixed(at), typed: key in row.typed, wrong: key in row.errors };
    cell.className = Object.keys(marks).filter((mark) => marks[mark]).join(" ");
    if (row.isNew && !at.column) cell.dataset.placeholder = this.words.newCard;
    if (key in row.errors) cell.title = row.errors[key];
    else cell.removeAttribute("title");
    if (cell.contains(this.box)) this.box.ariaInvalid = String(marks.wrong);
    else cell.textContent = row.text(key);
  }

  go(at, focus = true) {
    const left = this.box.isConnected && this.at;
    this.box.remove();
    if (left) this.paint(left);
    this.at = at;
    if (at.row < 0) return;
    const cell = this.cell(at);
    Object.assign(this.box, { value: this.row.text(this.column.key), placeholder: cell.dataset.placeholder ?? "" });
    this.box.ariaLabel = this.name(at);
    cell.replaceChildren(this.box);
    this.paint(at);
    this.table.dispatchEvent(new Event("moved"));
    if (!focus) return;
    this.box.focus({ preventScroll: true });
    this.box.select();
    this.table.parentNode.style.scrollPaddingTop = `${this.table.tHead.offsetHeight}px`;
    // The names stay in view, so showing one must not depend on where they are drawn.
    if (!at.column) this.table.parentNode.scrollLeft = 0;
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
