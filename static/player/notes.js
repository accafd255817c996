// The private notes and the party's journal. Each keystroke is kept in the browser until the server has it.

import { discard, editBetween, keep, newDraft, othersLike, parcel, settle } from "./drafts.js";
import { addressOf, ask, styled, words } from "./server.js";

const SAVE_MS = 500;
const LOOK_MS = 2500;
const CONTEXT = 16;

const pane = document.getElementById("notes");

// Where a caret belongs once others have changed the text: in the same line, or else after the same few letters.
function movedCaret(before, after, caret) {
  const [head, tail] = [`\n${before.slice(0, caret)}`, `${before.slice(caret)}\n`];
  const [left, right] = [head.slice(head.lastIndexOf("\n")), tail.slice(0, tail.indexOf("\n") + 1)];
  const text = `\n${after}\n`;
  for (const [behind, ahead] of [[left, right], [left.slice(-CONTEXT), ""], ["", right.slice(0, CONTEXT)]]) {
    const near = caret + 1 - behind.length;
    const found = [text.lastIndexOf(behind + ahead, near), text.indexOf(behind + ahead, near)].filter((at) => at >= 0);
    if (found.length) return Math.max(0, found.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0] + behind.length - 1);
  }
  return caret;
}

class Text {
  constructor(area) {
    this.area = area;
    this.status = area.parentNode.querySelector("[role=status]");
    this.reason = area.nextElementSibling;
    this.draft = newDraft(area.dataset.text, addressOf(area.dataset.text));
    this.typed = area.value = "";
    area.readOnly = false;
    area.addEventListener("input", () => this.note());
    // A phone's keyboard loses its place in a word if the text is replaced under it.
    for (const name of ["compositionstart", "compositionend"]) {
      area.addEventListener(name, () => {
        this.composing = name === "compositionstart";
      });
    }
    this.sync();
  }

  say(text, state, reason = "") {
    if (this.status.textContent !== text) this.status.textContent = text;
    if (this.reason.textContent !== reason) this.reason.textContent = reason;
    this.status.dataset.state = state;
  }

  report() {
    const unsaved = this.draft.edits.length || othersLike(this.draft).length;
    const { dataset } = pane;
    const full = this.isFull ? dataset.full : "";
    if (this.fault) this.say(unsaved ? dataset.unsaved : dataset.offline, "fault", full || `${this.fault} ${this.isKept === false ? dataset.notKept : dataset.kept}`);
    else if (this.draft.edits.length) this.say(words.sending, "saving", full);
    else this.say(words.saved, "saved", full);
  }

  note() {
    const value = this.area.value.toWellFormed();
    this.isFull = value.length > Number(pane.dataset.most) && value.length > this.typed.length;
    if (this.isFull) this.show(this.typed);
    else if (value !== this.typed) {
      this.draft.edits.push(editBetween(this.typed, value));
      this.typed = value;
      this.isKept = keep(this.draft);
      if (this.draft.edits.length === 1 && !this.busy) this.syncIn(SAVE_MS);
    }
    this.report();
  }

  show(text) {
    const { value, selectionStart, selectionEnd, scrollTop } = this.area;
    this.typed = text;
    if (value === text) return;
    this.area.value = text;
    if (document.activeElement === this.area) this.area.setSelectionRange(movedCaret(value, text, selectionStart), movedCaret(value, text, selectionEnd));
    this.area.scrollTop = scrollTop;
  }

  syncIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const inView = this.area.offsetParent && !document.hidden;
      if (inView || this.draft.edits.length || this.fault) this.sync();
    }, delay);
  }

  async save(draft) {
    const sent = parcel(draft);
    const answer = JSON.parse(await ask(this.draft.address, JSON.stringify(sent)));
    settle(draft, sent);
    return answer;
  }

  async exchange() {
    const { draft } = this;
    const answer = draft.edits.length ? await this.save(draft) : JSON.parse(await ask(draft.address + (draft.home ? "" : "?first")));
    draft.home = answer.home;
    keep(draft);
    if (answer.key) document.getElementById("notes-key").value = answer.key;
    let { text } = answer;
    try {
      for (const other of othersLike(draft)) {
        while (other.edits.length) ({ text } = await this.save(other));
        discard(other);
      }
    } finally {
      if (!draft.edits.length && !this.composing) {
        draft.base = text;
        this.show(text);
      }
    }
  }

  async sync() {
    if (this.busy) return;
    this.busy = true;
    try {
      await this.exchange();
      this.fault = "";
    } catch (error) {
      this.fault = error.message;
    }
    this.busy = false;
    this.report();
    this.syncIn(this.draft.edits.length && !this.fault ? SAVE_MS : LOOK_MS);
  }

  // The page may be gone before an answer comes. The draft stays in the browser in any case.
  sendOff() {
    if (this.draft.edits.length) ask(this.draft.address, JSON.stringify(parcel(this.draft)), { keepalive: true }).catch(() => {});
  }
}

await styled;
const texts = [...pane.querySelectorAll("[data-text]")].map((area) => new Text(area));

function syncAll() {
  for (const text of texts) if (text.area.offsetParent || text.draft.edits.length) text.sync();
}

function sendOff() {
  for (const text of texts) text.sendOff();
}

document.addEventListener("pane-open", syncAll);
addEventListener("online", syncAll);
addEventListener("pagehide", sendOff);
document.addEventListener("visibilitychange", () => (document.hidden ? sendOff() : syncAll()));

pane.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const status = form.querySelector("[role=status]");
  try {
    await ask(addressOf("key"), new FormData(form));
    form.reset();
    status.textContent = pane.dataset.taken;
    syncAll();
  } catch (error) {
    status.textContent = error.message;
  }
});
