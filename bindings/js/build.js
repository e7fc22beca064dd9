// Builds dist/, which is the package, and copies it into the page.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";

const WASM = "wasm32-unknown-unknown";

/** @param {string} command */
function cargo(command) {
  const env = { ...process.env, CARGO_TARGET_DIR: "target" };
  execFileSync("cargo", command.split(" "), { env, stdio: "inherit" });
}

/**
 * @param {string} name
 * @param {string} profile
 * @param {string} features
 */
function buildModule(name, profile, features) {
  cargo(`build --profile ${profile} --target ${WASM} ${features}`);
  cargo(`run --package bindgen -- target/${WASM}/${profile}/engine.wasm ${name}`);
}

rmSync("dist", { recursive: true, force: true });
buildModule("engine", "release", "--features full");
buildModule("small", "small", "--no-default-features");
cpSync("entry", "dist", { recursive: true });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"])
  cpSync(`../../${licence}`, `dist/${licence}`);
cpSync("dist", "page/engine", { recursive: true });
