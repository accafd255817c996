// The replay of a table with no map. Its cards need nothing but the steps.

import { load } from "./player.js";

load(() => {});
