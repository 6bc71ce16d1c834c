//! The cards of the list of programs: any card's frame, and the starters with their pictures.

use crate::{
    base::quantity::Face,
    studio::starters::Starter,
    ui::{
        action::{AppAction, NewProgram},
        kit::{
            context::UiContext,
            fonts::font,
            textures::WHOLE_TEXTURE,
            widgets::{self, CARD_ROUNDING, Row, TextStyle, label, paint_one_line},
        },
    },
};
use egui::{
    Color32, ColorImage, Context, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind,
    TextureHandle, TextureOptions, Ui, WidgetInfo, epaint::RectShape, vec2,
};

pub const GAP: f32 = 12.0;
const MIN_WIDTH: f32 = 150.0;
const WORDS_HEIGHT: f32 = 54.0;

pub fn card(ui: &Ui, cx: &UiContext, key: &str, rect: Rect, name: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    widgets::paint_card(ui, rect, cx.palette);
    if response.hovered() {
        let stroke = Stroke::new(2.0, cx.palette.ink);
        ui.painter().rect_stroke(rect, CARD_ROUNDING, stroke, StrokeKind::Inside);
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    widgets::show_focus(ui, &response, rect, CARD_ROUNDING, cx.palette);
    response
}

fn preview(ctx: &Context, starter: Starter) -> Option<TextureHandle> {
    let id = Id::unique(("starter", starter.0));
    ctx.data(|data| data.get_temp(id)).or_else(|| {
        let pixels = image::load_from_memory(starter.preview()?).ok()?.into_rgb8();
        let image =
            ColorImage::from_rgb([pixels.width() as usize, pixels.height() as usize], &pixels);
        let texture = ctx.load_texture(starter.0, image, TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    })
}

pub fn starter_cards(ui: &mut Ui, cx: &mut UiContext, actions: &mut Vec<AppAction>) {
    let (lang, palette, across) = (cx.lang, cx.palette, ui.available_width() + GAP);
    label(ui, cx, &lang.text("studio-starters"), TextStyle::prose(21, 30).bold(), palette.ink);
    let count =
        [6, 3].into_iter().find(|count| across / *count as f32 >= MIN_WIDTH + GAP).unwrap_or(2);
    let width = (across / count as f32 - GAP).floor();
    for starters in Starter::GAMES.chunks(count) {
        let size = vec2(ui.available_width(), 0.75 * (width - 10.0) + 5.0 + WORDS_HEIGHT);
        let mut row = Row { rest: ui.allocate_space(size).1, gap: GAP };
        for &starter in starters {
            let (rect, id) = (row.left(width), format!("starter-{}", starter.0));
            let name = lang.text(&id);
            if card(ui, cx, &id, rect, &name).clicked() {
                actions.push(AppAction::NewProgram(NewProgram::From(starter)));
            }
            let (picture, words) =
                rect.shrink(5.0).split_top_bottom_at_y(rect.bottom() - WORDS_HEIGHT);
            if let Some(texture) = preview(ui, starter) {
                ui.painter().add(
                    RectShape::filled(picture, 8.0, Color32::WHITE)
                        .with_texture(texture.id(), WHOLE_TEXTURE),
                );
            }
            let (above, below) = words.shrink2(vec2(6.0, 3.0)).split_top_bottom_at_fraction(0.58);
            paint_one_line(ui, above, &name, font(Face::Bold, 15.0), palette.ink);
            paint_one_line(
                ui,
                below,
                &lang.text(&format!("{id}.note")),
                font(Face::Regular, 13.0),
                palette.guide,
            );
        }
    }
}
