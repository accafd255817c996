// The quick reference: searching it, and opening it at a cited rule.

const panel = document.getElementById("reference");
const one = (selector) => document.querySelector(`.lore ${selector}`);
const all = (selector) => [...document.querySelectorAll(`.lore ${selector}`)];
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

let fetching = null;

// 5.3·A, then 5.3, then 5.
function entryFor(rule) {
  const [, chapter, section = "", letter = ""] = rule.trim().toUpperCase().match(/^([HSP]?\d+)(\.\d+)?[·. ]?([A-Z])?$/) ?? [];
  if (!chapter) return null;
  const numbers = [`${chapter}${section}·${letter}`, chapter + section, chapter];
  return numbers.map((number) => one(`[data-rules~="${number}"]`)).find(Boolean);
}

function search(query) {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const cited = entryFor(query);
  for (const section of all("section")) {
    const heading = section.querySelector("h2");
    for (const entry of section.querySelectorAll("article")) {
      const text = plain(`${heading.textContent} ${entry.textContent}`);
      entry.hidden = !(cited ? [entry, heading].includes(cited) : words.every((word) => text.includes(word)));
    }
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  one(".found")?.classList.remove("found");
  one(".contents").hidden = words.length > 0;
  one(".nothing").hidden = Boolean(one("section:not([hidden])"));
  // Many entries mention a pit; start at the one that is about it.
  const named = (entry) => words.length && words.every((word) => plain(entry.firstElementChild.textContent).includes(word));
  const best = all("article:not([hidden])").find(named);
  if (best) scrollTo(best);
  else one(".leaves").scrollTop = 0;
}

// Unlike scrollIntoView, this never shifts the table behind the panel.
function scrollTo(entry) {
  one(".leaves").scrollTop = entry.offsetTop - 8;
}

function turnTo(rule) {
  const entry = entryFor(rule);
  search((one("input").value = entry ? "" : rule));
  if (!entry) return;
  entry.classList.add("found");
  entry.focus({ preventScroll: true });
  scrollTo(entry);
}

async function fetchBook() {
  const response = await fetch(panel.dataset.source);
  if (!response.ok) throw new Error(response.statusText);
  panel.insertAdjacentHTML("beforeend", await response.text());
}

async function open(rule) {
  const failed = panel.querySelector(".failed");
  failed.hidden = true;
  if (!panel.open) panel.show();
  try {
    await (fetching ??= fetchBook());
  } catch {
    fetching = null;
    failed.hidden = false;
    return;
  }
  if (rule) turnTo(rule);
  // On a phone the keyboard would cover half of the page.
  else if (matchMedia("(hover: hover)").matches) one("input").focus();
}

document.addEventListener("click", ({ target }) => {
  const cite = target.closest("cite:not(:empty, button *)");
  const chapter = target.closest(".lore [data-rule]");
  if (chapter) turnTo(chapter.dataset.rule);
  else if (cite) {
    cite.closest("#toast")?.setAttribute("hidden", "");
    open(cite.textContent);
  } else if (target.closest("[data-reference]")) {
    if (panel.open) panel.close();
    else open();
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.matches(".lore input")) search(target.value);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") panel?.close();
});

// On a slow connection, people type before this script has arrived.
if (one("input")?.value) search(one("input").value);
