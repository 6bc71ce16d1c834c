//! Every classic mistake can be found from a symptom, with lines in each language.

use crate::{
    base::text::Lang,
    learn::{
        lab::{ExcerptLine, Excerpts, Mistake},
        study::Symptom,
    },
    lessons,
    python::Notation,
};

fn find(lesson: &str, id: &str) -> Mistake {
    Mistake::all(&lessons::ALL[lessons::find(lesson).unwrap()])
        .find(|mistake| mistake.id() == id)
        .unwrap()
}

/// The wrong lines and the right ones, with a star before each that differs.
fn shown(mistake: Mistake, notation: Notation) -> [String; 2] {
    let Excerpts { wrong, right } = mistake.excerpts(notation).unwrap();
    let line = |line: &ExcerptLine| format!("{}{}", if line.differs { "*" } else { "" }, line.text);
    [wrong, right].map(|lines| lines.iter().map(line).collect::<Vec<_>>().join("\n"))
}

#[test]
fn every_mistake_has_a_symptom_words_and_short_lines_that_differ() {
    let causes = Symptom::NAMES.map(|name| Mistake::causing(Symptom(name)));
    assert!(causes.iter().all(|causes| causes.len() >= 3));
    for mistake in lessons::ALL.iter().flat_map(Mistake::all) {
        assert!(causes.iter().any(|causes| causes.contains(&mistake)), "{mistake:?}");
        for lang in Lang::ALL {
            assert!(mistake.say("sign", lang).len() > 20 && mistake.say("remedy", lang).len() > 40);
        }
        for notation in [Notation::Python, Notation::JavaScript, Notation::Processing] {
            let [wrong, right] = shown(mistake, notation);
            println!("== {} {notation:?}\n{wrong}\n--\n{right}", mistake.id());
            let is_short = |lines: &String| (1..=14).contains(&lines.lines().count());
            assert!(
                wrong != right && is_short(&wrong) && is_short(&right),
                "{mistake:?}\n{wrong}\n{right}"
            );
        }
    }
}

#[test]
fn the_likeliest_cause_comes_first() {
    for (symptom, lesson, id) in [
        ("shakes", "step", "no-arrival"),
        ("wrong-way", "direction", "swapped"),
        ("through-walls", "jump", "floor"),
    ] {
        assert_eq!(Mistake::causing(Symptom(symptom))[0], find(lesson, id));
    }
    assert_eq!(Mistake::causing(Symptom("through-walls"))[1], find("sweep", "end-only"));
}

#[test]
fn a_changed_line_stands_alone_and_a_missing_one_is_shown_in_its_place() {
    assert_eq!(
        shown(find("direction", "swapped"), Notation::Processing),
        ["*float theta = atan2(dx, dy);", "*float theta = atan2(dy, dx);"]
    );
    assert_eq!(
        shown(find("turning", "one-side"), Notation::Python),
        [
            "    turn -= 360\nchange = max(-rate, min(turn, rate))",
            "    turn -= 360\n*if turn <= -180:\n*    turn += 360\nchange = max(-rate, min(turn, rate))"
        ]
    );
    assert_eq!(shown(find("step", "integers"), Notation::Python)[0], "*rect.x += vx");
}
