// Switches between the panes of a drawer or a tab. A pane's modules are loaded when it first comes into view.

async function open(pane) {
  await Promise.all([...pane.querySelectorAll("[data-module]")].map(({ dataset }) => import(dataset.module)));
  pane.dispatchEvent(new Event("pane-open", { bubbles: true }));
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) open(target);
});
for (const pane of document.querySelectorAll(".pane")) watcher.observe(pane);

document.addEventListener("click", ({ target }) => {
  const chosen = target.closest("[data-pane]");
  for (const button of chosen?.closest("[data-panes]").querySelectorAll("[data-pane]") ?? []) {
    button.ariaPressed = button === chosen;
    document.getElementById(button.dataset.pane).hidden = button !== chosen;
  }
});
