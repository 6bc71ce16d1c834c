//! `ugoki class`, on the frozen samples.

use crate::program::{error_message, output, sample, ugoki};
use serde_json::{Value, json};
use std::fs;

const HEADING: &str = "name,class,number,tried,solved,1. How far is the point?,circles/distance,\
    3. How far?,4. Hit or miss?,5. The middle,6. Just touching,7. Find the bug,8. Why squares?,9. Count on";

fn lines(args: &[&str]) -> Vec<String> {
    output(&[&["class"], args].concat()).lines().map(String::from).collect()
}

// The student added the sides of a 180 by 240 triangle, did so again and then gave 400, chose the
// wrong option, left two questions out, mended the code, and answered the last two items.
#[test]
fn the_frozen_hand_in_is_marked_against_the_frozen_assignment() {
    let (hand_in, assignment) = (sample("hand-in-1.txt"), sample("assignment-1.toml"));
    let row = "Student A,2-A,14,6,2,done,missed,corrected,missed,new,new,solved,answered,answered";
    for given in [assignment.clone(), output(&["link", &assignment])] {
        assert_eq!(lines(&[&hand_in, "--assignment", &given]), [HEADING, row]);
    }
    let mut mistakes = lines(&[&hand_in, "--assignment", &assignment, "--mistakes"]);
    assert_eq!(mistakes.remove(0), "lesson,mistake,students");
    mistakes.sort();
    assert_eq!(
        mistakes,
        ["circles,Added the sides,1", "circles,Touching is a hit,1", "circles,sum,1"]
    );
}

#[test]
fn the_frozen_class_keeps_its_marks_and_what_it_could_not_read() {
    let said = ugoki().args(["class", &sample("class-1.json")]).output().unwrap();
    let [table, problems] = [said.stdout, said.stderr].map(|each| String::from_utf8(each).unwrap());
    assert!(table.trim_end().ends_with("solved,A,10"), "{table}");
    for words in ["row 3 (Student B): The code was cut short", "“Jumps”", "c.txt"] {
        assert!(problems.contains(words), "{problems}");
    }
}

// Of its two tasks, one was missed and then solved at once with new numbers, and one took three tries.
#[test]
fn a_folder_of_released_progress_counts_as_it_stands_beside_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("progress-1.json"), folder.path().join("a.json")).unwrap();
    fs::write(folder.path().join("b.json"), r#"{"format":"ugoki-progress","ver"#).unwrap();
    let said = ugoki().args(["class", "--format", "json"]).arg(folder.path()).output().unwrap();
    assert!(said.status.success());
    assert!(String::from_utf8_lossy(&said.stderr).contains("b.json: It is damaged"));
    let row = json!({
        "name": "2年3組 14番", "class": "", "number": "", "tried": 2, "solved": 2,
        "jump/rising": "solved", "jump/landing": "corrected",
    });
    assert_eq!(serde_json::from_slice::<Value>(&said.stdout).unwrap(), json!([row]));
}

#[test]
fn with_no_hand_in_it_exits_2_and_says_why() {
    let hand_in = sample("hand-in-1.txt");
    for (args, words) in [
        (&["missing.txt"][..], "missing.txt"),
        (&[&sample("room.map")], "It holds no hand-in"),
        (&[&hand_in, "--assignment", &sample("page-1.md")], "not an assignment"),
        (&[], "Name the hand-ins"),
    ] {
        let message = error_message(&[&["class"], args].concat());
        assert!(message.contains(words), "{message}");
    }
}
