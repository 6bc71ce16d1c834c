//! Pixels, and the ways of combining a row of them with another. The rounding is pygame's.

/// Red, green, blue and alpha, from the lowest byte up. The colour is not multiplied by alpha.
pub type Pixel = u32;

/// The bits of alpha, which by themselves are opaque black.
pub const OPAQUE: Pixel = 0xff00_0000;
const RED_AND_BLUE: u32 = 0x00ff_00ff;

#[inline(always)]
pub fn alpha(pixel: Pixel) -> u32 {
    pixel >> 24
}

#[inline(always)]
pub fn with_alpha(pixel: Pixel, alpha: u32) -> Pixel {
    pixel & !OPAQUE | alpha << 24
}

/// Combines each channel of `a` with the same channel of `b`.
#[inline(always)]
pub fn each_channel(a: Pixel, b: Pixel, combine: impl Fn(u32, u32) -> u32) -> Pixel {
    let channel = |shift: u32| (combine(a >> shift & 255, b >> shift & 255) & 255) << shift;
    channel(0) | channel(8) | channel(16) | channel(24)
}

/// What the `BLEND_` flags do to each channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Replace,
    /// Lays the source over the target, by the source's alpha.
    Over,
    /// As `Over`, for a source whose colours are already multiplied by its alpha.
    Premultiplied,
    /// Changes red, green and blue.
    Rgb(Arithmetic),
    /// Changes alpha too.
    Rgba(Arithmetic),
}

/// All that decides how a source's pixels change a target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub blend: Blend,
    /// The alpha of the whole source.
    pub alpha: u8,
    /// The source's colour key, which is left out.
    pub key: Option<Pixel>,
    pub source_has_alpha: bool,
    pub target_has_alpha: bool,
}

impl Mode {
    /// Writes the source's pixels as they are.
    pub const RAW: Self = Self {
        blend: Blend::Replace,
        alpha: 255,
        key: None,
        source_has_alpha: true,
        target_has_alpha: true,
    };

    /// Whether the result is the same whatever the target held.
    pub fn hides_target(self, is_source_opaque: bool) -> bool {
        let is_opaque = self.alpha == 255 && (is_source_opaque || !self.source_has_alpha);
        self.key.is_none()
            && (self.blend == Blend::Replace || self.blend == Blend::Over && is_opaque)
    }

    /// Whether an opaque target stays opaque.
    pub fn keeps_opaque(self, is_source_opaque: bool) -> bool {
        let is_source_opaque = self.alpha == 255 && (is_source_opaque || !self.source_has_alpha);
        match self.blend {
            _ if !self.target_has_alpha => true,
            Blend::Replace => is_source_opaque,
            Blend::Over | Blend::Rgb(_) => true,
            Blend::Premultiplied | Blend::Rgba(_) => false,
        }
    }

    /// Whether each opaque pixel that is not the key is simply copied.
    pub fn copies_opaque_pixels(self) -> bool {
        matches!(self.blend, Blend::Replace | Blend::Over) && self.alpha == 255
    }

    /// In a source without alpha, those bits tell a palette's transparent entry from another
    /// entry of the same colour.
    #[inline(always)]
    pub fn is_key(self, pixel: Pixel) -> bool {
        let compared = if self.source_has_alpha { !OPAQUE } else { !0 };
        self.key.is_some_and(|key| (pixel ^ key) & compared == 0)
    }

    pub fn apply(self, target: &mut [Pixel], source: &[Pixel]) {
        let fade = u32::from(self.alpha);
        match self.blend {
            Blend::Replace if self == Self::RAW => target.copy_from_slice(source),
            Blend::Over if self.key.is_none() && self.source_has_alpha => {
                self.lay_over(target, source);
            }
            // SDL makes the target opaque here.
            Blend::Over if self.key.is_none() && fade < 255 => {
                for (below, &above) in target.iter_mut().zip(source) {
                    *below = mix(*below, above, fade, 0) | OPAQUE;
                }
            }
            Blend::Replace => self.each(target, source, |_, above| faded(above, fade)),
            Blend::Over => self.each(target, source, |below, above| {
                let share = alpha(faded(above, fade));
                let color = each_channel(below, above, |below, above| match self.key {
                    Some(_) if self.source_has_alpha => {
                        above * share / 255 + below * (255 - share) / 255
                    }

                    _ => (below as i32 + (above as i32 - below as i32) * share as i32 / 255) as u32,
                });
                with_alpha(color, joint_alpha(alpha(below), share))
            }),
            Blend::Premultiplied => self.each(target, source, |below, above| {
                let share = alpha(above);
                let combine = |b: u32, a: u32| (a + b - (((b + 1) * share) >> 8)).min(255);
                each_channel(below, above, combine)
            }),
            Blend::Rgb(arithmetic) => self.calculate(target, source, arithmetic, OPAQUE),
            Blend::Rgba(arithmetic) => self.calculate(target, source, arithmetic, 0),
        }
    }

    /// The usual case: a sprite with an alpha in each pixel.
    fn lay_over(self, target: &mut [Pixel], source: &[Pixel]) {
        let fade = u32::from(self.alpha);
        if self.target_has_alpha {
            for (below, &above) in target.iter_mut().zip(source) {
                *below = over(*below, faded(above, fade));
            }
        } else if fade == 255 {
            lay_over_opaque(target, source);
        } else {
            for (below, &above) in target.iter_mut().zip(source) {
                *below = mix(*below, above, alpha(above) * fade / 255, 1) | OPAQUE;
            }
        }
    }

    /// Applies `arithmetic` to every channel but those in `kept`.
    fn calculate(self, target: &mut [Pixel], source: &[Pixel], arithmetic: Arithmetic, kept: u32) {
        macro_rules! each {
            ($combine:expr) => {
                self.each(target, source, |b, a| each_channel(b, a, $combine) & !kept | b & kept)
            };
        }
        match arithmetic {
            Arithmetic::Add => each!(|b, a| (b + a).min(255)),
            Arithmetic::Subtract => each!(u32::saturating_sub),
            Arithmetic::Multiply => each!(|b, a| (b * a + 255) >> 8),
            Arithmetic::Min => each!(u32::min),
            Arithmetic::Max => each!(u32::max),
        }
    }

    fn each(self, target: &mut [Pixel], source: &[Pixel], combine: impl Fn(Pixel, Pixel) -> Pixel) {
        let filled_in = |has_alpha| if has_alpha { 0 } else { OPAQUE };
        let (before, after) = (filled_in(self.source_has_alpha), filled_in(self.target_has_alpha));
        for (below, &above) in target.iter_mut().zip(source) {
            if !self.is_key(above) {
                *below = combine(*below, above | before) | after;
            }
        }
    }
}

#[inline]
pub fn lay_over_opaque(target: &mut [Pixel], source: &[Pixel]) {
    for (below, &above) in target.iter_mut().zip(source) {
        *below = mix(*below, above, alpha(above), 1) | OPAQUE;
    }
}

/// `above` laid over `below`, both with alpha.
#[inline(always)]
pub fn over(below: Pixel, above: Pixel) -> Pixel {
    if alpha(below) == 0 {
        return above;
    }
    with_alpha(mix(below, above, alpha(above), 1), joint_alpha(alpha(below), alpha(above)))
}

#[inline(always)]
fn faded(pixel: Pixel, fade: u32) -> Pixel {
    with_alpha(pixel, alpha(pixel) * fade / 255)
}

#[inline(always)]
fn joint_alpha(a: u32, b: u32) -> u32 {
    a + b - a * b / 255
}

/// The colour `(256 below + share (above - below) + bias above) / 256`, with no alpha. Red and blue
/// share one multiplication: a borrow between them cancels, as both sums fit in 16 bits.
#[inline(always)]
fn mix(below: Pixel, above: Pixel, share: u32, bias: u32) -> Pixel {
    let lanes = |mask: u32| {
        let (below, above) = (below & mask, above & mask);
        let sum = above.wrapping_sub(below).wrapping_mul(share).wrapping_add(below << 8);
        sum.wrapping_add(above * bias) >> 8 & mask
    };
    lanes(RED_AND_BLUE) | lanes(0xff00)
}
