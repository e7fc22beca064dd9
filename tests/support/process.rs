//! Feeding a program its input, and checking how it ended.

#![allow(dead_code, reason = "each test target uses its own share")]

use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::Value;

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
    pub fn object(&self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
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
