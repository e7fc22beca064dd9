//! Imports in `src` run one way, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

/// A folder may use itself and the folders of earlier layers.
const LAYERS: &[&[&str]] = &[
    &["grid"],
    &["layout"],
    &["board"],
    &["solver", "stats", "format", "mouse"],
    &["generate"],
    &["game"],
    &["replay"],
    &["file", "classic"],
    &["ffi"],
];

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// Checks every `crate::` path in the code below `path`, and returns how many there were.
fn check(path: &Path, folder: &str) -> usize {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|entry| check(&entry.unwrap().path(), folder))
            .sum();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let names = paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric()).next());
    // What the root exports comes from the first three layers, so only later ones may take it there.
    let is_allowed =
        |name: &str| name == folder || layer_of(name).unwrap_or(2) < layer_of(folder).unwrap();
    names.inspect(|name| assert!(is_allowed(name), "{} uses crate::{name}", path.display())).count()
}

#[test]
fn each_layer_imports_only_from_earlier_ones() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = 0;
    for entry in fs::read_dir(source).unwrap().map(Result::unwrap).filter(|e| e.path().is_dir()) {
        let folder = entry.file_name().into_string().unwrap();
        assert!(layer_of(&folder).is_some(), "src/{folder} has no layer");
        imports += check(&entry.path(), &folder);
    }
    assert!(imports > 0);
}
