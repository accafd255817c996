// Keeps every card to the size of a sleeve. A long text is set smaller, then goes on to another card.

const STEPS = ["1", "2"];

const fits = (card) => card.offsetHeight <= Math.ceil(Number.parseFloat(getComputedStyle(card).minHeight));
const textOf = (card) => card.querySelector(":scope > div");

// Leaves as many of the paragraph's words as fit, and returns a paragraph of the others.
function split(card, paragraph) {
  const text = paragraph.lastChild;
  // A word that is longer than a line counts as several.
  const words = text.textContent.match(/\S{1,20}|\s/gu) ?? [];
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    text.textContent = words.slice(0, middle).join("");
    if (fits(card)) low = middle;
    else high = middle - 1;
  }
  const [kept, rest] = [words.slice(0, low).join(""), words.slice(low).join("")];
  if (!kept.trim() && paragraph.previousElementSibling) {
    text.textContent = kept + rest;
    return paragraph;
  }
  text.textContent = kept;
  return Object.assign(document.createElement("p"), { textContent: rest.trim() });
}

function overflow(card) {
  const waiting = [...textOf(card).children];
  textOf(card).replaceChildren();
  while (waiting.length) {
    const paragraph = textOf(card).appendChild(waiting.shift());
    if (!fits(card)) return [split(card, paragraph), ...waiting];
  }
  return [];
}

function fit(card) {
  for (const step of STEPS) if (!fits(card)) card.dataset.fit = step;
  if (fits(card)) return;
  const rest = overflow(card);
  const next = card.cloneNode(true);
  next.querySelector(".values")?.remove();
  next.querySelector("small").textContent = card.parentElement.dataset.continued;
  textOf(next).replaceChildren(...rest);
  card.after(next);
  fit(next);
}

// Measuring makes the browser ask for the fonts.
document.body.getBoundingClientRect();
await document.fonts.ready;
for (const card of document.querySelectorAll(".printed-card")) fit(card);
document.body.dataset.fitted = "";
