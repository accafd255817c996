// A pasted block of lettered notes becomes notes, which the Note tool then pins in order.

import { lettered } from "./lettered.js";
import { button, html, say, toast, words } from "./page.js";
import { all, change, state } from "./store.js";

const withMore = (text, more) => (text?.includes(more) ? text : [text, more].filter(Boolean).join("\n\n"));

// Nothing is overwritten: a letter that the adventure has gets the text added to its own.
function addNotes({ before, notes }) {
  change((adventure) => {
    adventure.notes ??= [];
    for (const { letter, text } of notes) {
      const own = adventure.notes.find((note) => note.letter === letter);
      if (own) own.text = withMore(own.text, text);
      else adventure.notes.push({ letter, text });
    }
    if (before) adventure.instructions = withMore(adventure.instructions, before);
    const hasUnpinned = all("notes").some((note) => !note.at?.length);
    Object.assign(state, { selected: null, picking: null, tab: "story", tool: hasUnpinned ? "note" : "select" });
  });
  document.activeElement.blur();
  document.getElementById("lettered").scrollIntoView({ block: "nearest" });
  toast([say(words.notesSplit, { n: notes.length }), before && words.beforeNotes].filter(Boolean).join(" "));
}

// What is typed into the box outlives the panel, which is drawn anew at each change.
let typed = "";

export function letteredBox() {
  const input = ({ target }) => {
    typed = target.value;
  };
  const splitUp = () => {
    const block = lettered(typed);
    if (!block.notes.length) return toast(words.aboutLettered);
    typed = "";
    addNotes(block);
  };
  return html("div", { class: "entry" },
    html("label", { for: "lettered" }, words.pasteNotes),
    html("textarea", { id: "lettered", dir: "auto", input }, typed),
    html("small", {}, words.aboutLettered),
    button(words.splitNotes, splitUp, "i-scroll"));
}

// Any other box takes the text as it is.
const takesNotes = (target) => !target.matches("input, textarea") || (!target.value && /^(lettered|f-notes-\d+-text)$/.test(target.id));

addEventListener("paste", (event) => {
  if (event.defaultPrevented || state.preview || document.querySelector("dialog[open]") || !takesNotes(event.target)) return;
  const block = lettered(event.clipboardData.getData("text/plain"));
  if (block.notes.length < 2) return;
  event.preventDefault();
  addNotes(block);
});
