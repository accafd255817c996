// Loads the scripts for handouts and sounds once the table has shown or played one.

import { reloadWhenBack } from "../table/page.js";

let loading;

document.addEventListener("table-update", async ({ detail }) => {
  if (document.getElementById("media-slot").firstChild) loading ??= import("./screen.js").catch(reloadWhenBack);
  (await loading)?.update(detail);
});
