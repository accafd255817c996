// Nobody can scroll a TV. So a long card is set smaller, and what still does not fit turns its own pages.

const SIZES = [1.35, 1.2, 1.05, 0.92];
const SCREENFUL_MS = 14000;
let timer;

const overflows = (text) => text.scrollHeight > text.clientHeight + 2;

function shrink() {
  const text = document.querySelector(".story-card [data-words]");
  for (const size of text ? SIZES : []) {
    text.parentNode.style.fontSize = `${size}em`;
    if (!overflows(text)) break;
  }
}

function turnPages() {
  for (const text of document.querySelectorAll(".story-card [data-words], .scroll")) {
    const atEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 2;
    text.scrollTop = atEnd ? 0 : text.scrollTop + text.clientHeight * 0.7;
  }
}

document.addEventListener("table-update", ({ detail: { changes } }) => {
  if (!changes.some(({ parent }) => ["story-cards", "scrolls"].includes(parent.id))) return;
  shrink();
  clearInterval(timer);
  timer = setInterval(turnPages, SCREENFUL_MS);
});
addEventListener("resize", shrink);
