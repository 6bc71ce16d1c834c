mod languages;
mod mutants;
mod probes;
mod program_game;
mod program_names;
mod program_studio;
mod program_windows;
mod programs;
mod rule_mutants;
mod runs;
mod symptoms;
mod verdicts;

use super::{Check, Draft, Finding, Mistake, Program};
use crate::{
    base::text::Lang,
    lessons,
    model::{
        lesson::LessonEntry,
        param::{Param, Params},
    },
};

fn lesson(id: &str) -> &'static LessonEntry {
    &lessons::ALL[lessons::find(id).unwrap()]
}

/// Every lesson under every setting of its switches.
fn variants() -> impl Iterator<Item = (&'static LessonEntry, Params)> {
    lessons::ALL.iter().flat_map(|lesson| {
        let switches = lesson
            .info
            .params
            .iter()
            .filter(|param| lesson.info.rule.switches.contains(&param.key()));
        let all = switches.fold(vec![Params::defaults(lesson.info.params)], |all, param| {
            let options =
                if let Param::Choice { names, .. } = param { *names } else { &["0", "3"] };
            let with = |params: &Params, option| {
                let mut params = params.clone();
                params.apply(params.parse(param.key(), option).unwrap());
                params
            };
            all.iter()
                .flat_map(|params| options.iter().map(|option| with(params, option)))
                .collect()
        });
        all.into_iter().map(move |params| (lesson, params))
    })
}

fn checked(lesson: &'static LessonEntry, source: &str) -> Finding {
    Check::new(lesson, &Params::defaults(lesson.info.params))
        .finish(&lesson.info.rule.compile(source).unwrap())
}

fn named(finding: Finding) -> Option<&'static str> {
    let Finding::Wrong(found) = finding else { panic!("{finding:?}") };
    found.mistake().map(Mistake::id)
}

#[test]
fn under_every_switch_the_listing_is_the_rust_rule_and_plays_the_same_run() {
    for (lesson, mut params) in variants() {
        let code = lesson.info.rule.compile(&lesson.info.rule.listing(&params)).unwrap();
        let finding = Check::new(lesson, &params).finish(&code);
        let Finding::Right(pass) = finding else { panic!("{params:?} {finding:?}") };
        assert!(pass.count >= 300 && pass.other_choices.is_empty(), "{params:?} {pass:?}");
        params.code = Some(code);
        let mut frame =
            lesson.start(&crate::model::lesson::Setup { params, map: None, warning: None });
        for number in 0..150 {
            let (input, drags) = (lesson.demo)(number);
            for (param, value) in &drags {
                frame.apply(frame.params().nearest(param, *value));
            }
            frame.step(input);
            assert!(
                frame.reference().is_some() && frame.differences(Lang::En).is_none(),
                "{:?}",
                frame.params()
            );
        }
    }
}

#[test]
fn every_mistake_fails_with_its_own_name_and_both_its_scenes_show_it() {
    for lesson in lessons::ALL {
        let folder = format!("{}/lessons/{}/mistakes", env!("CARGO_MANIFEST_DIR"), lesson.info.id);
        assert_eq!(std::fs::read_dir(folder).unwrap().count(), Mistake::all(lesson).count());
        for mistake in Mistake::all(lesson) {
            for source in mistake.spellings() {
                assert_eq!(named(checked(lesson, &source)), Some(mistake.id()), "{source}");
            }
            let own = mistake.scene();
            assert!(
                own.timeline(lesson, &own.setup(lesson, &[], None))
                    .frame()
                    .differences(Lang::En)
                    .is_some(),
                "{}",
                mistake.id()
            );

            let Finding::Wrong(found) = checked(lesson, mistake.source()) else { unreachable!() };
            let scene = crate::model::page::Scene { code: own.code, ..found.scene };
            let calls = scene.timeline(lesson, &scene.setup(lesson, &[], None)).frame().calls();
            assert!(calls.iter().any(|call| call.inputs == found.call.inputs), "{}", mistake.id());
            for lang in Lang::ALL {
                let texts =
                    [mistake.title(lang), mistake.say("seen", lang), mistake.say("cause", lang)];
                assert!(
                    texts.iter().all(|text| !text.contains(&format!("-{}", mistake.id()))),
                    "{texts:?}"
                );
            }
        }
    }
}

fn defining(id: &str, body: &str) -> (&'static LessonEntry, String) {
    let lesson = lesson(id);
    (
        lesson,
        format!(
            "from math import *\n{}\n    {}\n",
            lesson.info.rule.signature.heading(),
            body.replace('\n', "\n    ")
        ),
    )
}

#[test]
fn other_ways_to_write_a_rule_pass() {
    for (id, body) in [
        ("direction", "return atan2(target_y - y, target_x - x) % tau"),
        (
            "direction",
            "d = dist((x, y), (target_x, target_y))\nif d == 0: return 0\nreturn acos((target_x - x) / d) * (-1 if target_y < y else 1)",
        ),
        (
            "step",
            "dx, dy = target_x - x, target_y - y\nif max(abs(dx), abs(dy)) * 2 <= zone: return x, y\nk = speed / hypot(dx, dy)\nreturn x + dx * k, y + dy * k",
        ),
        ("circles", "return (x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2"),
        ("circles", "return not hypot(x1 - x2, y1 - y2) - r1 >= r2"),
        ("circles", "return ((x1 - x2) ** 2 + (y1 - y2) ** 2) ** 0.5 < r1 + r2"),
        ("boxes", "return not (px >= ex + ew or ex >= px + pw or py >= ey + eh or ey >= py + ph)"),
        ("boxes", "return -pw < px - ex < ew and abs(2 * py + ph - 2 * ey - eh) < ph + eh"),
        (
            "scroll",
            "o = (world - view) / 2 if world < view else max(0, min(player - view / 2, world - view))\nreturn o, player - o",
        ),
    ] {
        let (lesson, source) = defining(id, body);
        let finding = checked(lesson, &source);
        assert!(matches!(finding, Finding::Right(_)), "{body}: {finding:?}");
    }
}

#[test]
fn a_draft_runs_its_last_good_version_and_undo_brings_it_back_after_a_restore() {
    let (lesson, good) = defining("circles", "return x1 < x2");
    let mut draft = Draft::new(lesson, lesson.info.rule.file("rule.py"), Some(&good));
    for broken in ["return x1 =< x2", "x1 < x2", "while True: pass"] {
        draft.write(defining("circles", broken).1, false);
        assert!(draft.error.is_some() && draft.running.as_ref().unwrap().source == good);
    }
    let last = draft.text().to_owned();
    draft.restore();
    assert!(!draft.is_edited() && draft.error.is_none());
    draft.undo();
    assert_eq!(draft.text(), last);
}

#[test]
fn a_sketch_is_named_as_a_java_class_may_be() {
    for lesson in lessons::ALL {
        let name = Program::Processing.file_name(lesson);
        let class = name.strip_suffix(".pde").unwrap();
        assert!(class.chars().all(|c| c.is_ascii_lowercase() || c == '_'), "{name}");
    }
}
