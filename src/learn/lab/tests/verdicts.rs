//! Bugs, other conventions and arbitrary choices, each written as a person might write it.

use super::{checked, defining, lesson};
use crate::{
    base::text::Lang,
    learn::{
        lab::{Finding, variant::Variant},
        practice::{Attempt, Question},
        study::{Study, rewritten},
    },
    lessons,
    model::{lesson::meant, param::Params},
};
use std::sync::Arc;

/// A finding in a few words: its kind, and then the ids that it names.
fn summary(finding: &Finding) -> String {
    let mut words: Vec<String> = Vec::new();
    match finding {
        Finding::Right(pass) => {
            words.extend(["right"].iter().chain(&pass.other_choices).map(|&word| word.into()));
        }
        Finding::Broken(error) => panic!("{error:?}"),
        Finding::Wrong(found) => {
            words.push(if found.is_convention() { "convention" } else { "bug" }.into());
            if let Some(diagnosis) = &found.diagnosis {
                let mistake = diagnosis.mistake.filter(|_| !diagnosis.is_convention);
                words.extend(mistake.map(|mistake| mistake.id().into()));
                words.extend(diagnosis.input_order.iter().map(|order| order.join(",")));
                words.extend(diagnosis.conventions.iter().map(|&id| id.into()));
                words.extend(diagnosis.switches.iter().map(ToString::to_string));
            } else {
                words.extend(found.extent.situation.map(|id| format!("only {id}")));
                words.extend(found.extent.result.map(|key| format!("in {key}")));
            }
        }
    }
    words.join(" ")
}

/// Each row is a lesson, the body of its function, and the summary of the verdict.
fn assert_verdicts(rows: &[(&str, &str, &str)]) {
    let differs = |(id, body, expected): &(&str, &str, &str)| {
        let (lesson, source) = defining(id, body);
        let found = summary(&checked(lesson, &source));
        (found != *expected).then(|| format!("{source}is {found:?}, not {expected:?}"))
    };
    let wrong: Vec<_> = rows.iter().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

const MODULO: &str =
    "t = (bearing - heading + 180) % 360 - 180\nreturn t, min(rate, max(-rate, t))";

#[test]
fn a_difference_only_where_the_lesson_chose_arbitrarily_passes_with_a_remark() {
    assert_verdicts(&[
        (
            "boxes",
            "return max(px, ex) < min(px + pw, ex + ew) and max(py, ey) < min(py + ph, ey + eh)",
            "right no-size",
        ),
        ("turning", MODULO, "right behind"),
        ("direction", "return pi + atan2(y - target_y, x - target_x)", "right on-target"),
        ("pixels", "return min(alpha1, alpha2) > threshold", "right at-threshold"),
        (
            "game",
            "return 'miss' if not hit else 'hurt' if phase != 'down' or feet > enemy_y else 'stomp'",
            "right level",
        ),
        (
            "step",
            "if max(abs(target_x - x), abs(target_y - y)) < zone / 2: return x, y\nreturn x + speed * cos(theta), y + speed * sin(theta)",
            "right zone-edge",
        ),
        (
            "scroll",
            "o = (world - view) // 2 if world < view else max(0, min(player - view // 2, world - view))\nreturn o, player - o",
            "right half-pixel",
        ),
        (
            "circle-box",
            "if bx < cx < bx + bw and by < cy < by + bh: return True\nreturn hypot(max(bx - cx, 0, cx - bx - bw), max(by - cy, 0, cy - by - bh)) < r",
            "right no-size",
        ),
    ]);
}

#[test]
fn not_every_answer_will_do_where_the_lesson_chose_arbitrarily() {
    assert_verdicts(&[
        (
            "turning",
            &format!("if abs(bearing - heading) == 180: return 0, 0\n{MODULO}"),
            "bug only behind",
        ),
        (
            "direction",
            "d = hypot(target_x - x, target_y - y)\nreturn atan2((target_y - y) / d, (target_x - x) / d)",
            "bug only on-target",
        ),
    ]);
}

#[test]
fn the_rule_under_another_switch_is_told_so() {
    assert_verdicts(&[
        (
            "step",
            "if dist((x, y), (target_x, target_y)) <= speed: return target_x, target_y\nreturn x + speed * cos(theta), y + speed * sin(theta)",
            "convention snap arrive=snap",
        ),
        (
            "gravity",
            "return height + speed * dt - gravity * dt * dt / 2, speed - gravity * dt",
            "convention exact method=exact",
        ),
        (
            "camera",
            "t = player + facing * ahead\nreturn camera + (min(max(camera, t - zone), t + zone) - camera) * smooth",
            "convention per-frame timed=off",
        ),
        (
            "walls",
            "if bx - size < x + vx < bx + bw and by - size < y + vy < by + bh: return x, y\nreturn x + vx, y + vy",
            "convention stop method=stop",
        ),
        ("circles", "return hypot(x2 - x1, y2 - y1) <= r1 + r2", "convention touching compare=le"),
        // These switches are there to show a bug.
        ("circles", "return hypot(x2 - x1, y2 - y1) > r1 + r2", "bug compare=gt"),
        ("boxes", "return -pw < px - ex < ew", "bug one-axis axes=x"),
        ("boxes", "return -ph < py - ey < eh", "bug axes=y"),
    ]);
}

#[test]
fn other_conventions_are_named_alone_and_together() {
    assert_verdicts(&[
        ("direction", "return atan2(-(target_y - y), target_x - x)", "convention y-up"),
        ("direction", "return degrees(atan2(target_y - y, target_x - x))", "convention degrees"),
        (
            "direction",
            "return degrees(atan2(y - target_y, target_x - x)) % 360",
            "convention y-up degrees",
        ),
        (
            "direction",
            "return 180 / pi * -atan2(target_y - y, target_x - x) - 90",
            "convention from-up y-up degrees",
        ),
        (
            "circle-box",
            "return hypot(max(bx - cx, 0, cx - bx - bw), max(by - cy, 0, cy - by - bh)) <= r",
            "convention touching",
        ),
        (
            "boxes",
            "return abs(px - ex) * 2 <= pw + ew and abs(py - ey) * 2 <= ph + eh",
            "convention centres touching touching=hit",
        ),
        ("gravity", "speed -= gravity\nreturn height + speed, speed", "convention per-frame"),
        (
            "gravity",
            "return height + speed, speed + gravity",
            "convention old-speed y-down per-frame",
        ),
        (
            "step",
            "if max(abs(target_x - x), abs(target_y - y)) <= zone / 2: return x, y\nreturn x + speed * cos(theta), y - speed * sin(theta)",
            "convention y-up",
        ),
        (
            "scroll",
            "o = max(0, min(player - view / 2, world - view))\nreturn o, player - o",
            "convention plain-clamp",
        ),
        (
            "turning",
            "t = atan2(sin(bearing - heading), cos(bearing - heading))\nreturn t, min(rate, max(-rate, t))",
            "convention radians",
        ),
    ]);
}

#[test]
fn another_order_of_the_inputs_is_known_by_their_names_or_by_behaviour() {
    for (inputs, body, expected) in [
        (
            "x1, y1, x2, y2, r1, r2",
            "(x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2",
            "convention x1,y1,x2,y2,r1,r2",
        ),
        (
            "r2, r1, x1, y1, x2, y2",
            "(x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2",
            "convention r2,r1,x1,y1,x2,y2",
        ),
        (
            "a, b, c, d, r, s",
            "(a - c) ** 2 + (b - d) ** 2 <= (r + s) ** 2",
            "convention x1,y1,x2,y2,r1,r2 touching compare=le",
        ),
        ("x2, y2, r2, x1, y1, r1", "(x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2", "right"),
    ] {
        let source = format!("def hit({inputs}):\n    return {body}\n");
        assert_eq!(summary(&checked(lesson("circles"), &source)), expected, "{source}");
    }
}

#[test]
fn a_bug_is_named_only_if_the_name_is_true_and_is_otherwise_placed() {
    assert_verdicts(&[
        ("direction", "return atan2(y - target_y, x - target_x)", "bug reversed"),
        ("direction", "return atan2(target_y - y, x - target_x)", "bug mirrored"),
        ("direction", "return atan((target_y - y) / (target_x - x))", "bug atan"),
        (
            "circles",
            "return (x2 - x1) ** 2 + (y2 - y1) ** 2 < r1 ** 2 + r2 ** 2",
            "bug each-squared",
        ),
        ("circles", "return dist((x1, y1), (x2, y2)) <= r1", "bug one-radius touching compare=le"),
        (
            "boxes",
            "across = ex <= px <= ex + ew or ex <= px + pw <= ex + ew\nreturn across and (ey <= py <= ey + eh or ey <= py + ph <= ey + eh)",
            "bug corners touching touching=hit",
        ),
        (
            "step",
            "if max(abs(target_x - x), abs(target_y - y)) <= zone / 2: return x, y\nreturn x + int(speed * cos(theta)), y + int(speed * sin(theta))",
            "bug integers",
        ),
        (
            "sweep",
            "hit = -w < x + vx - bx < bw and -h < y + vy - by < bh\nreturn hit, 0 if hit else 1",
            "bug end-only",
        ),
        ("circles", "return int(hypot(x2 - x1, y2 - y1)) < r1 + r2", "bug only almost"),
        ("circles", "return abs(x1 - x2) + abs(y1 - y2) < r1 + r2", "bug only should-hit"),
        ("circles", "return True", "bug only should-miss"),
        (
            "boxes",
            "return px < ex + ew and ex < px + pw and py < ey + eh and ey <= py + ph",
            "bug only touching",
        ),
        ("boxes", "return px < ex + ew and ex < px + pw and py < ey + ew and ey < py + ph", "bug"),
        (
            "gravity",
            "speed -= gravity * dt\nreturn height + speed, speed",
            "bug only other-rate in height",
        ),
    ]);
}

#[test]
fn the_counterexample_shows_the_mistake_and_not_the_convention_beside_it() {
    let (lesson, source) =
        defining("direction", "return degrees(atan((target_y - y) / (target_x - x)))");
    let Finding::Wrong(found) = checked(lesson, &source) else { panic!() };
    // Degrees differ everywhere, but atan goes wrong only with the target on the left.
    assert!(found.sentence(Lang::En).starts_with("`direction(250, 250, 100, 350)`"), "{found:?}");
}

fn attempt(id: &str, task: &str, source: &str) -> Attempt {
    let template = Study::of(lesson(id)).tasks.iter().find(|each| each.id == task).unwrap();
    let mut attempt = Attempt::new(Question::new(Arc::clone(template), 0));
    attempt.entries = vec![source.to_owned()];
    attempt.check();
    attempt
}

#[test]
fn only_a_task_that_states_the_choice_insists_on_it() {
    let (_, source) = defining("turning", MODULO);
    assert!(attempt("turning", "code-blank", &source).record.solved);
    let whole = attempt("turning", "code-whole", &source);
    let Some(Finding::Wrong(found)) = whole.finding() else { panic!("{:?}", whole.finding()) };
    assert!(!whole.record.solved);
    assert_eq!(
        found.explanation(Lang::En, |_| String::new()),
        "In the cases tried, it goes wrong only when the target is exactly behind. This task says what must happen there."
    );
}

#[test]
fn neither_a_convention_nor_meaning_it_passes_a_task() {
    let (_, touching) = defining("circles", "return hypot(x2 - x1, y2 - y1) <= r1 + r2");
    for source in [meant::with_marker(&touching, Lang::En), touching] {
        let record = attempt("circles", "code-whole", &source).record;
        assert!(!record.solved && record.mistakes.contains("touching"));
    }
}

#[test]
fn every_variant_compiles_and_each_spelling_of_a_convention_gets_its_name() {
    for lesson in lessons::ALL {
        let (rule, defaults) = (lesson.info.rule, Params::defaults(lesson.info.params));
        // A mistake may use a variable that a switch takes out.
        let compiles = |variant: &Variant| variant.code().is_some() || variant.mistake.is_some();
        assert!(Variant::all(lesson, &defaults).iter().all(compiles), "{lesson:?}");
        for convention in &Study::of(lesson).code.conventions {
            let switched = convention.switch.map(|edit| lesson.setup(&[edit], &[], None).params);
            let spellings =
                convention.like.iter().map(|like| rewritten(rule.file("rule.py"), like));
            for source in spellings.chain(switched.map(|params| Some(rule.listing(&params)))) {
                let source = source.unwrap_or_else(|| panic!("{convention:?} does not apply"));
                let switch = convention.switch.map(|edit| format!(" {edit}")).unwrap_or_default();
                let expected = format!("convention {}{switch}", convention.id);
                assert_eq!(summary(&checked(lesson, &source)), expected, "{source}");
            }
        }
    }
}

#[test]
fn every_convention_and_situation_has_its_words() {
    for lesson in lessons::ALL {
        let (sheet, words) = (&Study::of(lesson).code, &lesson.info.content.study_words);
        assert!(!sheet.conventions.is_empty() && !sheet.situations.is_empty(), "{lesson:?}");
        let conventions = sheet.conventions.iter().map(|each| format!("convention-{}", each.id));
        let situations = sheet.situations.iter().map(|each| format!("situation-{}", each.id));
        for id in conventions.chain(situations) {
            assert!(words.has(&id), "{lesson:?} {id}");
        }
    }
}
