// The buttons that tick a whole list, and the count in each list's heading.

const boxesIn = (list) => [...list.querySelectorAll("input[type=checkbox]")];

function recount() {
  for (const count of document.querySelectorAll("[data-count]")) {
    count.textContent = boxesIn(count.closest("[data-ticks]")).filter((box) => box.checked).length;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-tick]");
  if (!button) return;
  for (const box of boxesIn(button.closest("[data-ticks]"))) box.checked = button.dataset.tick === "all";
  recount();
});
document.addEventListener("change", recount);
// Back may have filled the form in again.
window.addEventListener("pageshow", recount);
