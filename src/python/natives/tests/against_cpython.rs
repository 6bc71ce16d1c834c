//! Programs print what CPython 3.11 prints, however they are interrupted.

use super::{Programs, assert_same, output, output_in_slices};
use crate::{
    python::machine::Machine,
    testing::{asked_for, on_a_small_stack},
};
use std::process::Command;

fn python(arguments: &[&str]) -> String {
    let mut command = Command::new("python3");
    let ran = command
        .args(["-B", "-Xutf8"])
        .args(arguments)
        .current_dir(Programs::folder())
        .output()
        .unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap().replace("\r\n", "\n")
}

/// Saves the state, runs on a little, and goes back.
fn rewind(machine: &mut Machine) {
    let checkpoint = machine.checkpoint(None);
    machine.run(200);
    machine.collect_garbage();
    machine.restore(&checkpoint);
}

/// The output when the program stops after every instruction, and is rewound now and then.
fn interrupted_output(source: &str, mut gap: usize) -> String {
    let (mut count, mut next) = (0, 0);
    output_in_slices(source, 1, |machine| {
        count += 1;
        if count > next {
            rewind(machine);
            // A long program is rewound less and less often.
            gap += count / 2000;
            next = count + gap;
        }
    })
}

#[test]
fn each_program_prints_what_cpython_did() {
    on_a_small_stack(|| {
        for [name, source, expected] in Programs::all() {
            assert_same(&output(&source), &expected, &name);
        }
    });
}

#[test]
fn stopping_and_rewinding_change_no_output() {
    for [name, source, expected] in Programs::all() {
        assert_same(&interrupted_output(&source, 300), &expected, &name);
    }
}

#[test]
#[ignore = "needs Python 3.11"]
fn the_recordings_are_what_cpython_prints() {
    for [name, _, expected] in Programs::all() {
        assert_same(&expected, &python(&[&name]), &name);
    }
}

#[test]
#[ignore = "needs Python 3.11"]
fn generated_programs_print_what_cpython_does() {
    let [first, count] = [("UGOKI_SEED", 1), ("UGOKI_PROGRAMS", 60)]
        .map(|(name, usual)| asked_for(name).unwrap_or(usual));
    let json = python(&["../generate.py", &first.to_string(), &count.to_string()]);
    let programs: Vec<[String; 2]> = serde_json::from_str(&json).unwrap();
    assert_eq!(programs.len() as u64, count);
    for (seed, [source, expected]) in (first..).zip(programs) {
        let name = format!("seed {seed}:\n{source}");
        assert_same(&output(&source), &expected, &name);
        assert_same(&interrupted_output(&source, 100 + seed as usize % 100), &expected, &name);
    }
}
