//! Wraps the compiled module in JavaScript and types. As a member of the workspace it needs no
//! installing, and cannot be of another version than the module's own `wasm-bindgen`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path("target/wasm32-unknown-unknown/release/engine.wasm").web(true)?;
    bindgen.typescript(true).omit_default_module_path(false).remove_name_section(true);
    bindgen.generate("dist")
}
