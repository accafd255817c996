// Undo and redo, of whatever has been typed or pasted since the last save.

const MOST = 100;

export class History {
  constructor(rows, table) {
    Object.assign(this, { rows, table });
    this.clear();
  }

  clear() {
    Object.assign(this, { past: [], future: [], run: null });
  }

  now() {
    return { typed: JSON.stringify(this.rows.typed), at: this.table.at };
  }

  // Makes a change. Those that follow each other with the same `run` are undone together.
  record(change, run = null) {
    if (run && run === this.run) return change();
    const before = this.now();
    const result = change();
    if (before.typed === this.now().typed) return result;
    Object.assign(this, { past: [...this.past, before].slice(-MOST), future: [], run });
    return result;
  }

  undo() {
    return this.move(this.past, this.future);
  }

  redo() {
    return this.move(this.future, this.past);
  }

  // Returns the cell where the change was made, if there was one to take.
  move(from, to) {
    const step = from.pop();
    if (!step) return null;
    to.push({ ...this.now(), at: step.at });
    this.run = null;
    this.rows.retype(JSON.parse(step.typed));
    return step.at;
  }
}
