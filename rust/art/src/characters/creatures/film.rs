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
        first_phase: f32,
        stances: &[Stance],
    ) -> Animation {
        let frames = stances.iter().enumerate().map(|(index, stance)| {
            let mut sketch = Sketch::new(&self.cell);
            (self.draw)(
                &mut sketch,
                &Stance {
                    phase: first_phase + index as f32 * 45.0,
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
        self.film(name, frames_per_second, 0.0, stances)
    }

    pub fn cycle(&self, name: &str, frames_per_second: f32, stance: Stance) -> Animation {
        Animation {
            looping: true,
            ..self.film(name, frames_per_second, 0.0, &[stance; 8])
        }
    }

    /// `<prefix>windup` and `<prefix>strike` at their two speeds, each with the loop that holds it.
    pub fn attack(
        &self,
        prefix: &str,
        speeds: (f32, f32),
        attack: &Attack,
        rest: Stance,
        pattern: Pattern,
    ) -> Vec<Animation> {
        let name = |state: &str| format!("{prefix}{state}");
        let looped = |animation| Animation {
            looping: true,
            ..animation
        };
        let striking = attack.striking(rest, pattern);
        let mut animations = vec![
            self.once(&name("windup"), speeds.0, &attack.winding(rest, pattern)),
            looped(self.film(
                &name("windup_hold"),
                14.0,
                180.0,
                &attack.straining(pattern),
            )),
            self.once(&name("strike"), speeds.1, &striking),
        ];
        if attack.sustained {
            animations.push(looped(self.once(&name("strike_hold"), speeds.1, &striking)));
        }
        animations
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
    fn winding(&self, rest: Stance, pattern: Pattern) -> [Stance; 5] {
        [0.3, 0.6, 0.82, 0.95, 1.0].map(|share| {
            rest.blend(self.windup, share)
                .with(Cue::Warn(pattern, share))
        })
    }

    /// The telegraph, as its light swells and sinks. It takes over half a sway on, where `winding` ends.
    fn straining(&self, pattern: Pattern) -> [Stance; 8] {
        [1.0, 0.98, 0.96, 0.94, 0.92, 0.94, 0.96, 0.98]
            .map(|share| self.windup.with(Cue::Warn(pattern, share)))
    }

    /// The first frame is the hit.
    fn striking(&self, rest: Stance, pattern: Pattern) -> Vec<Stance> {
        let hit = |age| self.strike.with(Cue::Hit(pattern, age));
        if self.sustained {
            return (0..8)
                .map(|index| hit((index % 4) as f32 * 0.7 / 3.0))
                .collect();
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
