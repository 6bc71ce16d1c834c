//! Presenter mode: one lesson, as large as the screen allows, with a pen, a spotlight and a mask.
//! The studio has a layout and keys of its own, and uses the rest.

pub mod demonstration;
mod layout;
pub mod mask;
mod overlay;
mod stroke;

use crate::ui::action::{AppAction, PresenterAction, PresenterTool, SidePanel};
use egui::{Color32, Context, Event, Id, Key, Order, Pos2};
use mask::Mask;
pub use stroke::Backdrop;
use stroke::Stroke;

/// The state of presenter mode.
#[derive(Default)]
pub struct Presenter {
    pub mask: Mask,
    pub side_panel: SidePanel,
    /// The arrow keys do what PageUp and PageDown do, as some clickers send nothing else.
    pub arrows_turn_page: bool,
    /// The step's run has been played, so Forward goes on.
    pub has_played: bool,
    /// The text beside the figure goes on below what shows of it.
    pub has_more_text: bool,
    /// That text is to move down in the next frame.
    pub scrolls_on: bool,
    /// A clicker's press that waits for a field to hand over what was typed in it.
    pub deferred: Option<PresenterAction>,
    pub is_figure_only: bool,
    /// The length of the formula's longest line so far in this scene, which sets its type size.
    formula_columns: usize,
    pub tool: Option<PresenterTool>,
    /// The lines that the pen has drawn, oldest first.
    strokes: Vec<Stroke>,
    spotlight: Option<Pos2>,
    is_blank: bool,
}

impl Presenter {
    /// Call when another step or question takes the screen.
    pub fn forget_scene(&mut self) {
        self.strokes.clear();
        self.mask.cover_all();
        (self.formula_columns, self.has_played, self.has_more_text) = (0, false, false);
    }

    /// Takes the keyboard from a field when a clicker is pressed, and keeps that press for later.
    pub fn leave_field_on_click(&mut self, ctx: &Context) {
        let is_pressed = |key| ctx.input(|input| input.key_pressed(key));
        let keys =
            [(Key::PageDown, PresenterAction::Forward), (Key::PageUp, PresenterAction::Back)];
        if let Some((_, action)) = keys.into_iter().find(|(key, _)| is_pressed(*key)) {
            self.deferred = Some(action);
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.request_repaint();
        }
    }

    pub fn apply(&mut self, action: PresenterAction) -> Option<AppAction> {
        match action {
            // The screen applies these two, since they change its step or its frame.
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
                self.strokes.retain(Stroke::is_on_figure);
            }
            PresenterAction::ToggleArrows => {
                return Some(AppAction::SetArrowsTurnPage(!self.arrows_turn_page));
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
