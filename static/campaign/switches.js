// Presets, and switches that need or exclude each other.

const boxes = [...document.querySelectorAll('[name="switches"]')];
const presets = [...document.querySelectorAll("[data-preset]")];
const words = document.getElementById("switches").dataset;
const list = (text) => text.split(" ").filter(Boolean);
const names = (one, what, other) => list(one.dataset[what]).includes(other.value);

function say(text, about) {
  return about.length ? text.replace("{rules}", about.map((box) => box.dataset.name).join("; ")) : "";
}

function note(box, text) {
  box.closest(".switch-row").querySelector(".news").textContent = text;
}

function show() {
  const on = boxes.filter((box) => box.checked).map((box) => box.value);
  for (const button of presets) {
    button.ariaPressed = String(list(button.dataset.preset).sort().join() === on.sort().join());
  }
  for (const count of document.querySelectorAll("[data-count]")) {
    const ticked = document.querySelectorAll(`#${count.dataset.count} :checked`);
    count.textContent = words.countText.replace("{n}", ticked.length);
  }
}

// Sets whatever follows from this switch, and from those in turn. Returns all that changed.
function follow(box) {
  return boxes.flatMap((other) => {
    const clash = names(box, "excludes", other) || names(other, "excludes", box);
    const goesOn = box.checked && names(box, "requires", other);
    const goesOff = box.checked ? clash : names(other, "requires", box);
    if (!(other.checked ? goesOff : goesOn)) return [];
    other.checked = !other.checked;
    return [other, ...follow(other)];
  });
}

for (const button of presets) {
  button.addEventListener("click", () => {
    for (const box of boxes) {
      box.checked = list(button.dataset.preset).includes(box.value);
      note(box, "");
    }
    show();
  });
}

for (const box of boxes) {
  box.addEventListener("change", () => {
    const changed = follow(box);
    const on = changed.filter((other) => other.checked);
    const off = changed.filter((other) => !other.checked);
    for (const other of changed) note(other, say(other.checked ? words.onFor : words.offFor, [box]));
    note(box, `${say(words.wentOn, on)} ${say(words.wentOff, off)}`.trim());
    show();
  });
}
show();
