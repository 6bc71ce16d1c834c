//! Runs the real binary.

use serde_json::Value;
use std::process::Command;

/// In English, and with no display.
pub fn ugoki() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ugoki"));
    for name in
        ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "LANGUAGE", "LC_ALL", "LC_MESSAGES"]
    {
        command.env_remove(name);
    }
    command.env("LANG", "en_GB.UTF-8").env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn sample(name: &str) -> String {
    format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn output(args: &[&str]) -> String {
    let output = ugoki().args(["--lang", "en"]).args(args).output().unwrap();
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The message of a run that must exit with 2 and print nothing else.
pub fn error_message(args: &[&str]) -> String {
    let output = ugoki().args(["--lang", "en"]).args(args).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args:?}");
    String::from_utf8(output.stderr).unwrap()
}

pub struct Trace(pub Vec<Value>);

/// `set` is a list of KEY=VALUE with spaces between.
pub fn trace(lesson: &str, set: &str, more: &[&str]) -> Trace {
    let mut args = vec!["trace", lesson, "--format", "json"];
    args.extend(set.split_whitespace().flat_map(|assignment| ["--set", assignment]));
    args.extend(more);
    Trace(serde_json::from_str(&output(&args)).unwrap())
}

impl Trace {
    pub fn at(&self, frame: usize, key: &str) -> f64 {
        self.0[frame][key].as_f64().unwrap()
    }

    pub fn pair(&self, frame: usize, name: &str) -> (f64, f64) {
        (self.at(frame, &format!("{name}_x")), self.at(frame, &format!("{name}_y")))
    }

    pub fn frames_where(&self, key: &str, value: impl Into<Value>) -> Vec<usize> {
        let value = value.into();
        (0..self.0.len()).filter(|frame| self.0[*frame][key] == value).collect()
    }

    pub fn is_hit(&self) -> bool {
        self.0[0]["hit"].as_bool().unwrap()
    }
}
