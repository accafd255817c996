// The Quest Cards replay: ties the steps to the cards.

import { layOut } from "../questcards/layout.js";
import { animate } from "../questcards/motion.js";
import { load } from "./player.js";

load((changes, adjacent) => {
  layOut();
  if (adjacent) changes.forEach(animate);
  document.querySelector(".token.active")?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
