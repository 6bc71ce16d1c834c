//! The toolbar: the tiles, the tools, undo and redo, and the Play buttons.

use super::{
    MapEditor, paint,
    tools::{TILES, TOOLS, Tool, tile_name},
};
use crate::{
    base::quantity::{Face, Role},
    model::tilemap::Tile,
    ui::{
        action::AppAction,
        kit::{
            context::UiContext,
            fonts::font,
            widgets::{Button, Flow, Icon},
        },
    },
};
use egui::{Align2, Rect, StrokeKind, Ui, vec2};

impl MapEditor {
    pub(super) fn toolbar(
        &mut self,
        ui: &mut Ui,
        cx: &UiContext,
        is_game: bool,
        actions: &mut Vec<AppAction>,
    ) {
        let (lang, palette, room) = (cx.lang, cx.palette, ui.available_width());
        let mut flow = Flow::new(50.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        for (tile, key) in TILES {
            let words = lang.text(&if tile == Tile::Empty {
                "tile-erase".to_owned()
            } else {
                format!("tile-{}", tile_name(tile))
            });
            let rect = flow.place(ui, ((room + Flow::GAP) / 6.0 - Flow::GAP).min(62.0));
            let button =
                Button::new("").spoken(words.clone()).hint(format!("{words} ({})", key.name()));
            if button
                .selected(tile == self.tile)
                .filled(false)
                .put(ui, tile_name(tile), rect, palette)
                .clicked()
            {
                self.tile = tile;
                if self.tool == Tool::Move {
                    self.tool = Tool::Draw;
                }
                ui.request_repaint();
            }
            if tile == self.tile {
                ui.painter().rect(
                    rect,
                    8.0,
                    palette.glow(Role::X),
                    palette.focus_ring(),
                    StrokeKind::Inside,
                );
            }
            paint::swatch(
                ui,
                Rect::from_center_size(rect.center_top() + vec2(0.0, 18.0), vec2(36.0, 30.0)),
                cx,
                tile,
            );
            ui.painter().text(
                rect.center_bottom() - vec2(0.0, 3.0),
                Align2::CENTER_BOTTOM,
                words,
                font(Face::Regular, 12.0),
                palette.ink,
            );
        }

        let is_one_row = room > 700.0;
        if is_one_row {
            flow.place(ui, 6.0);
        } else {
            flow = Flow::new(42.0);
        }
        let icon_width =
            if is_one_row { 42.0 } else { ((room - 100.0) / 6.0 - Flow::GAP).min(46.0) };
        let looks = [
            ("tool-draw", Icon::Pen),
            ("tool-rectangle", Icon::Rectangle),
            ("tool-fill", Icon::Fill),
            ("tool-move", Icon::Move),
        ];
        for ((tool, key), (message, icon)) in TOOLS.into_iter().zip(looks) {
            let button = Button::new(lang.text(message))
                .icon(icon)
                .small()
                .named(room > 1150.0)
                .selected(tool == self.tool);
            let rect = flow.place(ui, if room > 1150.0 { button.width(ui) } else { icon_width });
            if button
                .hint(format!("{} ({})", lang.text(message), key.name()))
                .put(ui, message, rect, palette)
                .clicked()
            {
                self.tool = tool;
                self.pending_rectangle = None;
                ui.request_repaint();
            }
        }
        for (message, icon, is_enabled) in [
            ("undo", Icon::Undo, self.draft.can_undo()),
            ("redo", Icon::Redo, self.draft.can_redo()),
        ] {
            let rect = flow.place(ui, icon_width);
            if Button::new(lang.text(message))
                .icon_only(icon)
                .quiet()
                .enabled(is_enabled)
                .put(ui, message, rect, palette)
                .clicked()
            {
                if icon == Icon::Undo {
                    self.draft.undo();
                } else {
                    self.draft.redo();
                }
                ui.request_repaint();
            }
        }

        let play = (
            Button::new(lang.text("play-map"))
                .icon(Icon::Play)
                .hint(lang.text("play-map-hint"))
                .filled(true),
            None,
        );
        let as_game = (!is_game).then(|| (Button::new(lang.text("play-as-game")), Some("game")));
        let play_buttons: Vec<_> = as_game.into_iter().chain([play]).collect();
        flow.push_right(
            ui,
            play_buttons.iter().map(|(button, _)| button.width(ui) + Flow::GAP).sum::<f32>()
                - Flow::GAP,
        );
        for (button, lesson) in play_buttons {
            let rect = flow.place(ui, button.width(ui));
            if button.put(ui, ("play", lesson), rect, palette).clicked() {
                actions.push(AppAction::PlayMap(lesson));
            }
        }
    }
}
