use crate::{
    base::{
        math::vec2,
        quantity::{Face, plain_text},
        style::typeface::text_width,
        text::{Lang, number},
    },
    learn::{
        glossary,
        practice::{AnswerError, Attempt, Form, Kind, Question, Template},
        study::Study,
    },
    lessons,
    model::figure::{Canvas, Drawing, Figure, Primitive},
    ui::state::quiz::Quiz,
};
use std::{collections::BTreeSet, sync::Arc};

fn templates() -> impl Iterator<Item = &'static Arc<Template>> {
    lessons::ALL
        .iter()
        .map(Study::of)
        .flat_map(|study| study.predictions.iter().chain(&study.tasks))
}

fn name(question: &Question) -> String {
    format!("{}/{} seed {}", question.template.lesson.info.id, question.template.id, question.seed)
}

/// Gives `answer` as a student would type it, to two places.
fn answered(question: Question, answer: &[f64]) -> (Option<String>, bool, Question) {
    let mut attempt = Attempt::new(question);
    attempt.entries = answer.iter().map(|part| number::show(*part, 2)).collect();
    attempt.check();
    // A mistake that gives the sliders' starting values is not marked until they have moved.
    let verdict = match attempt.unread {
        Some(AnswerError::SlidersUnmoved) => attempt.question.mark(answer),
        _ => attempt.marked.unwrap().1,
    };
    (verdict.mistake, attempt.record.solved, attempt.question)
}

#[test]
fn every_lesson_has_two_predictions_and_five_tasks_of_every_kind() {
    for lesson in lessons::ALL {
        let steps: BTreeSet<_> =
            Study::of(lesson).predictions.iter().map(|prediction| prediction.step).collect();
        assert!(steps.len() >= 2 && !steps.contains(&0), "{}", lesson.info.id);
        let forms: Vec<_> = Study::of(lesson).tasks.iter().map(|task| task.form).collect();
        assert!(forms.len() >= 5 && forms.iter().any(|form| form.is_placed()));
        assert!(
            [Form::Value, Form::Table, Form::Goal, Form::Code]
                .iter()
                .all(|form| forms.contains(form))
        );
    }
}

#[test]
fn over_200_seeds_each_starts_unsolved_its_solution_passes_and_each_mistake_is_named() {
    for template in templates().filter(|template| template.code.is_none()) {
        let (mut recognised, mut wordings) = (BTreeSet::new(), BTreeSet::new());
        for seed in 0..if template.kind == Kind::Task { 200 } else { 1 } {
            let untouched = Attempt::new(Question::new(Arc::clone(template), seed));
            let starts_right =
                untouched.answer().is_ok_and(|start| untouched.question.mark(&start).is_right());
            let (mut question, name) = (untouched.question, format!("{} {seed}", template.id));
            assert!(!starts_right, "{name} starts solved");

            // The lesson's own rule, run frame by frame, is the judge of the question's formula.
            let expected =
                if question.form() == Form::Goal { vec![1.0] } else { question.answer.clone() };
            let by_rule = question.by_the_rule().expect(&name);
            assert!(
                by_rule.len() == expected.len()
                    && by_rule.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-6),
                "{name}: {by_rule:?} {expected:?}"
            );

            let right = [(None, question.answer.clone())];
            for (mistake, answer) in question
                .mistakes
                .clone()
                .into_iter()
                .map(|(name, answer)| (Some(name), answer))
                .chain(right)
            {
                let (named, solved);
                (named, solved, question) = answered(question, &answer);
                assert_eq!((&named, solved), (&mistake, mistake.is_none()), "{name}");
                recognised.extend(mistake);
            }
            wordings.insert(format!(
                "{:?}",
                (
                    plain_text(&question.say("question", Lang::En)),
                    question.given(),
                    question.scene.edits
                )
            ));
        }
        let claimed: BTreeSet<_> = template.mistakes.iter().map(|(name, _)| name.clone()).collect();
        assert_eq!(recognised, claimed, "{}", template.id);
        assert!(
            template.kind != Kind::Task || wordings.len() >= 9,
            "{}: {}",
            template.id,
            wordings.len()
        );
    }
}

#[test]
fn every_text_of_a_question_and_a_term_fills_in_both_languages() {
    for (template, lang) in templates().flat_map(|template| Lang::ALL.map(|lang| (template, lang)))
    {
        let question = Question::new(Arc::clone(template), 1);
        let parts: &[&str] = match (template.kind, question.form()) {
            (Kind::Prediction, _) => &["question", "reason"],
            (_, Form::Goal) => &["question", "hint-1", "hint-2", "solution", "result"],
            _ => &["question", "hint-1", "hint-2", "solution"],
        };
        let own = parts.iter().map(|part| format!("{}.{part}", template.id));
        let mistakes = template.mistakes.iter().map(|(name, _)| format!("mistake-{name}.why"));
        for id in own
            .chain(mistakes)
            .chain(question.template.options.iter().map(|name| format!("option-{name}")))
        {
            let text = plain_text(&question.message(&id, &[("got", 1.0)], lang));
            assert!(!text.contains(['[', '{', '$', '`']) && !text.starts_with(&id), "{id}: {text}");
        }
    }
    let terms: BTreeSet<_> = glossary::terms().map(|term| &term.id).collect();
    assert_eq!(terms.len(), glossary::terms().count());
    for term in glossary::terms() {
        assert!(
            term.meaning(Lang::Ja).ends_with('。') && !term.scene().layers.is_empty(),
            "{}",
            term.id
        );
    }
}

fn drawing(quiz: &Quiz) -> Drawing {
    let hidden = if quiz.attempt.is_answer_hidden() {
        quiz.attempt.question.template.hide.clone()
    } else {
        Vec::new()
    };
    let values = quiz.session.timeline.frame().values(Lang::En).hiding(hidden);
    let mut figure = Figure::new(Canvas { size: vec2(620.0, 520.0), ..Canvas::default() });
    quiz.attempt
        .draw(&quiz.session.timeline.context(&values, &quiz.session.layers, Lang::En), &mut figure);
    figure.lower(&mut |text, font| text_width(text, Face::Bold, font.size))
}

fn labels(drawing: &Drawing) -> Vec<&str> {
    let texts = drawing.items.iter().filter_map(|item| match &item.primitive {
        Primitive::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn a_placed_answer_can_be_reached_by_dragging_and_a_wrong_one_is_drawn_beside_the_right_one() {
    for question in templates()
        .flat_map(|template| (0..12).map(move |seed| Question::new(Arc::clone(template), seed)))
    {
        let (name, answer, is_drawn) =
            (name(&question), question.answer.clone(), !question.template.marks.is_empty());
        let page = super::Session::new(question.template.lesson, 0, &[], None);
        let mut quiz = Quiz::new(Attempt::new(question), &page);
        let before = drawing(&quiz);
        assert!(
            !quiz.attempt.is_answer_hidden()
                || !labels(&before).iter().any(|text| ["Right answer", "HIT", "MISS"]
                    .iter()
                    .any(|word| text.contains(word))),
            "{name}"
        );
        if quiz.attempt.question.form().is_placed() {
            for (handle, goal) in before.handles.iter().zip(answer.chunks(2)) {
                let world = match (quiz.attempt.question.form(), handle.bind) {
                    (_, crate::model::figure::Bind::Angle(_, centre)) => {
                        centre + crate::base::math::Vec2::polar(100.0, goal[0].to_radians())
                    }
                    (Form::Level, _) => vec2(300.0, goal[0]),
                    _ => vec2(goal[0], goal[1]),
                };
                quiz.attempt
                    .place(&handle.edits(handle.camera.to_canvas(world), &quiz.dragged_params()));
            }
            assert!(
                quiz.attempt.question.mark(&quiz.attempt.answer().unwrap()).is_right(),
                "{name}"
            );
        }
        if is_drawn && quiz.attempt.question.template.options.is_empty() {
            quiz.attempt.entries = answer
                .iter()
                .zip([70.0, -35.0].iter().cycle())
                .map(|(part, off)| (part + off).to_string())
                .collect();
            quiz.attempt.check();
            assert!(labels(&drawing(&quiz)).contains(&"Right answer"), "{name}");
            // However wild, an answer can be drawn.
            quiz.attempt.entries.fill("-99999999999".to_owned());
            quiz.mark_with(Attempt::check);
            assert!(drawing(&quiz).items.len() < 5_000, "{name}");
        }
    }
}

#[test]
fn each_code_task_starts_unsolved_and_its_solution_passes() {
    for template in templates().filter(|template| template.code.is_some()) {
        let mut attempt = Attempt::new(Question::new(Arc::clone(template), 0));
        let task = template.code.as_ref().unwrap();
        attempt.check();
        assert!(!attempt.record.solved, "{}", template.id);
        assert_eq!(attempt.record.wrong, 0, "the code that was given is not the student's answer");
        attempt.entries[0] += "# mine\n";
        attempt.check();
        // Only code that runs can be a wrong answer.
        assert_eq!(attempt.record.wrong == 0, attempt.entries[0].contains('?'));
        attempt.entries = vec![template.lesson.info.rule.file("rule.py").to_owned()];
        attempt.check();
        assert_eq!(attempt.record.solved, task.uses.is_empty());
        attempt.entries = vec![task.solution.clone()];
        attempt.check();
        assert!(attempt.record.solved, "{}", template.id);
    }
}
