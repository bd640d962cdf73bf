// npm run build [-- --quick]: writes dist/.

import { buildAll } from "./lib/build.js";

await buildAll();
