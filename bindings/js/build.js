// Builds dist/, which is the package, and copies it into the page.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";

/** @param {string} command */
function cargo(command) {
  execFileSync("cargo", [...command.split(" "), "--target-dir", "target"], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
cargo("build --release --target wasm32-unknown-unknown");
cargo("run --package bindgen");
cpSync("entry", "dist", { recursive: true });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"])
  cpSync(`../../${licence}`, `dist/${licence}`);
cpSync("dist", "page/engine", { recursive: true });
