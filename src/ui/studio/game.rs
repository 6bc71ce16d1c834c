//! A program as a game that fills the window, under its title and its author's name.

use super::{
    CONTROL_SIDE, StudioScreen,
    play::{Player, stage_id},
};
use crate::{
    base::quantity::Face,
    platform,
    ui::{
        action::{AppAction, StudioAction},
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{
                self, Button, Icon, Row, TextStyle, describe, label, paint_one_line, region,
            },
        },
    },
};
use egui::{Align2, Area, Color32, Context, Id, Key, Order, Rect, Role, Ui, vec2};

const STRIP_HEIGHT: f32 = CONTROL_SIDE + 8.0;
const CARD_WIDTH: f32 = 340.0;

/// How far a game has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// Its first frame waits behind a card. A browser plays no sound before a tap or a key, and
    /// only a tap tells that buttons for fingers are needed.
    Title,
    Started,
}

/// Paints a title, with any `byline` under it. Each is cut short at the width of `rect`.
pub fn credits(ui: &Ui, rect: Rect, cx: &UiContext, title: &str, byline: Option<&str>) {
    let (above, below) =
        rect.split_top_bottom_at_fraction(if byline.is_some() { 0.56 } else { 1.0 });
    let size = if rect.width() < 200.0 { 15.0 } else { 17.0 };
    paint_one_line(ui, above, title, font(Face::Bold, size), cx.palette.ink);
    describe(ui, ui.scope_id().with("title"), above, Role::Label, || title.to_owned());
    if let Some(byline) = byline {
        paint_one_line(ui, below, byline, font(Face::Regular, 13.0), cx.palette.guide);
        describe(ui, ui.scope_id().with("byline"), below, Role::Label, || byline.to_owned());
    }
}

impl StudioScreen {
    /// Fills the window with the game, which waits for Play.
    pub fn show_title(&mut self) {
        self.run();
        self.with_player(Player::step_forward);
        (self.is_full_window, self.game, self.wanted_focus) = (true, Some(Phase::Title), None);
    }

    /// Fills the screen with the game, and starts it.
    pub fn play_as_game(&mut self, ctx: &Context) {
        self.run();
        (self.is_full_window, self.game) = (true, Some(Phase::Started));
        platform::set_full_screen(ctx, true);
    }

    /// Fills the window with a game again, as it was left if it has been played.
    pub fn return_to_game(&mut self) {
        if self.player.as_ref().is_some_and(|player| player.frame() > 1) {
            self.is_full_window = true;
        } else {
            self.show_title();
        }
    }

    /// A browser has left full screen by itself. A game still fills the window.
    #[cfg(target_arch = "wasm32")]
    pub fn note_end_of_full_screen(&mut self, ctx: &Context) {
        if !self.shows_game() {
            self.set_full_window(ctx, false);
        }
    }

    pub(super) fn shows_game(&self) -> bool {
        self.is_full_window && self.game.is_some()
    }

    pub(super) fn is_at_title(&self) -> bool {
        self.game == Some(Phase::Title)
    }

    pub(super) fn leave_title(&mut self) {
        self.game = self.game.and(Some(Phase::Started));
    }

    pub(super) fn game(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        cx: &mut UiContext,
        actions: &mut Vec<AppAction>,
    ) {
        let (strip, stage) = rect.split_top_bottom_at_y(rect.top() + STRIP_HEIGHT);
        self.title_strip(&region(ui, "strip", strip), strip, cx, actions);
        let has_picture = self.player.as_ref().is_some_and(Player::has_picture);
        if !self.is_at_title() {
            return self.whole_stage(ui, stage, cx, actions);
        }
        ui.painter().rect_filled(stage, 0.0, Color32::BLACK);
        if has_picture {
            self.stage(&mut region(ui, "stage", stage), stage, cx, actions);
            ui.painter().rect_filled(stage, 0.0, Color32::from_black_alpha(90));
        }
        self.title_card(ui, stage, cx, actions);
    }

    fn title_strip(&self, ui: &Ui, rect: Rect, cx: &UiContext, actions: &mut Vec<AppAction>) {
        let (lang, palette) = (cx.lang, cx.palette);
        ui.painter().rect_filled(rect, 0.0, palette.paper);
        let mut row = Row { rest: rect.shrink2(vec2(6.0, 4.0)), gap: 4.0 };
        let (is_started, is_roomy) = (!self.is_at_title(), rect.width() >= 520.0);
        let icon = |name, icon| Button::new(lang.text(name)).icon_only(icon).quiet();
        let inside = Button::new(lang.text("game-inside"));
        let inside = if is_roomy { inside.icon(Icon::Code) } else { inside.small() };
        let full = platform::is_full_screen(ui).filter(|_| is_roomy).map(|is_on| {
            let name = if is_on { "game-leave-full" } else { "studio-full" };
            (icon(name, Icon::Expand), StudioAction::SetFullScreen(!is_on).into())
        });
        let sound =
            if cx.is_muted { icon("unmute", Icon::Muted) } else { icon("mute", Icon::Sound) };
        let restart = (icon("studio-restart", Icon::Again), StudioAction::Run.into());
        let (play, play_action) = self.play_button(lang);
        let is_waiting = !self.player.as_ref().is_some_and(Player::is_playing);
        let play = play.named(false).filled(is_waiting).quiet();
        let from_the_right = [
            ("inside", Some((inside, StudioAction::SetFullWindow(false).into()))),
            ("full", full),
            ("sound", Some((sound, AppAction::ToggleSound))),
            ("restart", Some(restart).filter(|_| is_started)),
            ("play", Some((play, play_action.into())).filter(|_| is_started)),
        ];
        let placed: Vec<_> = from_the_right
            .into_iter()
            .filter_map(|(key, shown)| shown.map(|(button, action)| (key, button, action)))
            .map(|(key, button, action)| {
                (row.right(button.width(ui).max(CONTROL_SIDE)), key, button, action)
            })
            .collect();
        // On a phone, the title takes this place once the game has started.
        if is_roomy || !is_started {
            let home =
                icon("all-lessons", Icon::Lessons).put(ui, "home", row.left(CONTROL_SIDE), palette);
            actions.extend(home.clicked().then_some(AppAction::GoHome));
        }
        // These are added in reverse, so that the Tab key goes through them from the left.
        for (place, key, button, action) in placed.into_iter().rev() {
            actions.extend(button.put(ui, key, place, palette).clicked().then_some(action));
        }
        if is_started {
            let place = row.rest.with_min_x(row.rest.left() + 6.0);
            credits(ui, place, cx, &self.program.title(lang), self.program.byline(lang).as_deref());
        }
    }

    fn title_card(&self, ui: &Ui, room: Rect, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
        let (lang, palette) = (cx.lang, cx.palette);
        let area = Area::new(Id::unique("game-title")).order(Order::Middle).fade_in(false);
        area.pivot(Align2::CENTER_CENTER).fixed_pos(room.center()).show(ui, |ui| {
            widgets::card(palette).inner_margin(20).show(ui, |ui| {
                ui.set_width(CARD_WIDTH.min(room.width() - 72.0));
                ui.spacing_mut().item_spacing.y = 4.0;
                let style = TextStyle::prose(26, 34).bold();
                label(ui, cx, &self.program.title(lang), style, palette.ink);
                if let Some(byline) = self.program.byline(lang) {
                    label(ui, cx, &byline, TextStyle::prose(17, 25), palette.guide);
                }
                ui.add_space(12.0);
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), 56.0));
                let play =
                    Button::new(lang.text("game-play")).icon(Icon::Play).large().filled(true);
                let is_clicked = play.put(ui, "play", place, palette).clicked();
                let is_free = ui.memory(|memory| {
                    let has_focus = memory.focused().is_some_and(|id| id != stage_id());
                    !has_focus && memory.top_modal_layer().is_none()
                });
                let is_pressed = |key| is_free && ui.input(|input| input.key_pressed(key));
                if is_clicked || is_pressed(Key::Enter) || is_pressed(Key::Space) {
                    actions.push(StudioAction::Run.into());
                }
            });
        });
    }
}
