//! The highlight, which marks one quantity in the text, the figure, the formula and the plot.

use crate::base::quantity::Key;
use egui::Context;

/// The quantity that is highlighted in every panel at once. A quantity is known by its link key.
#[derive(Default)]
pub struct Highlight {
    current: Option<Key>,
    /// The quantity under the pointer. It is found while this frame is drawn, and highlighted in
    /// the next.
    hovered: Option<Key>,
    /// The quantity that a tap has pinned. It is highlighted whenever nothing is hovered.
    pinned: Option<Key>,
    /// The quantity that was tapped in this frame.
    tapped: Option<Key>,
    /// A term of the glossary that was tapped in this frame.
    pub tapped_term: Option<Key>,
}

impl Highlight {
    pub fn is_on(&self, link: Option<Key>) -> bool {
        link.is_some() && link == self.current
    }

    pub fn hover(&mut self, link: Key) {
        self.hovered = Some(link);
    }

    /// Call when the pointer is on a mention of `link`. Highlights it, and pins or unpins it on a
    /// tap.
    pub fn point(&mut self, ctx: &Context, link: Key) {
        self.hover(link);
        if ctx.input(|input| input.pointer.primary_clicked()) {
            self.pinned = (self.pinned != Some(link)).then_some(link);
            self.tapped = Some(link);
        }
    }

    pub fn take_tapped(&mut self) -> Option<Key> {
        self.tapped.take()
    }

    pub fn unpin(&mut self) {
        self.pinned = None;
    }

    /// Pins the next of `links`, or none after the last. This is how the keyboard highlights.
    pub fn pin_next(&mut self, links: &[Key]) {
        let pinned_index = links.iter().position(|link| Some(*link) == self.pinned);
        self.pinned = links.get(pinned_index.map_or(0, |index| index + 1)).copied();
    }

    pub fn end_frame(&mut self, ctx: &Context) {
        self.tapped = None;
        let current = self.hovered.take().or(self.pinned);
        if std::mem::replace(&mut self.current, current) != current {
            ctx.request_repaint();
        }
    }
}
