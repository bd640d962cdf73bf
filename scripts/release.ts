// npm run release [-- v0.1.0]: writes the zipped site and the npm tarball to release/.

import { cpSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { fail, run } from "./lib/process.js";
import { runPython } from "./lib/python.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const [tag = `v${version}`] = process.argv.slice(2);
if (tag !== `v${version}`) fail(`The tag is ${tag}, but package.json has the version ${version}.`);

rmSync("release", { recursive: true, force: true });
mkdirSync("release");
// Packing builds dist/.
run("npm", ["pack", "--pack-destination", "release"]);

const site = "release/plylab";
cpSync("dist", site, { recursive: true });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(licence, `${site}/${licence}`);
runPython("-m", "zipfile", "--create", `release/plylab-${version}-site.zip`, site);
rmSync(site, { recursive: true });
