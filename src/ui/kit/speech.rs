//! What a screen reader says unasked: a new step, a verdict, a notice or a dialog.
//!
//! A panel takes a [`Passage`] before it draws some text, and afterwards has that text announced.
//! With no screen reader, none of this does any work.

use crate::share::link_code;
use egui::{
    Context, Event, FullOutput, Id, Plugin, RawInput, Ui,
    accesskit::{Live, Node, NodeId, Role},
};
use std::{collections::HashMap, fmt::Debug, hash::Hash};

/// A dialog may hold pages of text, which are better read with the screen reader's own keys.
const MAX_CHARS: usize = 1_500;

#[derive(Default)]
pub struct Speech {
    /// The text that has been drawn so far in this pass.
    drawn: Vec<String>,
    /// For each topic, the occasion on which it was last announced.
    before: HashMap<&'static str, Id>,
    /// The topics that this frame has drawn.
    shown: Vec<&'static str>,
    news: Vec<String>,
    /// What was last announced. It stays until the next key.
    announcement: String,
}

pub fn has_screen_reader(ui: &Ui) -> bool {
    ui.has_accesskit_node(ui.unique_id())
}

fn with_speech<T>(ui: &Ui, act: impl FnOnce(&mut Speech) -> T) -> Option<T> {
    has_screen_reader(ui).then(|| ui.with_plugin(act)).flatten()
}

pub fn note_drawn(ui: &Ui, text: &str) {
    // Nobody wants to hear a share code spelt out.
    if !text.contains(link_code::NAME) {
        with_speech(ui, |speech| speech.drawn.push(text.to_owned()));
    }
}

/// Announces `words` when the topic comes onto the screen, and whenever its `occasion` changes.
pub fn announce(
    ui: &Ui,
    topic: &'static str,
    occasion: impl Hash + Debug,
    words: impl FnOnce() -> String,
) {
    with_speech(ui, |speech| {
        speech.shown.push(topic);
        let occasion = Id::unique(occasion);
        if speech.before.insert(topic, occasion) != Some(occasion) {
            speech.news.extend(Some(words()).filter(|words| !words.is_empty()));
        }
    });
}

/// The text that is drawn from now on.
pub struct Passage(usize);

impl Passage {
    pub fn begin(ui: &Ui) -> Self {
        Self(with_speech(ui, |speech| speech.drawn.len()).unwrap_or_default())
    }

    /// Empty with no screen reader.
    pub fn text(&self, ui: &Ui) -> String {
        let join = |speech: &mut Speech| speech.drawn.get(self.0..).unwrap_or_default().join("\n");
        with_speech(ui, join).unwrap_or_default().chars().take(MAX_CHARS).collect()
    }

    pub fn announce(&self, ui: &Ui, topic: &'static str, occasion: impl Hash + Debug) {
        let text = self.text(ui);
        announce(ui, topic, occasion, || text);
    }
}

impl Plugin for Speech {
    fn debug_name(&self) -> &'static str {
        "speech"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if input.events.iter().any(|event| matches!(event, Event::Key { pressed: true, .. })) {
            self.announcement.clear();
        }
    }

    fn on_begin_pass(&mut self, _: &mut Ui) {
        self.drawn.clear();
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        let shown = std::mem::take(&mut self.shown);
        self.before.retain(|topic, _| shown.contains(topic));
        if !self.news.is_empty() {
            self.announcement = std::mem::take(&mut self.news).join("\n");
        }
        // Debian 12's Orca knows no live regions outside a browser, but reads out a new description of the focus.
        let root = tree.tree.as_ref().map(|info| info.root);
        let host = if cfg!(target_os = "linux") { Some(tree.focus) } else { root };
        let Some((_, host)) = tree.nodes.iter_mut().find(|(id, _)| Some(*id) == host) else {
            return;
        };
        if cfg!(not(target_os = "linux")) {
            let (id, mut live) =
                (NodeId(Id::unique("announcement").value()), Node::new(Role::Status));
            live.set_live(Live::Polite);
            live.set_label(self.announcement.clone());
            host.push_child(id);
            tree.nodes.push((id, live));
        } else if !self.announcement.is_empty() {
            host.set_description(self.announcement.clone());
        }
    }
}
