// Shows the EW's latest line on the TV, for as long as it takes to read.

import { byId } from "../table/page.js";

const LEAST_MS = 10000;
const CHARACTER_MS = 80;

const banner = byId("spoken");
let [line, timer, wholeLog] = [null, 0, false];

function show(news) {
  line = news;
  clearTimeout(timer);
  banner.replaceChildren(...(line ? [line.cloneNode(true)] : []));
  if (line) timer = setTimeout(() => show(null), LEAST_MS + line.textContent.length * CHARACTER_MS);
}

// A new socket brings the whole log, which is no news.
document.addEventListener("table-reset", () => {
  wholeLog = true;
  setTimeout(() => {
    wholeLog = false;
  });
});

new MutationObserver((records) => {
  const news = records.flatMap((record) => [...record.addedNodes]).filter((node) => node.matches(".said"));
  if (news.length && !wholeLog) show(news.at(-1));
  else if (line && !line.isConnected) show(null);
}).observe(byId("log"), { childList: true });
