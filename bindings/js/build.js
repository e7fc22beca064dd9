// Builds dist/, which is the package, and copies what the page needs of it into page/engine/.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

const WASM = "wasm32-unknown-unknown";
// The entries for Node, the entry for games and its module, and the raw modules' types.
const NOT_FOR_THE_PAGE = /^(game|small)|node\.js$|\.wasm\.d\.ts$/;

/** @param {string} command */
function cargo(command) {
  const env = { ...process.env, CARGO_TARGET_DIR: "target" };
  execFileSync("cargo", command.split(" "), { env, stdio: "inherit" });
}

/**
 * If `initSync` overtakes `init`, wasm-bindgen lets the later instance replace the earlier one,
 * whose objects then point into the wrong memory.
 * @param {string} path
 */
function keepFirstInstance(path) {
  const start = "function __wbg_finalize_init(instance, module) {";
  const script = readFileSync(path, "utf8");
  if (!script.includes(start)) throw new Error(`${path} lacks "${start}"`);
  writeFileSync(path, script.replace(start, `${start}\n    if (wasm !== undefined) return wasm;`));
}

/**
 * wasm-bindgen ends its types with its own loader, which needs the `dom` library and which the
 * entries hide. It also declares the arrays that it returns as if their buffers might be shared.
 * @param {string} path
 */
function mendTypes(path) {
  const types = readFileSync(path, "utf8");
  const loader = types.indexOf("export type InitInput = RequestInfo");
  if (loader < 0) throw new Error(`${path} lacks the loader's types`);
  writeFileSync(path, types.slice(0, loader).replace(/\): (\w+Array);/g, "): Unshared<$1>;"));
}

/**
 * @param {string} name
 * @param {string} profile
 * @param {string} features
 */
function buildModule(name, profile, features) {
  cargo(`build --profile ${profile} --target ${WASM} ${features}`);
  cargo(`run --package bindgen -- target/${WASM}/${profile}/engine.wasm ${name}`);
  keepFirstInstance(`dist/${name}.js`);
  mendTypes(`dist/${name}.d.ts`);
}

rmSync("dist", { recursive: true, force: true });
buildModule("engine", "release", "--features full");
buildModule("small", "small", "--no-default-features");
cpSync("entry", "dist", { recursive: true });
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"])
  cpSync(`../../${licence}`, `dist/${licence}`);

rmSync("page/engine", { recursive: true, force: true });
for (const name of readdirSync("dist"))
  if (!NOT_FOR_THE_PAGE.test(name)) cpSync(`dist/${name}`, `page/engine/${name}`);
