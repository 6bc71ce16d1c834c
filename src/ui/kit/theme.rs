//! The palettes as egui styles.

pub use crate::base::style::Palette;

use super::fonts::font;
use crate::base::{
    quantity::{Face, Role},
    style::{DARK, LIGHT, STRONG_DARK, STRONG_LIGHT},
};
use egui::{
    Color32, Context, CornerRadius, Shadow, Stroke, Style, TextStyle, Theme, ThemePreference,
    style::ScrollStyle, vec2,
};

/// Each theme with the name under which it is saved. Its label is the message `theme-<name>`.
pub const THEMES: [(&str, ThemePreference); 3] = [
    ("system", ThemePreference::System),
    ("light", ThemePreference::Light),
    ("dark", ThemePreference::Dark),
];

impl Palette {
    /// Returns the theme's palette, in stronger colours if it is for a projector.
    pub fn of(theme: Theme, is_projected: bool) -> &'static Self {
        match (theme, is_projected) {
            (Theme::Light, false) => &LIGHT,
            (Theme::Dark, false) => &DARK,
            (Theme::Light, true) => &STRONG_LIGHT,
            (Theme::Dark, true) => &STRONG_DARK,
        }
    }

    pub fn focus_ring(&self) -> Stroke {
        Stroke::new(2.5, self.role(Role::X))
    }

    fn apply_to(&self, style: &mut Style) {
        style.text_styles = [
            (TextStyle::Heading, font(Face::Bold, 21.0)),
            (TextStyle::Body, font(Face::Regular, 15.0)),
            (TextStyle::Button, font(Face::Regular, 15.0)),
            (TextStyle::Small, font(Face::Regular, 13.0)),
            (TextStyle::Monospace, font(Face::Code, 15.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.menu_margin = 8.into();
        style.spacing.tooltip_width = 300.0;
        // A bar that shows only under the mouse would hide that there is more to read.
        style.spacing.scroll = ScrollStyle {
            bar_width: 6.0,
            bar_inner_margin: 4.0,
            foreground_color: true,
            // egui panics at a click on a bar that is shorter than this, as while a list closes up.
            handle_min_length: 0.0,
            ..ScrollStyle::solid()
        };

        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(self.ink);
        visuals.panel_fill = self.background;
        visuals.window_fill = self.paper;
        visuals.window_stroke = Stroke::new(1.0, self.outline);
        visuals.extreme_bg_color = self.hover;
        visuals.text_edit_bg_color = Some(self.paper);
        visuals.menu_corner_radius = CornerRadius::same(10);
        visuals.popup_shadow =
            Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(40) };
        visuals.selection.bg_fill = self.role(Role::X).gamma_multiply(0.25);
        visuals.selection.stroke = Stroke::new(2.0, self.role(Role::X));
        visuals.text_cursor.stroke = Stroke::new(2.0, self.role(Role::X));
        // A blinking cursor would keep an untouched window repainting.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (state, edge) in [
            (&mut widgets.inactive, self.outline),
            (&mut widgets.hovered, self.guide),
            (&mut widgets.active, self.guide),
        ] {
            state.corner_radius = CornerRadius::same(7);
            state.bg_stroke = Stroke::new(1.0, edge);
            state.fg_stroke = Stroke::new(1.0, edge);
            state.expansion = 0.0;
        }
    }
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(super::fonts::definitions());
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        options.zoom_with_keyboard = false;
    });
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| Palette::of(theme, false).apply_to(style));
    }
}

#[cfg(test)]
mod tests {
    use egui::{Context, Event, PointerButton, RawInput, ScrollArea, pos2, vec2};

    #[test]
    fn a_very_short_scroll_bar_can_be_clicked() {
        let (ctx, mut furthest) = (Context::default(), 0.0_f32);
        super::install(&ctx);
        for x in (170..200_u8).map(|half| f32::from(half) / 2.0) {
            for pressed in [true, true, false] {
                let (pos, button) = (pos2(x, 7.0), PointerButton::Primary);
                let events = vec![Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers: Default::default(),
                }];
                let mut output = ctx.run_ui(RawInput { events, ..Default::default() }, |ui| {
                    ui.set_max_width(100.0);
                    let area = ScrollArea::vertical()
                        .max_height(8.0)
                        .min_scrolled_height(0.0)
                        .auto_shrink(false);
                    furthest = furthest.max(
                        area.show(ui, |ui| ui.allocate_space(vec2(9.0, 80.0)))
                            .state
                            .unclamped_offset()
                            .y,
                    );
                });
                output.textures_delta.clear();
            }
        }
        assert!(furthest > 40.0, "{furthest}");
    }
}
