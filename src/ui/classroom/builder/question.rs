//! The fields of a teacher's own question: its answer, its named mistakes and its help.

use super::preview::OpenScene;
use crate::{
    base::{
        quantity::{Face, Value},
        text::number,
    },
    classroom::{NamedMistake, TEXT, WrittenItem, WrittenQuestion},
    learn::{lab::Mistake, practice::Form, study::AnswerUnit},
    model::{page::Control, param::Param},
    python,
    ui::{
        classroom::parts::{button, field, heading, note},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Field, Flow, Icon, Row, one_line, tappable},
        },
    },
};
use egui::{TextEdit, Ui, vec2};

const MAX_TYPED: usize = 60;
/// The length of an option, and of a mistake's name.
const MAX_NAME: usize = 40;
const MAX_MISTAKES: usize = 6;

fn next_row(ui: &mut Ui) -> Row {
    Row { rest: ui.allocate_space(vec2(ui.available_width(), 38.0)).1, gap: 6.0 }
}

pub fn show(ui: &mut Ui, cx: &mut UiContext, written: &mut WrittenItem, scene: &mut OpenScene) {
    let form = written.question.ask;
    match form {
        Form::Choice => choices(ui, cx, &mut written.question),
        Form::Point => {
            heading(ui, cx, "right-point");
            note(ui, cx, "right-point.note");
            typed_answer(ui, cx, &mut written.question, "right-point");
        }
        Form::Goal => goal(ui, cx, written, scene),
        Form::Code => code(ui, cx, written, scene),
        _ => value(ui, cx, &mut written.question, scene),
    }
    let question = &mut written.question;
    if !matches!(form, Form::Goal | Form::Code) && !scene.labelled.is_empty() {
        shown_values(ui, cx, question, scene);
    }
    if !matches!(form, Form::Choice | Form::Code) {
        mistakes(ui, cx, question);
    }
    ui.add_space(6.0);
    field(ui, cx, "field-hint", &mut question.hint, 1, 500);
    field(ui, cx, "field-solution", &mut question.solution, 2, 1_000);
}

/// The typed answer, if `id` is not empty, and the tolerance.
fn typed_answer(ui: &mut Ui, cx: &UiContext, question: &mut WrittenQuestion, id: &str) {
    let mut row = next_row(ui);
    if !id.is_empty() {
        let (name, example) =
            (TEXT.text(cx.lang, id), TEXT.text(cx.lang, &format!("{id}.example")));
        Field::new(&name, 1, MAX_TYPED).hint(&example).put(
            ui,
            row.left(130.0),
            &mut question.answer,
        );
    }
    let name = TEXT.text(cx.lang, "within");
    let width = Button::new(&*name).width(ui) - 20.0;
    one_line(
        ui,
        "within-label",
        row.left(width),
        &name,
        font(Face::Regular, 15.0),
        cx.palette.guide,
    );
    Field::new(&name, 1, MAX_TYPED).hint("0").put(ui, row.left(70.0), &mut question.within);
}

/// A button for each readout that can be asked for. Returns the key of the one that was pressed.
fn readouts(
    ui: &mut Ui,
    cx: &UiContext,
    flow: &mut Flow,
    scene: &OpenScene,
    chosen: &str,
    is_goal: bool,
) -> Option<String> {
    let is_wanted =
        |value| matches!(value, Value::Number(_)) || is_goal && !matches!(value, Value::Word(_));
    let (values, mut pressed) = (scene.still.values(cx), None);
    for (quantity, _) in values.readouts().filter(|(_, value)| is_wanted(*value)) {
        let value = values.show(quantity.key).map(|span| span.text).unwrap_or_default();
        let meaning = scene.lesson.text(cx.lang, &format!("readout-{}", quantity.key));
        // The scene is a goal's start, so its values are not the ones to reach.
        let name = if is_goal {
            quantity.key.to_owned()
        } else {
            format!("{} = {}", quantity.symbol, value.trim())
        };
        let chip = Button::new(name).hint(meaning).selected(chosen == quantity.key);
        if flow.button(ui, &format!("readout-{}", quantity.key), chip, cx.palette) {
            pressed = Some(quantity.key.to_owned());
        }
    }
    pressed
}

fn value(ui: &mut Ui, cx: &mut UiContext, question: &mut WrittenQuestion, scene: &OpenScene) {
    heading(ui, cx, "right-value");
    let mut flow = Flow::new(34.0);
    if let Some(key) = readouts(ui, cx, &mut flow, scene, &question.agrees, false) {
        question.agrees = key;
    }
    if flow.button(
        ui,
        "typed",
        button(cx, "type-answer").selected(question.agrees.is_empty()),
        cx.palette,
    ) {
        question.agrees.clear();
    }
    if !question.agrees.is_empty() {
        return typed_answer(ui, cx, question, "");
    }
    typed_answer(ui, cx, question, "right-value");
    let mut flow = Flow::new(34.0);
    for (unit, id) in [
        (AnswerUnit::Pixels, "unit-pixels"),
        (AnswerUnit::Degrees, "unit-degrees"),
        (AnswerUnit::Radians, "unit-radians"),
        (AnswerUnit::Frames, "unit-frames"),
        (AnswerUnit::None, "no-unit"),
    ] {
        let name = if unit == AnswerUnit::None { TEXT.text(cx.lang, id) } else { cx.lang.text(id) };
        if flow.button(ui, id, Button::new(name).selected(question.unit == unit), cx.palette) {
            question.unit = unit;
        }
    }
}

/// Each option, whether it is the right one, and the name of its mistake if it is not.
fn choices(ui: &mut Ui, cx: &mut UiContext, question: &mut WrittenQuestion) {
    heading(ui, cx, "options");
    note(ui, cx, "options.note");
    let offered = question.offered();
    let (count, mut removed) = (offered.len(), None);
    for (number, index) in (1..).zip(offered) {
        let (mut row, place) = (next_row(ui), index.to_string());
        let named = |id: &str| TEXT.format(cx.lang, id, &[("number", &number.to_string())]);
        let is_right = question.answer == place;
        if Button::new(named("option.right"))
            .icon_only(if is_right { Icon::Tick } else { Icon::Minus })
            .selected(is_right)
            .put(ui, ("right", index), row.left(40.0), cx.palette)
            .clicked()
        {
            question.answer.clone_from(&place);
        }
        let remove =
            Button::new(named("option.remove")).icon_only(Icon::Close).quiet().enabled(count > 2);
        let last = row.right(34.0);
        let width = if is_right { row.rest.width() } else { row.rest.width() * 0.52 };
        Field::new(&named("option"), 1, MAX_NAME).put(
            ui,
            row.left(width),
            &mut question.options[index],
        );
        let mut name = question
            .mistakes
            .iter()
            .find(|each| each.answer == place)
            .map(|each| each.name.clone())
            .unwrap_or_default();
        let (own, hint) = (named("option.mistake"), TEXT.text(cx.lang, "mistake-name.example"));
        if !is_right
            && Field::new(&own, 1, MAX_NAME).hint(&hint).put(ui, row.rest, &mut name).changed()
        {
            question.mistakes.retain(|each| each.answer != place);
            question.mistakes.push(NamedMistake { name, answer: place });
        }
        removed = remove
            .put(ui, ("remove", index), last, cx.palette)
            .clicked()
            .then_some(index)
            .or(removed);
    }
    if let Some(index) = removed {
        question.remove_option(index);
    }
    if question.has_room_for_option()
        && button(cx, "options.add").icon(Icon::Plus).small().show(ui, cx.palette).clicked()
    {
        question.options.push(String::new());
    }
}

fn goal(ui: &mut Ui, cx: &mut UiContext, written: &mut WrittenItem, scene: &mut OpenScene) {
    heading(ui, cx, "goal-sliders");
    note(ui, cx, "goal-sliders.note");
    let is_slider = |control: &Control| matches!(control, Control::Param(Param::Number(_)));
    let typed = written
        .question
        .answer
        .split(',')
        .map(str::to_owned)
        .chain(std::iter::repeat(String::new()));
    let mut sliders: Vec<_> =
        scene.scene.controls.iter().copied().filter(is_slider).zip(typed).collect();
    let (before, values, mut flow) = (sliders.clone(), scene.still.values(cx), Flow::new(34.0));
    let start = |control: Control| {
        values
            .number(control.name())
            .map(|value| number::round(value, 2).to_string())
            .unwrap_or_default()
    };
    for control in Control::all(scene.lesson.info).filter(is_slider) {
        let (key, at) = (control.name(), sliders.iter().position(|(known, _)| *known == control));
        let switch = Button::switch(key, at.is_some())
            .hint(scene.lesson.text(cx.lang, &format!("param-{key}")));
        match (flow.button(ui, &format!("slider-{key}"), switch, cx.palette), at) {
            (true, Some(index)) => drop(sliders.remove(index)),
            (true, None) => sliders.push((control, start(control))),
            (false, _) => {}
        }
    }
    for (control, typed) in &mut sliders {
        let mut row = next_row(ui);
        let name = TEXT.format(
            cx.lang,
            "goal-value",
            &[("name", control.name()), ("start", &start(*control))],
        );
        let place = row.right(100.0);
        one_line(
            ui,
            ("goal", control.name()),
            row.rest,
            &name,
            font(Face::Regular, 15.0),
            cx.palette.ink,
        );
        Field::new(&name, 1, MAX_TYPED).hint("").put(ui, place, typed);
    }
    if sliders != before {
        written.question.answer = sliders
            .iter()
            .map(|(_, typed)| typed.replace([',', '、', '，'], ""))
            .collect::<Vec<_>>()
            .join(",");
        scene.scene.controls = sliders.into_iter().map(|(control, _)| control).collect();
        scene.scene.locked.clear();
        scene.write_to(written);
    }
    let question = &mut written.question;
    heading(ui, cx, "goal-measure");
    note(ui, cx, "goal-measure.note");
    if let Some(key) = readouts(ui, cx, &mut Flow::new(34.0), scene, &question.measure, true) {
        question.measure = key;
    }
    typed_answer(ui, cx, question, "");
}

fn code(ui: &mut Ui, cx: &mut UiContext, written: &mut WrittenItem, scene: &mut OpenScene) {
    heading(ui, cx, "given-code");
    note(ui, cx, "given-code.note");
    let edit =
        TextEdit::multiline(&mut scene.scene.code).id_salt("code").font(font(Face::Code, 13.0));
    let edit = edit.char_limit(python::MAX_BYTES / 4).margin(vec2(10.0, 6.0));
    let response = ui.add_sized([ui.available_width(), 0.0], tappable(edit));
    let mut is_changed = response.accessible_name(TEXT.text(cx.lang, "given-code")).changed();
    // These replace the code, so they are offered only until the teacher has typed in it.
    let rule = scene.lesson.info.rule.file("rule.py");
    let mut known = Mistake::all(scene.lesson).map(Mistake::source).chain([rule]);
    if known.any(|source| source.trim_end() == scene.scene.code.trim_end()) {
        note(ui, cx, "given-code.classic");
        let mut flow = Flow::new(34.0);
        for mistake in Mistake::all(scene.lesson) {
            let chip = Button::new(mistake.title(cx.lang))
                .selected(mistake.source().trim_end() == scene.scene.code.trim_end());
            if flow.button(ui, mistake.id(), chip, cx.palette) {
                (scene.scene.code, is_changed) = (mistake.source().to_owned(), true);
            }
        }
    }
    if is_changed {
        scene.write_to(written);
    }
}

fn shown_values(
    ui: &mut Ui,
    cx: &mut UiContext,
    question: &mut WrittenQuestion,
    scene: &OpenScene,
) {
    heading(ui, cx, "shown-values");
    note(ui, cx, "shown-values.note");
    let (values, mut flow) = (scene.still.values(cx), Flow::new(34.0));
    let asked = values.get(&question.agrees).map(|(quantity, _)| quantity.link);
    for quantity in scene.labelled.iter().filter(|quantity| Some(quantity.link) != asked) {
        let at = question.shown.iter().position(|key| key == quantity.link);
        match (
            flow.button(
                ui,
                &format!("shown-{}", quantity.link),
                Button::switch(quantity.symbol, at.is_some()),
                cx.palette,
            ),
            at,
        ) {
            (true, Some(index)) => drop(question.shown.remove(index)),
            (true, None) => question.shown.push(quantity.link.to_owned()),
            (false, _) => {}
        }
    }
}

fn mistakes(ui: &mut Ui, cx: &mut UiContext, question: &mut WrittenQuestion) {
    heading(ui, cx, "mistakes");
    note(ui, cx, "mistakes.note");
    let mut removed = None;
    for (index, NamedMistake { name, answer }) in question.mistakes.iter_mut().enumerate() {
        let mut row = next_row(ui);
        let named = |id: &str| TEXT.format(cx.lang, id, &[("number", &(index + 1).to_string())]);
        let last = row.right(34.0);
        Field::new(&named("mistake-answer"), 1, MAX_TYPED)
            .hint(&TEXT.text(cx.lang, "mistake-answer.example"))
            .put(ui, row.left(110.0), answer);
        Field::new(&named("mistake-name"), 1, MAX_NAME)
            .hint(&TEXT.text(cx.lang, "mistake-name.example"))
            .put(ui, row.rest, name);
        let remove = Button::new(named("mistake-name.remove")).icon_only(Icon::Close).quiet();
        removed = remove
            .put(ui, ("remove-mistake", index), last, cx.palette)
            .clicked()
            .then_some(index)
            .or(removed);
    }
    if let Some(index) = removed {
        question.mistakes.remove(index);
    }
    if question.mistakes.len() < MAX_MISTAKES
        && button(cx, "mistakes.add").icon(Icon::Plus).small().show(ui, cx.palette).clicked()
    {
        question.mistakes.push(NamedMistake::default());
    }
}
