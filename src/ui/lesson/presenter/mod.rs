//! Presenter mode: one lesson, as large as the screen allows, and the tools of someone at a board.

mod layout;
mod mask;
mod overlay;

use crate::ui::action::{Beside, Cue, Intent, Tool};
use egui::{Color32, Context, Event, Id, Order, Pos2};
use mask::Mask;

#[derive(Default)]
pub struct Presenter {
    pub mask: Mask,
    pub beside: Beside,
    is_figure_only: bool,
    formula_columns: usize,
    tool: Option<Tool>,
    strokes: Vec<Vec<Pos2>>,
    spot: Option<Pos2>,
    is_blank: bool,
}

impl Presenter {
    /// Call when another step or question takes the screen.
    pub fn forget_scene(&mut self) {
        self.strokes.clear();
        self.mask.cover_all();
        self.formula_columns = 0;
    }

    pub fn obey(&mut self, cue: Cue) -> Option<Intent> {
        match cue {
            // These are for the desk.
            Cue::Forward | Cue::Back => {}
            Cue::Mask => self.mask.toggle(),
            Cue::Use(tool) => self.tool = Some(tool).filter(|_| self.tool != Some(tool)),
            Cue::Erase => self.strokes.clear(),
            Cue::Blank => self.is_blank = true,
            Cue::Beside(beside) => self.beside = beside,
            Cue::FigureOnly => {
                self.is_figure_only = !self.is_figure_only;
                self.strokes.clear();
            }
            Cue::Qr => return Some(Intent::ShareQr),
            Cue::Escape if self.tool.is_some() => self.tool = None,
            Cue::Escape | Cue::Leave => return Some(Intent::Present(Some(false))),
        }
        None
    }

    /// Covers a blanked screen, and says whether it did. Any key or tap lifts it, and does no more.
    pub fn blank_out(&mut self, ctx: &Context) -> bool {
        if !self.is_blank {
            return false;
        }
        let screen = ctx.viewport_rect();
        let area = egui::Area::new(Id::unique("blank")).order(Order::Tooltip).fixed_pos(screen.min);
        let cover = area.fade_in(false).constrain(false).show(ctx, |ui| {
            ui.painter().rect_filled(screen, 0.0, Color32::BLACK);
            ui.allocate_rect(screen, egui::Sense::CLICK).on_hover_cursor(egui::CursorIcon::None)
        });
        let is_press =
            |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
        if cover.inner.clicked() || ctx.input(|input| input.events.iter().any(is_press)) {
            self.is_blank = false;
            ctx.request_repaint();
        }
        true
    }
}
