//! Presenter mode: one lesson, as large as the screen allows, with a pen, a spotlight and a mask.

mod layout;
mod mask;
mod overlay;

use crate::ui::action::{AppAction, PresenterAction, PresenterTool, SidePanel};
use egui::{Color32, Context, Event, Id, Order, Pos2};
use mask::Mask;

/// The state of presenter mode.
#[derive(Default)]
pub struct Presenter {
    pub mask: Mask,
    pub side_panel: SidePanel,
    is_figure_only: bool,
    /// The length of the formula's longest line so far in this scene, which sets its type size.
    formula_columns: usize,
    tool: Option<PresenterTool>,
    /// The lines that the pen has drawn, oldest first.
    strokes: Vec<Vec<Pos2>>,
    spotlight: Option<Pos2>,
    is_blank: bool,
}

impl Presenter {
    /// Call when another step or question takes the screen.
    pub fn forget_scene(&mut self) {
        self.strokes.clear();
        self.mask.cover_all();
        self.formula_columns = 0;
    }

    pub fn apply(&mut self, action: PresenterAction) -> Option<AppAction> {
        match action {
            // `LessonScreen` applies these two, since they can change the step.
            PresenterAction::Forward | PresenterAction::Back => {}
            PresenterAction::ToggleMask => self.mask.toggle(),
            PresenterAction::ToggleTool(tool) => {
                self.tool = Some(tool).filter(|_| self.tool != Some(tool));
            }
            PresenterAction::Erase => self.strokes.clear(),
            PresenterAction::Blank => self.is_blank = true,
            PresenterAction::ShowPanel(side_panel) => self.side_panel = side_panel,
            PresenterAction::ToggleFigureOnly => {
                self.is_figure_only = !self.is_figure_only;
                self.strokes.clear();
            }
            PresenterAction::ShowQr => return Some(AppAction::ShareQr),
            PresenterAction::Escape if self.tool.is_some() => self.tool = None,
            PresenterAction::Escape | PresenterAction::Leave => {
                return Some(AppAction::SetPresenting(false));
            }
        }
        None
    }

    /// Paints the screen black if it is blanked, and returns whether it did. Any key or tap ends
    /// the blanking, and has no other effect.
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
