// The library's form for a new adventure. Enter makes the board that the EW has been typing about.

const blank = document.querySelector('[name="board"][value="blank"]');
const sides = [blank.form.elements.width, blank.form.elements.height];

blank.form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  if (!sides.some((side) => side === event.target || side.value !== side.defaultValue)) return;
  event.preventDefault();
  blank.click();
});
