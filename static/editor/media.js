// The control for the file of a handout or a sound: choosing it, seeing or hearing it, and removing it.

import { button, data, html, say, toast, token, urls, words } from "./page.js";
import { save } from "./saving.js";
import { all, change, set } from "./store.js";

const { media } = data;
const address = urls.edit.replace(/edit\/$/, "media/");

// What has become of each control's last upload, by its id.
const sending = new Set();
const refusals = new Map();

async function send(list, file, instead) {
  const [most, tooLarge] = list === "sounds" ? [media.sound_bytes, media.sound_too_large] : [media.upload_bytes, media.too_large];
  if (file.size > most) return { error: tooLarge };
  // The server counts the files that it has been told of.
  if (!(await save())) return { error: words.saveFirst };
  const body = new FormData();
  for (const [name, value] of Object.entries({ file, for: list, instead })) body.append(name, value);
  try {
    const response = await fetch(address, { method: "POST", headers: { "X-CSRFToken": token() }, body, redirect: "error" });
    return await response.json();
  } catch {
    return { error: words.noAnswer };
  }
}

async function take(slot, chosen) {
  const [[list], entry] = [slot.path, slot.parent.get()];
  sending.add(slot.id);
  refusals.delete(slot.id);
  set({});
  const { file, error } = await send(list, chosen, entry.file?.digest ?? "");
  sending.delete(slot.id);
  // Undo replaces every object, and the list may have changed meanwhile.
  const now = all(list).find((each) => each === entry) ?? all(list).find(({ name }) => name === entry.name);
  if (file && now) return change(() => Object.assign(now, { file }));
  refusals.set(slot.id, error);
  set({});
  if (error && !document.getElementById(slot.id)) toast(error);
}

function preview({ type, digest }, caption) {
  const src = `${address}${digest}/?type=${encodeURIComponent(type)}`;
  const error = ({ target }) => target.replaceWith(html("p", { class: "warning" }, media.gone));
  if (type.startsWith("image/")) return html("img", { src, alt: caption ?? "", error });
  return html("audio", { src, controls: true, preload: "metadata", error });
}

function used() {
  const files = [...all("handouts"), ...all("sounds")].filter(({ file }) => file);
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  return say(media.used, { files: files.length, megabytes: (bytes / 1e6).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 }) });
}

export function file(slot) {
  const [{ id, path: [list] }, held] = [slot, slot.get()];
  const accept = list === "sounds" ? media.sounds : media.pictures;
  const input = html("input", { type: "file", accept, hidden: true, change: ({ target }) => target.files[0] && take(slot, target.files[0]) });
  return [
    held && preview(held, slot.parent.get().caption),
    html("div", { class: "chips" },
      button(sending.has(id) ? media.sending : held ? media.replace : media.choose, () => input.click(), "i-upload", { id, disabled: sending.has(id) }),
      held && button(media.remove, () => change(() => delete slot.parent.get().file), "i-trash")),
    input,
    refusals.get(id) && html("p", { class: "warning", role: "alert" }, refusals.get(id)),
    html("small", {}, media.text, " ", used()),
  ];
}
