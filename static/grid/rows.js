// The grid's rows: what is stored, and what has been typed over it. Typing survives a reload.

const newId = () => [...crypto.getRandomValues(new Uint8Array(3))].map((n) => n.toString(16).padStart(2, "0")).join("");

export class Row {
  // `typed` holds [what the cell had, what it has now] by the key of its column.
  constructor({ id = newId(), cells = null, typed = {} } = {}) {
    Object.assign(this, { id, cells, typed, errors: {} });
  }

  get isNew() {
    return !this.cells;
  }

  get isTyped() {
    return Object.keys(this.typed).length > 0;
  }

  text(key) {
    return this.typed[key]?.[1] ?? this.cells?.[key] ?? "";
  }

  set(key, text) {
    const stored = this.cells?.[key] ?? "";
    if (text === stored) delete this.typed[key];
    else this.typed[key] = [this.typed[key]?.[0] ?? stored, text];
    delete this.errors[key];
  }

  // Its card was deleted elsewhere, so all that it shows becomes a new card.
  renew() {
    const texts = Object.keys({ ...this.cells, ...this.typed }).map((key) => [key, this.text(key)]);
    Object.assign(this, { id: newId(), cells: null, typed: {} });
    for (const [key, text] of texts) this.set(key, text);
  }
}

export class Rows {
  constructor(stored, storageKey, grows) {
    Object.assign(this, { storageKey, grows });
    this.lay(stored, JSON.parse(sessionStorage.getItem(storageKey) ?? "[]"));
  }

  get typed() {
    return this.all.filter((row) => row.isTyped);
  }

  lay(stored, typed) {
    const waiting = new Map(typed.map((row) => [row.id, row]));
    this.all = stored.map(({ id, cells }) => new Row({ id, cells, typed: waiting.get(id)?.typed }));
    for (const { id } of stored) waiting.delete(id);
    for (const row of waiting.values()) this.all.push(new Row(row));
    for (const row of this.all) for (const [key, [, text]] of Object.entries(row.typed)) row.set(key, text);
    this.settle();
  }

  // Keeps a blank row at the end, and the typing in this tab's storage.
  settle() {
    const last = this.all.at(-1);
    if (this.grows && (!last?.isNew || last.isTyped)) this.all.push(new Row());
    try {
      sessionStorage.setItem(this.storageKey, JSON.stringify(this.typed));
    } catch {
      // The storage is full. The page still asks before it is left.
    }
  }

  toSend() {
    const numbered = this.all.map((row, n) => ({ id: row.id, number: n + 1, cells: structuredClone(row.typed) }));
    return numbered.filter(({ cells }) => Object.keys(cells).length);
  }

  // What was typed while the request was on its way stays typed.
  saved(sent, { rows, ids }) {
    const stored = new Map(rows.map(({ id, cells }) => [id, cells]));
    const byId = new Map(this.all.map((row) => [row.id, row]));
    for (const { id, cells } of sent) {
      const row = byId.get(id);
      if (!row) continue;
      row.id = ids[id] ?? id;
      for (const [key, [, text]] of Object.entries(cells)) {
        const now = row.text(key);
        if (now === text) delete row.typed[key];
        else row.typed[key] = [stored.get(row.id)?.[key] ?? "", now];
      }
    }
    this.lay(rows, this.typed);
  }

  // Returns each error with its row. After a conflict, saving again replaces the other value.
  refused(errors) {
    const byId = new Map(this.all.map((row) => [row.id, row]));
    for (const row of this.all) row.errors = {};
    return errors.map(({ id, key, why, stored, gone }) => {
      const row = byId.get(id);
      if (gone) row?.renew();
      if (row?.typed[key] && stored !== undefined) row.typed[key][0] = row.cells[key] = stored;
      if (row) row.errors[key ?? "name"] = why;
      return { row, key: key ?? "name", why };
    });
  }

  // Puts these rows in place of all that has been typed.
  retype(typed) {
    this.lay(
      this.all.filter((row) => !row.isNew),
      typed,
    );
  }
}
