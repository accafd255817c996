// Presets, and switches that need or exclude each other.

const boxes = [...document.querySelectorAll('[name="switches"]')];
const presets = [...document.querySelectorAll("[data-preset]")];
const list = (text) => text.split(" ").filter(Boolean);

function showPreset() {
  const on = boxes.filter((box) => box.checked).map((box) => box.value);
  for (const button of presets) {
    button.ariaPressed = String(list(button.dataset.preset).sort().join() === on.sort().join());
  }
}

for (const button of presets) {
  button.addEventListener("click", () => {
    for (const box of boxes) box.checked = list(button.dataset.preset).includes(box.value);
    showPreset();
  });
}

for (const box of boxes) {
  box.addEventListener("change", () => {
    const names = (one, what, other) => list(one.dataset[what]).includes(other.value);
    for (const other of boxes) {
      const clash = names(box, "excludes", other) || names(other, "excludes", box);
      if (box.checked && names(box, "requires", other)) other.checked = true;
      if (box.checked ? clash : names(other, "requires", box)) other.checked = false;
    }
    showPreset();
  });
}
showPreset();
