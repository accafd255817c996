// Loads the scripts for handouts and sounds once the table has shown or played one.

let loading;

document.addEventListener("table-update", async ({ detail }) => {
  if (document.getElementById("media-slot").firstChild) loading ??= import("./screen.js");
  (await loading)?.update(detail);
});
