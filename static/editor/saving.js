// Autosave. Until the server has a change, this browser keeps it, so that closing the tab loses nothing.

import { workAsFile } from "./carried.js";
import { button, byId, data, dataOf, html, post, put, schema, toast, urls, words } from "./page.js";
import { replace, set, state, watch } from "./store.js";

const [PAUSE_MS, RETRY_MS] = [350, 3000];
const DRAFTS = `tqt-editor:${data.key}:`;
const OWN_DRAFT = DRAFTS + Math.random().toString(36).slice(2);

let [edition, saved] = [data.edition, state.text];
// The last text sent without an answer, which the server may have stored all the same.
let unanswered = null;
let [timer, running, noticed, wasRefusing] = [0, null, state.text, false];
// Set while only the EW can say what to do.
let halted = false;
let isKept = true;

export const isSaved = () => state.text === saved && !halted;

// The server leaves out defaults and orders the fields, so two texts may be one adventure.
export function plain(value, shape = { type: "struct", name: "Adventure" }) {
  if (shape.type === "list") return value.map((each) => plain(each, shape.of));
  const struct = schema.structs[shape.type === "union" ? `${shape.tagField}:${value[shape.tagField]}` : shape.name];
  if (!struct) return value?.constructor === Object ? (Object.keys(value).length ? Object.entries(value).sort() : null) : value;
  return [struct.tag, struct.fields.map((field) => {
    const given = value[field.key] ?? field.default;
    return given == null ? null : plain(given, field);
  })];
}

const alike = (text, adventure) => JSON.stringify(plain(JSON.parse(text))) === JSON.stringify(plain(adventure));

function keep() {
  try {
    if (isSaved()) localStorage.removeItem(OWN_DRAFT);
    else localStorage.setItem(OWN_DRAFT, JSON.stringify({ edition, unanswered, text: state.text }));
    isKept = true;
  } catch {
    isKept = isSaved();
  }
}

function report(status, problem, ...ways) {
  const shown = state.refusing && !problem ? "unsaved" : status;
  Object.assign(byId("status"), { textContent: words[shown], className: shown });
  put(byId("trouble"), problem && [html("p", {}, problem), ways]).hidden = !problem;
}

export async function download() {
  const href = URL.createObjectURL(await workAsFile());
  html("a", { href, download: `${urls.id}.json` }).click();
}

const downloader = () => button(words.download, download, "i-down");
// The library asks for the password, and this tab keeps its work meanwhile.
const signIn = () => html("a", { class: "button primary", href: byId("library").href, target: "_blank" }, words.signIn);

async function saveCopy() {
  const form = new FormData();
  form.set("work", await workAsFile());
  const response = await post(urls.new, form).catch(() => null);
  // A refusal is a redirect too, but not to an editor.
  if (!response?.ok || !new DOMParser().parseFromString(await response.text(), "text/html").getElementById("board")) return toast(words.failed);
  [saved, halted] = [state.text, false];
  keep();
  location.assign(response.url);
}

function conflict(theirs, [question, mine, other] = [words.conflict, words.keepMine, words.keepTheirs]) {
  // Whichever version loses is one Undo away.
  const resolve = (keepMine) => () => {
    const shown = state.adventure;
    replace(theirs.adventure);
    [edition, saved, halted, unanswered] = [theirs.edition, state.text, false, null];
    set({ findings: theirs.findings, sentences: theirs.sentences, checked: saved });
    if (keepMine) replace(shown);
    save();
  };
  halted = true;
  keep();
  report("unsaved", question,
    button(words.keepBoth, saveCopy, null, { class: "primary" }), button(mine, resolve(true)), button(other, resolve(false)));
}

async function overtaken(text, earlier) {
  const page = await fetch(urls.edit, { cache: "no-store" });
  const theirs = dataOf(new DOMParser().parseFromString(await page.text(), "text/html"));
  const own = [text, earlier].find((each) => each && alike(each, theirs.adventure));
  if (!own) return conflict(theirs);
  [edition, saved] = [theirs.edition, own];
  set({ findings: theirs.findings, sentences: theirs.sentences, checked: own }, "saved");
}

// Returns whether to go on.
async function send() {
  const [text, earlier] = [state.text, unanswered];
  unanswered ??= text;
  keep();
  const response = await post(`${urls.edit}?edition=${edition}&key=${data.key}`, text);
  if (response.redirected || response.status === 403) return retry("unsaved", words.signedOut, signIn());
  if (response.status >= 500) return retry("unsaved", words.failed);
  if (response.status === 409) await overtaken(text, earlier);
  else if (response.ok) {
    const answer = await response.json();
    [edition, saved] = [answer.edition, text];
    set({ findings: answer.findings, sentences: answer.sentences, checked: text }, "saved");
  } else if (response.status === 404) {
    halted = true;
    report("unsaved", words.gone, button(words.saveCopy, saveCopy, null, { class: "primary" }), downloader());
  } else {
    unanswered = null;
    const { error } = response.status === 413 ? { error: words.tooLarge } : await response.json().catch(() => ({}));
    report("unsaved", `${error ?? words.failed} ${words.undoIt}`, downloader());
    return false;
  }
  unanswered = null;
  return !halted;
}

function retry(status, problem, way) {
  report(status, problem, way, downloader());
  clearTimeout(timer);
  timer = setTimeout(save, RETRY_MS);
  return false;
}

async function catchUp() {
  try {
    while (!halted && (state.text !== saved || unanswered) && (await send()));
  } catch {
    retry("offline", isKept ? words.kept : words.notKept);
  }
  if (isSaved() && !unanswered) report("saved");
  keep();
}

// Resolves to whether the server now has everything.
export async function save() {
  clearTimeout(timer);
  await (running ??= catchUp().finally(() => (running = null)));
  return isSaved();
}

// Takes up what a closed tab could not save.
export function recover() {
  let names = [];
  try {
    names = Object.keys(localStorage).filter((name) => name.startsWith(DRAFTS));
  } catch {
    return;
  }
  for (const name of names) {
    const [draft, theirs] = [JSON.parse(localStorage.getItem(name)), { ...data, adventure: JSON.parse(saved) }];
    localStorage.removeItem(name);
    if (alike(draft.text, theirs.adventure)) continue;
    const follows = draft.edition === edition || (draft.unanswered && alike(draft.unanswered, theirs.adventure));
    if (!follows) edition = draft.edition;
    replace(JSON.parse(draft.text));
    // Any further draft waits for the next visit.
    return follows ? toast(words.recovered) : conflict(theirs, [words.oldDraft, words.keepUnsaved, words.keepSaved]);
  }
}

watch(() => {
  if (state.text === noticed && state.refusing === wasRefusing) return;
  [noticed, wasRefusing] = [state.text, state.refusing];
  keep();
  if (halted) return;
  if (byId("trouble").hidden) report("saving");
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
});

addEventListener("online", save);
document.addEventListener("visibilitychange", save);
addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());
