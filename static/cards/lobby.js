// Switches that exclude each other.

const switches = [...document.querySelectorAll("[name=switches]")];

document.addEventListener("change", ({ target }) => {
  if (!target.checked || !target.dataset.excludes) return;
  for (const rival of switches) {
    if (!rival.checked || !target.dataset.excludes.split(" ").includes(rival.value)) continue;
    if (rival.type === "radio") switches.find((each) => !each.value).checked = true;
    else rival.checked = false;
  }
});
