use super::*;
use crate::{
    learn::practice::Question,
    testing::{fuzz, pick},
};

/// The line numbers in the tests count from this text's first line.
const TASK: &str = r#"[[task]]
id = "gap"
step = "distance"
ask = "value"
numbers = [
    { pick = "r1 = 60 to 120 by 20" },
    { pick = "across, down = 3, 4 | 4, 3" },
    { let = "x2, y2 = 10 * across, 10 * down" },
    { need = "r1 != 80" },
]
scene.set = "x1=0 y1=0 r2={r1 / 2}"
hide = ["distance"]
answer = "sqrt(x2 ^ 2 + y2 ^ 2)"
within = 3
mistakes.sum = "x2 + y2"
mistakes.across = "x2"
marks = ["circle 0, 0, a"]

[[code.cases]]
each = { x2 = [420, 500], r1 = 100 }
"#;

fn read(source: &str) -> Result<Study, StudyError> {
    Study::read(source, &lessons::ALL[lessons::find("circles").unwrap()])
}

#[test]
fn a_question_is_read_from_any_text_and_outlives_it() {
    let task = read(&TASK.replace("gap", "mine")).unwrap().tasks.remove(0);
    for seed in 0..20 {
        let question = Question::new(Arc::clone(&task), seed);
        let set = |key| question.scene.edits.iter().find(|edit| edit.key() == key).unwrap().value();
        assert!([60.0, 100.0, 120.0].contains(&set("r1")) && set("r2") == set("r1") / 2.0);
        // Both triangles are 30, 40, 50.
        assert!(question.mark(&[52.5]).is_right() && !question.mark(&[53.5]).is_right());
        assert_eq!(question.mark(&[70.0]).mistake.as_deref(), Some("sum"));
    }
    let names: Vec<_> = task.mistakes.iter().map(|(name, _)| name).collect();
    assert_eq!(
        (task.id.as_str(), task.step, names),
        ("mine", 2, vec![&"sum".into(), &"across".into()])
    );
}

#[test]
fn each_slip_is_refused_with_its_line() {
    for (right, slip, line, words) in [
        ("within", "witin", 14, "unknown field `witin`"),
        ("within = 3", "within = \"3\"", 14, "invalid type"),
        ("step =", "step", 3, "expected `=`"),
        ("step = \"distance", "step = \"distanse", 3, "Did you mean distance?"),
        ("\"value\"", "\"valeu\"", 4, "unknown variant `valeu`"),
        ("\"value\"", "\"point\"", 1, "needs “start”"),
        ("{ need", "{ ned", 9, "unknown variant `ned`"),
        ("r1 != 80", "r1 > 500", 1, "No numbers"),
        ("by 20", "by 0", 1, "No numbers"),
        ("60 to 120", "-60 to -20", 1, "r1"),
        ("| 4, 3", "| 4", 7, "must be 2"),
        ("10 * down", "10 * dwon", 8, "Did you mean down?"),
        ("{r1 / 2}", "{r1 /}", 11, "cannot be read"),
        ("x1=0", "xx=0", 11, "xx"),
        ("scene.set", "scene.sett", 11, "Did you mean set?"),
        ("[\"distance", "[\"distanse", 12, "Did you mean distance?"),
        ("sqrt(", "root(", 13, "cannot be read"),
        ("sqrt(", "sqrt(-9999 + ", 1, "No numbers"),
        ("answer", "# answer", 1, "needs “answer”"),
        ("x2 + y2", "x2, y2", 15, "must be 1"),
        ("circle 0, 0, a", "circle 0, a", 17, "must be 3"),
        ("circle 0", "cirle 0", 17, "Did you mean circle?"),
        ("0, 0, a", "0, 0, b", 17, "“b”"),
        ("r1 = 100", "r1 = -1", 20, "r1"),
        ("each =", "draw = 5\neach =", 19, "needs “ranges”"),
        (
            "[[code.cases]]\neach = { x2 = [420, 500], r1 = 100 }",
            "[[code.mistake]]\nid = \"none\"\nstep = \"play\"\nsymptoms = []",
            20,
            "mistakes/none.py",
        ),
        (
            "[[code.cases]]\neach = { x2 = [420, 500], r1 = 100 }",
            "[[code.mistake]]\nid = \"corner\"\nstep = \"play\"\nsymptoms = [\"shake\"]",
            22,
            "shakes",
        ),
        (
            "[[code.cases]]\neach = { x2 = [420, 500], r1 = 100 }",
            "[[task]]\nid = \"gap\"\nstep = \"play\"\nask = \"code\"",
            20,
            "used twice",
        ),
        ("\"value\"", "\"value\"\nplay = \"1, 2\"", 5, "must be 1"),
    ] {
        let Err(error) = read(&TASK.replacen(right, slip, 1)) else { panic!("{slip} is taken") };
        let message = error.message(Lang::En);
        assert!(error.line == line && message.contains(words), "{slip}: {message}");
        assert!(error.message(Lang::Ja).starts_with(&format!("{line} 行目")));
    }
    let too_large = read(&" ".repeat(MAX_BYTES + 1)).err().unwrap();
    assert!(too_large.message(Lang::En).contains("1 MB"));
}

#[test]
fn fuzzed_questions_are_refused_with_a_line_or_can_be_asked() {
    const PIECES: [&str; 14] =
        ["", "0", "-1", "1e9", "(", ",", "\"", "\n", "{", "x", " / 0", "|", "a", "first(1)"];
    let make = |rng: &mut _| {
        let lesson = &lessons::ALL[pick(rng, &[0, 2, 3, 4])];
        let sections: Vec<_> = lesson.info.content.study.split("\n\n").collect();
        let mut words: Vec<_> = pick(rng, &sections).split(' ').collect();
        let index = pick(rng, &Vec::from_iter(0..words.len()));
        words[index] = pick(rng, &PIECES);
        (lesson, words.join(" "))
    };
    fuzz("questions", 1_000, make, |(lesson, source)| match Study::read(source, lesson) {
        Ok(study) => {
            for template in study.predictions.into_iter().chain(study.tasks) {
                let question = Question::new(template, 1);
                assert!(question.answer.iter().all(|part| part.is_finite()));
                question.playing_out();
            }
            true
        }
        Err(error) => {
            assert!((1..=source.lines().count() + 1).contains(&error.line));
            false
        }
    });
}
