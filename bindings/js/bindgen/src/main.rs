//! `bindgen MODULE NAME` wraps a compiled module in JavaScript and types, as `dist/NAME.js`. As a
//! member of the workspace it needs no installing, and cannot be of another version than the
//! module's own `wasm-bindgen`.

use anyhow::{Context, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, name] = &arguments[..] else { bail!("usage: bindgen MODULE NAME") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?;
    bindgen.typescript(true).omit_default_module_path(false).remove_name_section(true);
    let mut output = bindgen.generate_output()?;

    // `entry/guard.js` puts it back after an exception.
    let wasm = output.wasm_mut();
    let pointer =
        wasm.globals.iter().find(|global| global.name.as_deref() == Some("__stack_pointer"));
    let pointer = pointer.context("the module has no stack pointer")?.id();
    wasm.exports.add("stackPointer", pointer);
    output.emit("dist")
}
