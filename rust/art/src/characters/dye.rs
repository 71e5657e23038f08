//! One further ramp for each figure. Clay shades overlaps only in the shared palette's colours,
//! so a figure is modelled in a stand-in, which is swapped for its dye once it is finished.

use crate::draw::Canvas;
use crate::palette::{CORPSE, Ramp};

/// The stand-in.
pub const DYED: Ramp = CORPSE;

/// Five steps, dark to light.
#[derive(Clone, Copy)]
pub struct Dye([u32; 5]);

pub const TEAL: Dye = Dye([0x0e2a36, 0x12555e, 0x1c8a84, 0x46c2a4, 0xaef0cc]);
pub const IRON: Dye = Dye([0x18121c, 0x322a38, 0x524654, 0x807078, 0xc4ac9c]);
pub const PLUMAGE: Dye = Dye([0x1a1434, 0x38326a, 0x58549c, 0x8688cc, 0xc4ccf4]);
pub const ASH: Dye = Dye([0x1c1a26, 0x403e4c, 0x747280, 0xaaa8b0, 0xe4e2dc]);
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
