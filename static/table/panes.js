// Switches between the panes of a drawer or a tab. A pane's modules are loaded when it first comes into view.

const RETRY_MS = 2000;

// The Wi-Fi may be down. A browser remembers that an address has failed, so each try has a new one.
async function load({ dataset }) {
  const address = dataset.module;
  try {
    await import(address);
  } catch (error) {
    if (!document.body.matches(".stale") && navigator.onLine) throw error;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    if (dataset.module === address) dataset.module = `${address.split("#")[0]}#${Date.now()}`;
    await load({ dataset });
  }
}

async function open(pane) {
  await Promise.all([...pane.querySelectorAll("[data-module]")].map(load));
  pane.dispatchEvent(new Event("pane-open", { bubbles: true }));
}

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) open(target);
});
for (const pane of document.querySelectorAll(".pane")) watcher.observe(pane);

document.addEventListener("click", ({ target }) => {
  const chosen = target.closest("[data-panes] [data-pane]");
  for (const button of chosen?.closest("[data-panes]").querySelectorAll("[data-pane]") ?? []) {
    button.ariaPressed = button === chosen;
    document.getElementById(button.dataset.pane).hidden = button !== chosen;
  }
});
