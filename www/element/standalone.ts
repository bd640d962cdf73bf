// `plylab/standalone`: the element as one classic script, which has no `import.meta`.

import { define } from "./define.js";

export type * from "./index.js";

define((globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src);
