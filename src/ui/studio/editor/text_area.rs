//! One file's text on the screen: scrolling, the focus, and what the system is told about it.

use super::{
    EditedFile, Mark,
    grid::Grid,
    keys::Preedit,
    mark::MarkBox,
    numbers,
    paint::{self, Page},
    pointer, text_id,
};
use crate::{
    base::quantity::Role,
    python::{Span, indent_of},
    studio::editing::{Command, Document, Selection, columns},
    ui::kit::{context::UiContext, number_drag::NumberDrag, touch, widgets},
};
use egui::{
    Color32, EventFilter, IMEPurpose, Rect, Response, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
    emath::TSTransform,
    output::IMEOutput,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
    text_selection::accesskit_text::update_accesskit_for_text_widget,
    vec2,
};

/// What to scroll into view.
#[derive(Clone, Copy, PartialEq)]
pub enum Reveal {
    /// The cursor, by as little as will do.
    Cursor,
    /// The selection, with the lines around it.
    Found,
    Mark,
    /// This line, counted from 0, with the lines around it.
    Line(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tap {
    OnText,
    PastLine,
}

/// A file that is open in the editor.
pub struct TextArea {
    pub document: Document,
    pub preedit: Preedit,
    pub reveal: Option<Reveal>,
    /// Whether the editor has a use for Escape, which otherwise gives up the focus.
    pub keeps_escape: bool,
    /// Where a tap has just put the cursor.
    pub tap: Option<Tap>,
    pub is_projected: bool,
    mark: Option<Mark>,
    is_box_closed: bool,
    number_drag: Option<NumberDrag>,
    /// The part of the scrolling content that was in view in the last frame.
    view: Rect,
    line_height: f32,
    /// The editor's own height in the last frame.
    height: f32,
    /// The size and the scroll offset at which the mark was last brought into view.
    mark_view: Option<(Vec2, Vec2)>,
}

impl TextArea {
    pub fn new(text: &str, max_bytes: usize) -> Self {
        Self {
            document: Document::new(text, max_bytes),
            preedit: Preedit::default(),
            reveal: None,
            keeps_escape: false,
            tap: None,
            is_projected: false,
            mark: None,
            is_box_closed: false,
            number_drag: None,
            view: Rect::ZERO,
            height: 0.0,
            line_height: 1.0,
            mark_view: None,
        }
    }

    pub fn set_mark(&mut self, mark: Option<&Mark>) {
        if self.mark.as_ref() == mark {
            return;
        }
        let text = self.document.text();
        self.document.marked = mark.map(|mark| match mark {
            Mark::Error(explanation) => {
                let at = &explanation.error.at;
                text.floor_char_boundary(at.start)..text.floor_char_boundary(at.end.max(at.start))
            }
            Mark::Running { line } => self.document.line_span(line.saturating_sub(1)),
        });
        // A loop's mark moves all the time, and must not drag the view along with it.
        let is_still_running =
            matches!((&self.mark, mark), (Some(Mark::Running { .. }), Some(Mark::Running { .. })));
        if mark.is_some() && !is_still_running {
            self.reveal = Some(Reveal::Mark);
        }
        (self.mark, self.is_box_closed) = (mark.cloned(), false);
    }

    /// Puts the cursor on a line, counted from 0, or on the mark if that is what the line was given for.
    pub fn go_to(&mut self, line: usize) {
        let start = self.document.line_span(line).start + indent_of(self.document.line(line)).len();
        let mark = self
            .document
            .marked
            .as_ref()
            .map(|marked| marked.start)
            .filter(|start| self.document.line_of(*start) == line);
        self.document.select(Selection::at(mark.unwrap_or(start)));
        self.is_box_closed &= mark.is_none();
        self.reveal = Some(if mark.is_some() { Reveal::Mark } else { Reveal::Found });
    }

    /// Keeps what was being composed when something interrupts the input method.
    pub fn finish_composing(&mut self) {
        if !self.preedit.is_empty() {
            self.document.apply(&Command::Insert(std::mem::take(&mut self.preedit).text));
        }
    }

    pub fn page_lines(&self) -> isize {
        ((self.view.height() / self.line_height) as isize - 2).max(1)
    }

    /// Shows the text in `rect`, with `matches` marked. Returns the cursor's place if it is in view.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        rect: Rect,
        file: &EditedFile,
        matches: &[Span],
    ) -> Option<Rect> {
        let ui = &mut widgets::region(ui, "text", rect);
        ui.shrink_clip_rect(rect);
        let mut grid = Grid::new(ui, &self.document, rect.width(), self.is_projected);
        let size = rect.size() - Vec2::splat(ui.spacing().scroll.allocated_width());
        let mark_box = match &self.mark {
            Some(Mark::Error(explanation)) if !self.is_box_closed => {
                Some(MarkBox::new(ui, cx, explanation, size.x - grid.gutter))
            }
            _ => None,
        };
        let marked_line =
            self.document.marked.as_ref().map(|marked| self.document.line_of(marked.start));
        grid.gap = marked_line.zip(mark_box.as_ref().map(MarkBox::height));

        // A long source would leave too little to take hold of, and this bar is never short.
        ui.spacing_mut().scroll.handle_min_length = 24.0;
        let mut scroll = ScrollArea::both()
            .id_salt(file.path)
            .auto_shrink(false)
            .content_margin(0)
            .animated(false);
        // egui still has the offset of the last program's file of this name.
        if self.view == Rect::ZERO {
            scroll = scroll.scroll_offset(Vec2::ZERO);
        }
        // The screen is often laid out anew just after a run fails, which must not hide the mark.
        self.mark_view.take_if(|(_, offset)| (offset.y - self.view.top()).abs() > 1.0);
        let is_resized = self.mark_view.is_some_and(|(old, _)| old != size);
        let is_idle = !ui.memory(|memory| memory.has_focus(text_id()));
        // An on-screen keyboard takes its room from the editor after the cursor has been placed.
        let has_shrunk = size.y < std::mem::replace(&mut self.height, size.y);
        if let Some(reveal) = self
            .reveal
            .take()
            .or((has_shrunk && !is_idle).then_some(Reveal::Cursor))
            .or((is_resized && is_idle && marked_line.is_some()).then_some(Reveal::Mark))
        {
            let offset = self.offset_to_reveal(reveal, &grid, size);
            self.mark_view = (reveal == Reveal::Mark).then_some((size, offset));
            scroll = scroll.scroll_offset(offset);
        }
        let output = scroll.show_viewport(ui, |ui, view| {
            (self.view, self.line_height, grid.origin) = (view, grid.cell.y, ui.max_rect().min);
            let mut size = grid.content_size(&self.document);
            size.x += columns::after(&self.preedit.text) as f32 * grid.cell.x;
            ui.set_min_size(size);
            let visible = view.translate(grid.origin.to_vec2());
            let response = self.interact(ui, cx, &grid, visible);
            let has_focus = response.has_focus();
            let mark = self
                .mark
                .as_ref()
                .map(|mark| if matches!(mark, Mark::Error(_)) { Role::Hit } else { Role::Hero });
            let page = Page {
                document: &self.document,
                grid: &grid,
                visible,
                preedit: &self.preedit,
                matches,
                mark,
                has_focus,
            };
            file.notes.paint_line(ui, cx.palette, &grid, visible);
            let cursor = paint::page(ui, cx.palette, &page);
            file.notes.paint_values(ui, cx.palette, (&grid, &self.document), visible);
            if has_focus
                && touch::is_in_use(ui)
                && pointer::drag_handles(ui, cx.palette, &grid, &mut self.document)
            {
                self.reveal = Some(Reveal::Cursor);
            }
            if let (Some(mark_box), Some(line)) = (&mark_box, marked_line) {
                let corner =
                    egui::pos2(visible.left() + grid.gutter - 4.0, grid.top(line) + grid.cell.y);
                self.is_box_closed = mark_box.show(ui, cx, corner);
            }
            if has_focus {
                let cursor_rect =
                    Rect::from_center_size(visible.clamp(cursor.center()), cursor.size());
                let ime = IMEOutput {
                    purpose: IMEPurpose::Normal,
                    rect: cursor_rect,
                    cursor_rect,
                    should_interrupt_composition: false,
                };
                ui.output_mut(|output| output.ime = Some(ime));
            }
            visible.intersects(cursor).then_some(cursor)
        });
        output.inner
    }

    fn interact(&mut self, ui: &Ui, cx: &UiContext, grid: &Grid, visible: Rect) -> Response {
        // A finger scrolls, and selects with the handles.
        let sense = if touch::is_in_use(ui) { Sense::click() } else { Sense::click_and_drag() };
        let response = ui.interact(visible, text_id(), sense);
        if pointer::is_placing(&response) {
            self.finish_composing();
            ui.memory_mut(|memory| {
                memory.request_focus(text_id());
                memory.interrupt_ime();
            });
            ui.request_repaint();
        }
        let (document, drag) = (&mut self.document, &mut self.number_drag);
        if !numbers::drag(ui, cx.palette, (&response, grid), document, drag)
            && pointer::select(ui, &response, grid, document)
        {
            self.reveal = Some(Reveal::Cursor);
            ui.request_repaint();
        }
        let (selection, pointer) = (self.document.selection(), response.interact_pointer_pos());
        self.tap = pointer.filter(|_| response.clicked() && selection.is_empty()).map(|pointer| {
            let reach = grid.caret(&self.document, selection.cursor).right() + grid.cell.x;
            if pointer.x <= reach { Tap::OnText } else { Tap::PastLine }
        });
        let keys = EventFilter {
            tab: true,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: self.keeps_escape,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(text_id(), keys));
        // This is how egui tells the app that its one-letter shortcuts must be off.
        TextEditState::default().store(ui, text_id());
        if widgets::has_screen_reader(ui) {
            self.describe(ui, cx, &response, grid);
        }
        response
    }

    /// Gives a screen reader the whole text, and the lines around the cursor to move through.
    fn describe(&self, ui: &Ui, cx: &UiContext, response: &Response, grid: &Grid) {
        const REACH: usize = 400;
        let (document, text) = (&self.document, self.document.text());
        response.widget_info(|| WidgetInfo::text_edit(true, text, text, ""));
        ui.accesskit_node_builder(text_id(), |node| {
            node.set_role(egui::Role::MultilineTextInput);
            node.set_label(cx.lang.text("editor"));
        });
        let Selection { anchor, cursor } = document.selection();
        let line = document.line_of(cursor);
        let start = text.floor_char_boundary(
            document.line_span(line.saturating_sub(2)).start.max(cursor.saturating_sub(REACH)),
        );
        let end = text.floor_char_boundary(document.line_span(line + 2).end.min(cursor + REACH));
        let galley = ui.painter().layout_no_wrap(
            text[start..end].to_owned(),
            grid.font.clone(),
            Color32::PLACEHOLDER,
        );
        let [anchor, cursor] = [anchor, cursor]
            .map(|offset| CCursor::new(text[start..offset.clamp(start, end)].chars().count()));
        let corner = TSTransform::from_translation(grid.caret(document, start).min.to_vec2());
        update_accesskit_for_text_widget(
            ui,
            text_id(),
            Some(CCursorRange::two(anchor, cursor)),
            corner,
            &galley,
        );
    }

    /// The scroll offset at which a view of this size shows what `reveal` asks for.
    fn offset_to_reveal(&self, reveal: Reveal, grid: &Grid, size: Vec2) -> Vec2 {
        let offset = match (&self.document.marked, reveal) {
            (Some(marked), Reveal::Mark) => marked.start,
            (_, Reveal::Line(line)) => self.document.line_span(line).start,
            _ => self.document.selection().cursor,
        };
        let mut target = grid.caret(&self.document, offset).expand2(vec2(3.0 * grid.cell.x, 4.0));
        target.min.x -= grid.gutter;
        target.max.x += columns::after(&self.preedit.text) as f32 * grid.cell.x;
        if reveal == Reveal::Mark {
            target.max.y += grid.gap.map_or(0.0, |(_, height)| height);
        }
        let mut corner = self.view.min;
        if reveal != Reveal::Cursor {
            corner.x = 0.0;
            if target.top() < corner.y || target.bottom() > corner.y + size.y {
                corner.y = target.center().y - size.y / 2.0;
            }
        }
        corner.max(target.max - size).min(target.min).to_vec2().max(Vec2::ZERO)
    }
}
