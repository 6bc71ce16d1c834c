use super::{Dialog, Intent};
use crate::{
    lessons,
    quantity::{Face, Role},
    ui::{
        Look,
        fonts::font,
        widgets::{Button, Icon, Row, describe},
    },
};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, text::LayoutJob, vec2};

pub const BAR_HEIGHT: f32 = 54.0;

pub fn top_bar(ui: &Ui, rect: Rect, look: &Look, open: Option<usize>, intents: &mut Vec<Intent>) {
    let Look { lang, palette, .. } = *look;
    ui.painter().rect_filled(rect, 0.0, palette.paper);
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, palette.border));
    let roomy = rect.width() >= 860.0;
    let mut row = Row {
        rest: rect.shrink2(vec2(if roomy { 12.0 } else { 6.0 }, 8.0)),
        gap: if roomy { 8.0 } else { 5.0 },
    };
    let mut put = |key: &str, button: Button, rect: Rect, intent: Intent| {
        if button.put(ui, key, rect, palette).clicked() {
            intents.push(intent);
        }
    };

    let settings = Button::new(lang.text("settings")).icon(Icon::Settings).named(roomy);
    // On a phone a lesson's title needs the room, and the language is in the settings too.
    let has_language = open.is_none() || rect.width() >= 440.0;
    let language = Button::new(lang.other().text("language-name"));
    let keys = Button::new(lang.text("keys")).icon(Icon::Keyboard);
    let settings_rect = row.right(settings.width(ui));
    let language_rect = has_language.then(|| row.right(language.width(ui)));
    let keys_rect = roomy.then(|| row.right(keys.width(ui)));
    let handouts = Button::new(lang.text("handouts")).icon(Icon::Out).named(rect.width() >= 1000.0);
    let handouts_rect = open.map(|_| row.right(handouts.width(ui)));

    if roomy || open.is_none() {
        wordmark(ui, row.left(106.0), look);
    }
    if let Some(place) = open {
        let home = Button::new(lang.text("all-lessons")).icon(Icon::Lessons).named(roomy);
        let rect = row.left(home.width(ui));
        put("home", home, rect, Intent::Open(None));
        if roomy {
            let previous = Button::new(lang.text("previous-lesson"))
                .icon_only(Icon::Previous)
                .enabled(place > 0);
            put("previous", previous, row.left(36.0), Intent::Open(place.checked_sub(1)));
            let next = Button::new(lang.text("following-lesson"))
                .icon_only(Icon::Next)
                .enabled(place + 1 < lessons::ALL.len());
            put("following", next, row.left(36.0), Intent::Open(Some(place + 1)));
        }
        title(ui, row.rest.shrink2(vec2(4.0, 0.0)), look, place, roomy);
    }
    if let Some(rect) = handouts_rect {
        put("handouts", handouts, rect, Intent::Dialog(Some(Dialog::Handouts { versions: 1 })));
    }
    if let Some(rect) = keys_rect {
        put("keys", keys, rect, Intent::Dialog(Some(Dialog::Keys)));
    }
    if let Some(rect) = language_rect {
        put("language", language, rect, Intent::OtherLanguage);
    }
    put("settings", settings, settings_rect, Intent::Dialog(Some(Dialog::Settings)));
}

fn title(ui: &Ui, rect: Rect, look: &Look, place: usize, roomy: bool) {
    let words = format!("{} · {}", place + 1, lessons::ALL[place].text(look.lang, "topic"));
    let font = font(Face::Bold, if roomy { 17.0 } else { 15.0 });
    let galley = ui.painter().layout_job(LayoutJob::simple(
        words.clone(),
        font,
        look.palette.ink,
        rect.width(),
    ));
    ui.painter().galley(
        rect.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        Color32::PLACEHOLDER,
    );
    describe(ui, ui.scope_id().with("title"), rect, egui::Role::Heading, || words.clone());
}

/// The ship of the icon, and the name.
fn wordmark(ui: &Ui, rect: Rect, look: &Look) {
    let at = |x: f32, y: f32| -> Pos2 { rect.left_center() + vec2(x + 4.0, y) };
    let (nose, left, tail, right) = (at(24.0, -11.0), at(0.0, -2.0), at(11.5, 1.5), at(15.0, 13.0));
    let hero = look.palette.role(Role::Hero);
    ui.painter().extend([
        Shape::convex_polygon(vec![nose, at(12.0, 2.0), left], hero, Stroke::NONE),
        Shape::convex_polygon(vec![nose, right, at(11.0, 1.0)], hero, Stroke::NONE),
        Shape::closed_line(vec![nose, right, tail, left], Stroke::new(2.0, look.palette.ink)),
    ]);
    ui.painter().text(
        at(32.0, 0.0),
        Align2::LEFT_CENTER,
        "Ugoki",
        font(Face::Bold, 21.0),
        look.palette.ink,
    );
}
