// Fetches all that has been read, whenever the journal is open and the story has changed.

import { loadStyles } from "../table/lazy.js";
import { byId } from "../table/page.js";
import { send } from "../table/socket.js";

const TOLD = ".story, .said, .whisper";
const book = byId("read-so-far");
let shown = "";

function refresh() {
  if (book.offsetParent) send({ do: "journal" });
}

document.addEventListener("table-reply", ({ detail: { journal, reset, unlog } }) => {
  if (reset || unlog) refresh();
  if (!journal || journal === shown) return;
  book.innerHTML = journal;
  // It opens at the latest entry, and from then on stays where its reader has left it.
  if (!shown) book.querySelector("article:last-child")?.scrollIntoView({ block: "nearest" });
  shown = journal;
});
document.addEventListener("table-update", ({ detail: { lines, reset } }) => {
  if (!reset && lines.some((line) => line.matches(TOLD))) refresh();
});
book.closest(".pane").addEventListener("pane-open", refresh);

await loadStyles(new URL("../css/story-journal.css", import.meta.url));
