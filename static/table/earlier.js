// Loads the log's earlier lines as its reader scrolls back.

import { byId } from "./page.js";
import { send } from "./socket.js";

const NEAR_TOP = 400;
const log = byId("log");
let asked = false;
let first = null;

function ask() {
  if (asked || log.scrollTop > NEAR_TOP || log.scrollHeight <= log.clientHeight || log.firstElementChild === first) return;
  asked = send({ do: "earlier", skip: log.childElementCount });
}

document.addEventListener("table-reply", ({ detail: { earlier, reset, refused } }) => {
  if (earlier || reset || refused) asked = false;
  if (!earlier) return;
  // The log may have grown since it was asked. If it has shrunk, these lines would leave a gap.
  const overlap = log.childElementCount - earlier.skip;
  if (overlap >= 0) {
    const [count, fromEnd] = [log.childElementCount, log.scrollHeight - log.scrollTop];
    log.insertAdjacentHTML("afterbegin", earlier.lines.slice(0, Math.max(0, earlier.lines.length - overlap)).join(""));
    for (const line of [...log.children].slice(0, -count)) line.classList.add("earlier");
    log.scrollTop = log.scrollHeight - fromEnd;
    if (!earlier.more) first = log.firstElementChild;
  }
  ask();
});
log.addEventListener("scroll", ask);
ask();
