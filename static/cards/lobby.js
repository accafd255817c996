// Switches that exclude each other, and buttons that ask first.

const switches = [...document.querySelectorAll("[name=switches]")];

document.addEventListener("change", ({ target }) => {
  if (!target.checked || !target.dataset.excludes) return;
  for (const rival of switches) {
    if (!rival.checked || !target.dataset.excludes.split(" ").includes(rival.value)) continue;
    if (rival.type === "radio") switches.find((each) => !each.value).checked = true;
    else rival.checked = false;
  }
});

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
