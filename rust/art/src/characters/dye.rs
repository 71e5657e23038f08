//! Gives a figure one extra ramp (a series of shades), called its dye. Overlaps can be shaded only
//! in the shared palette's colours, so the figure is drawn in a placeholder ramp, which is replaced
//! by the dye at the end.

use crate::draw::Canvas;
use crate::palette::{CORPSE, Ramp};

/// The stand-in.
pub const DYED: Ramp = CORPSE;

/// Five steps, dark to light.
#[derive(Clone, Copy)]
pub struct Dye([u32; 5]);

pub const TEAL: Dye = Dye([0x0e2a36, 0x12555e, 0x1c8a84, 0x46c2a4, 0xaef0cc]);
pub const IRON: Dye = Dye([0x18121c, 0x322a38, 0x524654, 0x807078, 0xc4ac9c]);
pub const REED: Dye = Dye([0x103438, 0x1e7462, 0x4ac486, 0x94e89c, 0xe0fcd0]);
pub const CINDER: Dye = Dye([0x1c1622, 0x443c50, 0x767088, 0xaaa6b8, 0xe6e2e4]);
pub const PLUMAGE: Dye = Dye([0x1c1234, 0x42307c, 0x7056b8, 0xa48ce0, 0xe8dcff]);
pub const PALLOR: Dye = Dye([0x3e2c4c, 0x7a6088, 0xb49cb8, 0xe2d2dc, 0xfff8f0]);

impl Dye {
    pub fn soak(self, frame: &mut Canvas) {
        let stand_ins = [0, 1, 2, 3, 4].map(|step| DYED.at(step));
        for (x, y, color) in frame.drawn_pixels() {
            if let Some(step) = stand_ins.iter().position(|&stand_in| stand_in == color) {
                let [_, red, green, blue] = self.0[step].to_be_bytes();
                frame.set(x, y, [red, green, blue, 255]);
            }
        }
    }
}
