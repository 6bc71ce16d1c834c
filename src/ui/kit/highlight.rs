use crate::base::quantity::Key;
use egui::Context;

/// The quantity that is lit in every panel at once.
#[derive(Default)]
pub struct Highlight {
    lit: Option<Key>,
    /// Gathered while this frame is drawn, and lit in the next.
    hovered: Option<Key>,
    /// Tapped, and so lit until something else is.
    pinned: Option<Key>,
    /// Tapped in this frame.
    tapped: Option<Key>,
    /// A term of the glossary that was tapped in this frame.
    pub tapped_term: Option<Key>,
}

impl Highlight {
    pub fn is_on(&self, link: Option<Key>) -> bool {
        link.is_some() && link == self.lit
    }

    pub fn hover(&mut self, link: Key) {
        self.hovered = Some(link);
    }

    /// The pointer is on a mention of `link`; a tap pins or unpins it.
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

    /// Pins each of `links` in turn and then none, for those without a pointer.
    pub fn pin_next(&mut self, links: &[Key]) {
        let now = links.iter().position(|link| Some(*link) == self.pinned);
        self.pinned = links.get(now.map_or(0, |place| place + 1)).copied();
    }

    pub fn end_frame(&mut self, ctx: &Context) {
        self.tapped = None;
        let lit = self.hovered.take().or(self.pinned);
        if std::mem::replace(&mut self.lit, lit) != lit {
            ctx.request_repaint();
        }
    }
}
