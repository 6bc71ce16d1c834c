//! With the presenter's mask on, no panel shows what is masked.

use super::{every_step, name};
use crate::{
    base::{
        math::vec2,
        quantity::{Face, Key, MASK, Role, Value, Values, plain_text},
        style::typeface::text_width,
        text::{Lang, number},
    },
    lessons,
    model::{
        figure::{Canvas, Drawing, Figure, Item, Primitive},
        lesson::{Input, ViewContext},
    },
    ui::{
        action::LessonAction,
        lesson::presenter::{demonstration, mask::Mask},
        state::session::Session,
    },
};
use std::collections::{BTreeMap, BTreeSet};

fn drawing(context: &ViewContext) -> Drawing {
    let mut figure = Figure::new(Canvas { size: vec2(620.0, 520.0), ..Canvas::default() });
    context.draw(&mut figure);
    figure.lower(&mut |text, font| text_width(text, Face::Bold, font.size))
}

fn masked(mask: &mut Mask, session: &Session) -> Values {
    mask.cover(session.timeline.frame().values(Lang::En), session, true, Lang::En)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"._".contains(c)).filter(|word| !word.is_empty())
}

/// For each value of a flag or a phase, how many items of the figure have been seen in its colour.
type LitCounts = BTreeMap<Key, BTreeMap<String, BTreeSet<usize>>>;

/// What the shown frame gives away, with nothing revealed yet.
fn leaks(session: &Session, lit: &mut LitCounts) -> Vec<String> {
    let mut mask = Mask::default();
    mask.toggle();
    let values = masked(&mut mask, session);
    let context = session.timeline.context(&values, &session.layers, Lang::En);
    let drawing = drawing(&context);
    let all: Vec<_> = values.keys().into_iter().filter_map(|key| values.get(key)).collect();
    let is_given = |key| session.lesson.info.params.iter().any(|param| param.key() == key);
    let digits = |value: Value| match value {
        Value::Number(value) => Some(number::show(value.abs(), 2)),
        _ => None,
    };
    let given = all.iter().filter(|(quantity, _)| is_given(quantity.key));
    let given: BTreeSet<_> = given.filter_map(|(_, value)| digits(*value)).collect();
    let results: Vec<_> = all.iter().filter(|(quantity, _)| !is_given(quantity.key)).collect();

    let mut leaks = Vec::new();
    let mut texts: Vec<_> = context.formula().iter().map(|line| plain_text(line)).collect();
    for plot in session.lesson.info.plots.iter().map(|name| context.plot(name)) {
        texts.push(plain_text(&plot.legend(&values)));
        let drawn = plot
            .series
            .iter()
            .filter(|series| !series.lines.is_empty() || series.marker().is_some());
        let drawn = drawn.filter(|series| values.masks(&series.quantity));
        leaks.extend(drawn.map(|series| format!("the plot has {}", series.quantity.key)));
    }
    for item in &drawing.items {
        // The numbers of an axis are grey, and belong to no quantity.
        if let Primitive::Text { text, .. } = &item.primitive
            && (item.role != Role::Guide
                || item.link.is_some()
                || text.contains(char::is_alphabetic))
        {
            texts.push(text.clone());
        }
    }
    for (quantity, value) in &results {
        if !matches!(value, Value::Number(_) | Value::Word(MASK)) {
            let is_lit =
                |item: &&Item| item.link == Some(quantity.link) && item.role == quantity.role;
            let counts =
                lit.entry(quantity.key).or_default().entry(value.to_csv_field()).or_default();
            counts.insert(drawing.items.iter().filter(is_lit).count());
        }
    }
    for text in &texts {
        for word in words(text) {
            if ["true", "false", "HIT", "MISS"].contains(&word) {
                leaks.push(format!("{word} in {text:?}"));
            }
            // Single digits, the tilt's 40 and a second's 60 frames are constants of formulas, too.
            let is_telling =
                word.len() > 1 && !["40", "60"].contains(&word) && !given.contains(word);
            let shown = results.iter().find(|(_, value)| digits(*value).as_deref() == Some(word));
            if let Some((quantity, _)) = shown.filter(|_| is_telling) {
                leaks.push(format!("{} in {:?}", quantity.key, text.replace(word, "N")));
            }
        }
    }
    leaks
}

#[test]
fn no_step_shows_a_masked_value_as_it_opens_runs_or_is_dragged() {
    let mut found = BTreeSet::new();
    for mut session in every_step() {
        let mut lit = LitCounts::new();
        let mut look = |session: &Session| {
            found.extend(
                leaks(session, &mut lit).iter().map(|leak| format!("{}: {leak}", name(session))),
            );
        };
        look(&session);
        let opening = session.timeline.cursor();
        demonstration::play(&mut session);
        for frame in [1, 7, 19, 33, 70] {
            session.timeline.seek(opening + frame);
            look(&session);
        }
        session.timeline.seek(opening);
        let handles = super::with_context(&session, Lang::En, drawing).handles;
        let grid = (1..5)
            .map(|i| handles[0].camera.area.point(f64::from(i) * 0.19, 0.9 - f64::from(i) * 0.17));
        for to in handles.iter().map(|handle| handle.at + vec2(13.0, 9.0)).chain(grid) {
            let edits = handles[0].edits(to, session.timeline.frame().params());
            session.apply(LessonAction::Edit(edits), Input::default());
            look(&session);
        }
        for (key, counts) in lit {
            let is_telling =
                |one: &BTreeSet<_>| counts.values().any(|other| one.is_disjoint(other));
            if counts.values().any(is_telling) {
                found.insert(format!("{}: the colours tell {key}: {counts:?}", name(&session)));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_clicker_uncovers_every_step_to_the_last_value() {
    for session in every_step() {
        let mut mask = Mask::default();
        mask.toggle();
        let formula = |values: &Values| {
            session.timeline.context(values, &session.layers, Lang::En).formula().concat()
        };
        let presses = (0..40).position(|_| {
            masked(&mut mask, &session);
            !mask.reveal_next()
        });
        assert!(presses.is_some(), "{}", name(&session));
        let (revealed, plain) =
            (masked(&mut mask, &session), session.timeline.frame().values(Lang::En));
        assert_eq!(
            plain_text(&formula(&revealed)),
            plain_text(&formula(&plain)),
            "{}",
            name(&session)
        );
    }
}

#[test]
fn the_mask_covers_the_calls_of_edited_code_too() {
    let mut session = Session::new(&lessons::ALL[lessons::find("circles").unwrap()], 3, &[], None);
    let rule = &session.lesson.info.rule;
    session.timeline.set_code(Some(&rule.compile(rule.file("rule.py")).unwrap()));
    let mut mask = Mask::default();
    mask.toggle();
    for ending in ["(…) → ?", ") → False"] {
        let values = masked(&mut mask, &session);
        let formula = session.timeline.context(&values, &session.layers, Lang::En).formula();
        assert!(plain_text(&formula[1]).ends_with(ending), "{}", plain_text(&formula[1]));
        mask.reveal_next();
    }
}
