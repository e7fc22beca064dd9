//! Building the examples and running them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

pub use crate::process::{Ended, feed};

const EXAMPLES: [&str; 8] =
    ["console", "hints", "no_guess", "quickstart", "replay", "save_and_load", "shaped", "study"];

/// Cargo builds no examples for `--test examples`, so ask it to. With this test's own features and
/// profile, it has nothing to do after `cargo test --workspace`.
fn build() -> HashMap<String, PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).args([
        "build",
        "--workspace",
        "--message-format=json",
    ]);
    cargo.arg("--target-dir").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    cargo.args(EXAMPLES.iter().flat_map(|name| ["--example", name]));
    cargo.args(cfg!(feature = "ffi").then_some("--features=ffi"));
    cargo.args(cfg!(feature = "serde").then_some("--features=serde"));
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let built = Ended::from(cargo.output().unwrap());
    assert_eq!(built.code, Some(0), "{}", built.stderr);
    let executable = |message: Value| {
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    built.objects().into_iter().filter_map(executable).collect()
}

pub fn path(example: &str) -> &'static Path {
    static PATHS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(build);
    &PATHS[example]
}

/// `line` is an example's name and its arguments, parted by spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(path(words.next().unwrap()));
    command.args(words);
    command
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Ended {
    feed(&mut command(line), input)
}
