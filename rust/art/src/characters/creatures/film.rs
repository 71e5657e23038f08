//! Turns key stances into animations.

use super::sketch::Sketch;
use super::stance::{Cue, Pattern, Stance};
use crate::characters::cell::Cell;
use crate::characters::dye::Dye;
use crate::sheet::Animation;

pub struct Look {
    pub name: &'static str,
    pub cell: Cell,
    pub dye: Dye,
    pub draw: fn(&mut Sketch, &Stance),
}

pub struct Attack {
    pub windup: Stance,
    pub strike: Stance,
    /// The strike stays in its pose, for a charge or a beam whose length the game decides.
    pub sustained: bool,
}

impl Look {
    fn film(
        &self,
        name: &str,
        frames_per_second: f32,
        phase_step: f32,
        stances: &[Stance],
    ) -> Animation {
        let frames = stances.iter().enumerate().map(|(index, stance)| {
            let mut sketch = Sketch::new(&self.cell);
            (self.draw)(
                &mut sketch,
                &Stance {
                    phase: index as f32 * phase_step,
                    ..*stance
                },
            );
            sketch.finish(self.dye)
        });
        Animation {
            name: name.to_owned(),
            frames_per_second,
            looping: false,
            frames: frames.collect(),
        }
    }

    pub fn once(&self, name: &str, frames_per_second: f32, stances: &[Stance]) -> Animation {
        self.film(name, frames_per_second, 45.0, stances)
    }

    pub fn cycle(&self, name: &str, frames_per_second: f32, stance: Stance) -> Animation {
        Animation {
            looping: true,
            ..self.film(name, frames_per_second, 45.0, &[stance; 8])
        }
    }

    /// Reels, falls to `slain` faster and faster, and lies still for the last frames.
    pub fn death(
        &self,
        frames_per_second: f32,
        count: usize,
        reeling: Stance,
        slain: Stance,
    ) -> Animation {
        let stances: Vec<Stance> = (0..count)
            .map(|index| {
                let age = index as f32 / (count - 1) as f32;
                let fall = ((age - 0.15) / 0.62).clamp(0.0, 1.0);
                reeling.blend(slain, fall * fall).with(Cue::Dying(age))
            })
            .collect();
        self.once("death", frames_per_second, &stances)
    }
}

impl Attack {
    /// Five frames, of which the last is the telegraph.
    pub fn winding(&self, rest: Stance, pattern: Pattern) -> [Stance; 5] {
        [0.3, 0.6, 0.82, 0.95, 1.0].map(|share| {
            rest.blend(self.windup, share)
                .with(Cue::Warn(pattern, share))
        })
    }

    /// The first frame is the hit.
    pub fn striking(&self, rest: Stance, pattern: Pattern) -> Vec<Stance> {
        let hit = |age| self.strike.with(Cue::Hit(pattern, age));
        if self.sustained {
            return (0..8).map(|index| hit((index % 3) as f32 * 0.35)).collect();
        }
        let recover = |share| self.strike.blend(rest, share);
        vec![
            hit(0.0),
            hit(0.4),
            recover(0.08).with(Cue::Hit(pattern, 0.8)),
            recover(0.3),
            recover(0.6),
            recover(0.88),
        ]
    }
}
