//! The colours of the two themes.

use super::fonts::font;
use crate::quantity::{Face, Role};
use egui::{
    Color32, Context, CornerRadius, Shadow, Stroke, Style, TextStyle, Theme, style::ScrollStyle,
    vec2,
};

pub struct Palette {
    pub background: Color32,
    pub paper: Color32,
    pub border: Color32,
    /// The edge of a control.
    pub outline: Color32,
    pub hover: Color32,
    pub task: Color32,
    pub ink: Color32,
    pub guide: Color32,
    x: Color32,
    y: Color32,
    angle: Color32,
    reach: Color32,
    hit: Color32,
    grid: Color32,
    enemy: Color32,
    ground: Color32,
    block: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, r, g, b] = hex.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

pub const LIGHT: Palette = Palette {
    background: rgb(0xF3F5F9),
    paper: rgb(0xFFFFFF),
    border: rgb(0xDDE2EB),
    outline: rgb(0xC3CBD9),
    hover: rgb(0xEEF1F7),
    task: rgb(0xFFF8E3),
    ink: rgb(0x1F2733),
    guide: rgb(0x5B6675),
    x: rgb(0x1559D6),
    y: rgb(0xC2410C),
    angle: rgb(0x8A2BA8),
    reach: rgb(0x08766B),
    hit: rgb(0xD6197F),
    grid: rgb(0xE9EDF3),
    enemy: rgb(0x9DB4E0),
    ground: rgb(0xDCE8D2),
    block: rgb(0x74859F),
};

pub const DARK: Palette = Palette {
    background: rgb(0x10141B),
    paper: rgb(0x1A202A),
    border: rgb(0x2C3543),
    outline: rgb(0x465266),
    hover: rgb(0x273040),
    task: rgb(0x312C1C),
    ink: rgb(0xE9EDF4),
    guide: rgb(0xA3AEBF),
    x: rgb(0x74ABFF),
    y: rgb(0xFF9A5E),
    angle: rgb(0xD79BF2),
    reach: rgb(0x45D1BE),
    hit: rgb(0xFF7DBB),
    grid: rgb(0x28303E),
    enemy: rgb(0x7F9AD0),
    ground: rgb(0x26382A),
    block: rgb(0x66778F),
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    pub fn role(&self, role: Role) -> Color32 {
        match role {
            Role::X => self.x,
            Role::Y => self.y,
            Role::Angle => self.angle,
            Role::Length => self.ink,
            Role::Reach => self.reach,
            Role::Hit => self.hit,
            Role::Guide => self.guide,
            Role::Grid => self.grid,
            Role::Paper => self.paper,
            Role::Hero => rgb(0xFFC845),
            Role::HeroInk => LIGHT.ink,
            Role::Enemy => self.enemy,
            Role::Ground => self.ground,
            Role::Block => self.block,
        }
    }

    /// What goes behind a lit quantity.
    pub fn glow(&self, role: Role) -> Color32 {
        self.role(role).gamma_multiply(0.16)
    }

    pub fn focus_ring(&self) -> Stroke {
        Stroke::new(2.5, self.x)
    }

    fn dress(&self, style: &mut Style) {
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
        visuals.selection.bg_fill = self.x.gamma_multiply(0.25);
        visuals.selection.stroke = Stroke::new(2.0, self.x);
        visuals.text_cursor.stroke = Stroke::new(2.0, self.x);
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
        ctx.style_mut_of(theme, |style| Palette::of(theme).dress(style));
    }
}
