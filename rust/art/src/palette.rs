//! Defines the shared palette. A ramp is a series of shades, from a cold shadow to a warm
//! highlight.

/// Red, green, blue and alpha.
pub type Color = [u8; 4];

const fn rgb(hex: u32) -> Color {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 255]
}

pub const fn with_alpha(color: Color, alpha: u8) -> Color {
    [color[0], color[1], color[2], alpha]
}

#[derive(Clone, Copy)]
pub struct Ramp(pub &'static [u32]);

impl Ramp {
    /// Steps past either end give that end.
    pub fn at(self, step: i32) -> Color {
        rgb(self.0[step.clamp(0, self.0.len() as i32 - 1) as usize])
    }

    pub const fn paint(self, mid: i32) -> Paint {
        Paint { ramp: self, mid }
    }
}

/// A material: a ramp and the step of a surface that faces the viewer.
#[derive(Clone, Copy)]
pub struct Paint {
    ramp: Ramp,
    mid: i32,
}

impl Paint {
    pub fn lit(self, steps: i32) -> Color {
        self.ramp.at(self.mid + steps)
    }

    pub fn shifted(self, steps: i32) -> Self {
        self.ramp.paint(self.mid + steps)
    }
}

pub const CLEAR: Color = [0; 4];
pub const INK: Color = rgb(0x0b0814);
pub const WHITE: Color = rgb(0xffffff);

pub const BONE: Ramp = Ramp(&[0x443341, 0x85706c, 0xbba88f, 0xe3d8b8, 0xfffbe8]);
pub const STEEL: Ramp = Ramp(&[0x262a44, 0x454f70, 0x7383a3, 0xaebfd4, 0xeef6ff]);
pub const BLOOD: Ramp = Ramp(&[0x3d0c24, 0x741230, 0xb81e35, 0xec3f3c, 0xff8a66]);
pub const GOLD: Ramp = Ramp(&[0x42262a, 0x8c5222, 0xcf8f2e, 0xf5c84c, 0xfff2a8]);
pub const SKIN: Ramp = Ramp(&[0x42262a, 0xa35a4e, 0xdc9470, 0xf7c59a, 0xfffbe8]);
pub const LEATHER: Ramp = Ramp(&[0x1e1624, 0x42262a, 0x6a3f33, 0x96623f, 0xc08f5a]);
pub const SOUL: Ramp = Ramp(&[0x12335a, 0x16689a, 0x22b0d0, 0x72ecec, 0xe0fffa]);
pub const HEX: Ramp = Ramp(&[0x381c54, 0x761a82, 0xc42aae, 0xff66cf, 0xffd6f4]);
pub const ROBE: Ramp = Ramp(&[0x1f1233, 0x381c54, 0x62308a, 0x8f4cb0, 0xbf80d4]);
pub const MOSS: Ramp = Ramp(&[0x14262a, 0x1f4238, 0x366a45, 0x62994f, 0xa6cc6a]);
pub const CORPSE: Ramp = Ramp(&[0x14262a, 0x38504f, 0x62827a, 0x96b39c, 0xd0e0bc]);
pub const FIRE: Ramp = Ramp(&[0x741230, 0xc8402a, 0xf58228, 0xf5c84c, 0xfffbe8]);
pub const BRINE: Ramp = Ramp(&[0x2a1f6e, 0x4540b8, 0x6f86f0, 0xb4ccff, 0xffffff]);
pub const VENOM: Ramp = Ramp(&[0x3a3a14, 0x7c8a1c, 0xbcd42c, 0xe8f860, 0xfdffd0]);
pub const NIGHT: Ramp = Ramp(&[
    0x0d0b1a, 0x141228, 0x1b1a36, 0x232445, 0x2d3156, 0x394268, 0x48587e, 0x5f7798,
]);
pub const STONE: Ramp = Ramp(&[
    0x150f1d, 0x1e1624, 0x2e2232, 0x443341, 0x5e4852, 0x85706c, 0xbba88f, 0xe3d8b8,
]);

/// Hue's colours, in the order of the spectrum.
pub const PRISM: [Ramp; 6] = [BLOOD, FIRE, VENOM, SOUL, BRINE, HEX];

/// The colour two steps down its ramp, for the line where one body part passes behind another.
pub fn shadow_of(color: Color) -> Color {
    [
        BONE, STEEL, BLOOD, GOLD, SKIN, LEATHER, SOUL, ROBE, MOSS, CORPSE, NIGHT,
    ]
    .into_iter()
    .find_map(|ramp| {
        (1..8)
            .find(|&step| ramp.at(step) == color)
            .map(|step| ramp.at(step - 2))
    })
    .unwrap_or(INK)
}
