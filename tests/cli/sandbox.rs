//! A temporary folder in which to run the binary.

use std::fmt;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const POND: &str = "\
genre = 'nurikabe'
title = 'Pond'
grid = '''
. . . . .
4 . . 3 .
. . . . 2
. . . . .
'''
";
pub(crate) const POND_SOLUTION: &str = ". # # # #\n. # . . #\n. # . # .\n. # # # .";

/// One line of a collection.
pub(crate) fn record(genre: &str, grid: &str) -> String {
    format!("{}\n", serde_json::json!({ "genre": genre, "grid": grid }))
}

pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    /// A folder that holds `pond.toml`.
    pub(crate) fn new() -> Sandbox {
        let sandbox = Sandbox(TempDir::new().unwrap());
        sandbox.write("pond.toml", POND);
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Sandbox {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The binary with these arguments, which hold no spaces, and with all its streams piped.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    pub(crate) fn pipe(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            code: output.status.code().expect("no signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    pub(crate) fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The one object that was printed.
    pub(crate) fn object(&self) -> Value {
        let [object] = self.objects().try_into().unwrap_or_else(|_| panic!("{self}"));
        object
    }

    /// The text under `key` in each object.
    pub(crate) fn column(&self, key: &str) -> Vec<String> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        self.objects().iter().map(|object| text(&object[key])).collect()
    }
}

/// For a snapshot, in which no time is kept.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.stdout.lines() {
            match line.split_once("\"ms\":") {
                Some((before, after)) => {
                    let after = after.trim_start_matches(|letter| !matches!(letter, ',' | '}'));
                    writeln!(f, "{before}\"ms\":_{after}")?;
                }
                None => writeln!(f, "{line}")?,
            }
        }
        if !self.stderr.is_empty() {
            write!(f, "--- stderr\n{}", self.stderr)?;
        }
        write!(f, "--- exit {}", self.code)
    }
}
