//! What the canvas shows, as data for the page's own elements. `web/mirror.js` reads it.

use crate::{
    base::{
        quantity::{Quantity, Value, plain_text},
        text::Lang,
    },
    share::export::html,
    ui::lesson::screen::LessonScreen,
};
use egui::accesskit::{Node, NodeId, Role, Toggled, TreeUpdate};
use rustc_hash::FxHashMap;
use serde_json::{Map, Value as Json, json};

/// The open step's text, caption and values. A question's words come with the controls instead,
/// and what it hides is left out.
pub fn lesson(screen: &mut LessonScreen, lang: Lang) -> Json {
    let (is_open, title) = (
        !screen.is_answer_hidden() && screen.practice.has_figure(),
        screen.practice.quiz().map(|quiz| quiz.attempt.question.template.title(lang)),
    );
    let session = &*screen.shown_session();
    let (timeline, step) = (&session.timeline, &session.steps(lang)[session.step]);
    let values = timeline.frame().values(lang);
    let caption = plain_text(&timeline.context(&values, &session.layers, lang).caption());
    let readout =
        |(quantity, value): (&Quantity, Value)| (quantity.key.to_owned(), value.to_json());
    let readouts = values.readouts().filter(|_| is_open).map(readout);
    let readouts: Map<_, _> =
        [("frame".to_owned(), timeline.cursor().into())].into_iter().chain(readouts).collect();
    json!({
        "id": session.lesson.info.id,
        "anchor": session.lesson.info.oldest_step_id(session.step).to_string(),
        "topic": session.lesson.text(lang, "topic"),
        "html": if title.is_none() { html::step_text(step, &values, lang) } else { String::new() },
        "title": title.unwrap_or(step.title.as_str().into()),
        "caption": if is_open { caption } else { lang.text("veiled-caption").into_owned() },
        "isMoving": timeline.is_running(),
        "readouts": readouts,
    })
}

/// The controls and labels, in the order that they were drawn.
pub fn controls(tree: &TreeUpdate, zoom: f32) -> Json {
    let nodes: FxHashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut controls = Vec::new();
    let mut waiting: Vec<NodeId> = tree.tree.iter().map(|info| info.root).collect();
    while let Some(id) = waiting.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        waiting.extend(node.children().iter().rev());
        controls.extend(control(id, node, id == tree.focus, zoom.into()));
    }
    controls.into()
}

pub fn announcement(tree: &TreeUpdate) -> Option<&str> {
    tree.nodes.iter().find(|(_, node)| node.live().is_some())?.1.label()
}

fn control(id: NodeId, node: &Node, has_focus: bool, zoom: f64) -> Option<Json> {
    let kind = match node.role() {
        Role::Button | Role::Tab => "button",
        Role::Slider => "slider",
        Role::TextInput | Role::MultilineTextInput => "field",
        Role::Label => "label",
        Role::Canvas | Role::Figure | Role::GraphicsSymbol => "image",
        Role::Region => "region",
        _ => return None,
    };
    let bounds = node.bounds()?;
    Some(json!({
        "id": id.0.to_string(),
        "kind": kind,
        "name": node.label().or(node.value())?,
        "detail": has_focus.then(|| node.description().or(node.value())).flatten(),
        "box": ([bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|length| length * zoom)),
        "hasFocus": has_focus,
        "isDisabled": node.is_disabled(),
        "isPressed": node.toggled().map(|toggled| toggled == Toggled::True),
        "range": [node.min_numeric_value(), node.max_numeric_value(), node.numeric_value_step(), node.numeric_value()],
    }))
}
