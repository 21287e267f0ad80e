//! A temporary folder to run the command in.

use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &str) -> Ran {
    Shell::new().run(arguments)
}

/// The bytes of a file that was once misread.
pub fn fault(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/faults/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

impl Shell {
    pub fn new() -> Shell {
        Shell(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Shell {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_diepath"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The command may stop reading early.
            scope.spawn(move || stdin.write_all(input).is_ok());
            child.wait_with_output().unwrap()
        });
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran {
            code: output.status.code().unwrap(),
            out,
            err,
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Checks that it answered with a warning about `doubt`, or with none if that is empty.
    #[track_caller]
    pub fn warns(self, doubt: &str) -> String {
        let warnings: Vec<&str> = self
            .err
            .lines()
            .filter(|line| line.starts_with("warning:"))
            .collect();
        let as_expected = if doubt.is_empty() {
            warnings.is_empty()
        } else {
            warnings.iter().any(|line| line.contains(doubt))
        };
        assert!(as_expected, "wanted {doubt:?}: {self:?}");
        self.ok()
    }

    /// Checks the exit code and that stderr has `cause`, and returns stdout.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> String {
        assert!(
            self.code == code && self.err.contains(cause),
            "wanted {code} and {cause:?}: {self:?}"
        );
        self.out
    }

    #[track_caller]
    pub fn fails_with_json(self, code: i32, cause: &str) -> Value {
        serde_json::from_str(&self.fails(code, cause)).unwrap()
    }
}

pub fn number(value: &Value) -> u128 {
    value.to_string().parse().unwrap()
}
