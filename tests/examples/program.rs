//! Building the examples and running them.

use std::collections::HashMap;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;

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

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ended {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap().into()
}

/// What a program left behind.
#[derive(Debug)]
pub struct Ended {
    pub code: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl From<Output> for Ended {
    fn from(output: Output) -> Self {
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        Self { code: output.status.code(), stdout: output.stdout, stderr }
    }
}

impl Ended {
    /// The output of a run that succeeded.
    #[track_caller]
    pub fn text(&self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        String::from_utf8(self.stdout.clone()).unwrap()
    }

    #[track_caller]
    pub fn objects(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_failed(&self, code: i32, words: &str) {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert!(self.stderr.contains(words), "no {words:?} in {:?}", self.stderr);
    }

    /// It failed before it printed anything.
    #[track_caller]
    pub fn assert_refused(&self, code: i32, words: &str) {
        self.assert_failed(code, words);
        assert_eq!(String::from_utf8_lossy(&self.stdout), "");
    }
}
