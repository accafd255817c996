// A button with `data-confirm` asks that question first, on every page.

document.addEventListener(
  "click",
  (event) => {
    const question = event.target.closest("[data-confirm]")?.dataset.confirm;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  // Ahead of the listeners that would act on the click.
  { capture: true },
);
