//! The colours of the light and dark themes, and their stronger versions for a projector.

use crate::base::quantity::Role;
use ecolor::Color32;

/// The colours of one theme.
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
    /// The colours of code. They are not those of the roles, which stand for quantities.
    pub keyword: Color32,
    pub function: Color32,
    pub string: Color32,
    x: Color32,
    y: Color32,
    angle: Color32,
    reach: Color32,
    hit: Color32,
    grid: Color32,
    enemy: Color32,
    ground: Color32,
    block: Color32,
    sky: Color32,
    cloud: Color32,
    earth: Color32,
    grass: Color32,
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
    keyword: rgb(0x5B34B8),
    function: rgb(0x14587F),
    string: rgb(0x8A4B00),
    x: rgb(0x1559D6),
    y: rgb(0xC2410C),
    angle: rgb(0x8A2BA8),
    reach: rgb(0x08766B),
    hit: rgb(0xD6197F),
    grid: rgb(0xE9EDF3),
    enemy: rgb(0x9DB4E0),
    ground: rgb(0xDCE8D2),
    block: rgb(0x74859F),
    sky: rgb(0xCDEAFF),
    cloud: rgb(0xFFFFFF),
    earth: rgb(0xB98558),
    grass: rgb(0x5FBB55),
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
    keyword: rgb(0xBDAEFF),
    function: rgb(0x8CCFF0),
    string: rgb(0xE8C584),
    x: rgb(0x74ABFF),
    y: rgb(0xFF9A5E),
    angle: rgb(0xD79BF2),
    reach: rgb(0x45D1BE),
    hit: rgb(0xFF7DBB),
    grid: rgb(0x28303E),
    enemy: rgb(0x7F9AD0),
    ground: rgb(0x26382A),
    block: rgb(0x66778F),
    sky: rgb(0x1B2C4A),
    cloud: rgb(0x2E4368),
    earth: rgb(0x7A573D),
    grass: rgb(0x45984C),
};

/// The light theme for a projector, which washes colours out and loses pale greys altogether.
pub const STRONG_LIGHT: Palette = Palette {
    background: rgb(0xFFFFFF),
    border: rgb(0x8590A0),
    outline: rgb(0x5B6675),
    hover: rgb(0xE3E8F0),
    task: rgb(0xFFF3C9),
    ink: rgb(0x000000),
    guide: rgb(0x343C48),
    keyword: rgb(0x42209A),
    function: rgb(0x0B4566),
    string: rgb(0x6B3900),
    x: rgb(0x003CB8),
    y: rgb(0x962C00),
    angle: rgb(0x720D94),
    reach: rgb(0x00574E),
    hit: rgb(0x9C0054),
    grid: rgb(0xD3D9E3),
    ground: rgb(0xC5DAB4),
    block: rgb(0x566782),
    ..LIGHT
};

pub const STRONG_DARK: Palette = Palette {
    background: rgb(0x000000),
    paper: rgb(0x000000),
    border: rgb(0x6A778C),
    outline: rgb(0x98A5BA),
    task: rgb(0x2B250F),
    ink: rgb(0xFFFFFF),
    guide: rgb(0xD2D9E4),
    keyword: rgb(0xCFC4FF),
    function: rgb(0xA5DDF7),
    string: rgb(0xF2D59F),
    x: rgb(0x8FC0FF),
    y: rgb(0xFFB070),
    angle: rgb(0xE6B0FF),
    reach: rgb(0x52EBD5),
    hit: rgb(0xFF99CC),
    grid: rgb(0x303A4A),
    ..DARK
};

impl Palette {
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
            Role::Sky => self.sky,
            Role::Cloud => self.cloud,
            Role::Earth => self.earth,
            Role::Grass => self.grass,
            Role::Coin => rgb(0xFFA91F),
        }
    }

    /// The colour behind a highlighted quantity.
    pub fn glow(&self, role: Role) -> Color32 {
        self.role(role).gamma_multiply(0.16)
    }
}
