//! Defines the sound of each instrument that a score can name.

use std::f32::consts::PI;

use anyhow::{Result, bail};
use libm::{exp2f, powf, sinf};

use crate::Frame;
use crate::synth::{Drum, Noise, Sustained, ring};

/// A sound that can play any note.
#[derive(Clone, Copy)]
pub struct Instrument(Kind);

#[derive(Clone, Copy)]
enum Kind {
    Sustained(Sustained),
    /// `tilt` is how fast the harmonics weaken, and `seconds` how long middle C rings.
    Plucked {
        tilt: f32,
        seconds: f32,
        is_damped: bool,
    },
    Struck(&'static [(f32, f32, f32)]),
    Drum(Drum),
}

fn under(corner: f32, hertz: f32) -> f32 {
    1.0 / (1.0 + (hertz / corner) * (hertz / corner))
}

fn formant(centre: f32, width: f32, hertz: f32) -> f32 {
    under(width, hertz - centre)
}

fn stops(harmonic: f32, strengths: &[f32]) -> f32 {
    *strengths.get(harmonic as usize - 1).unwrap_or(&0.0)
}

const SOLO: Sustained = Sustained {
    spectrum: |n, _| stops(n, &[1.0, 0.35, 0.16, 0.05, 0.03, 0.01]),
    attack: 0.06,
    release: 0.14,
    players: 1,
    spread: 0.0,
    vibrato: 11.0,
    breath: 0.0,
};

const ORGAN: Sustained = Sustained {
    spectrum: |n, hz| {
        let ranks = [
            1.0, 0.8, 0.35, 0.5, 0.08, 0.25, 0.03, 0.25, 0.0, 0.05, 0.0, 0.1,
        ];
        stops(n, &ranks) * under(4000.0, hz)
    },
    attack: 0.03,
    players: 2,
    spread: 5.0,
    vibrato: 0.0,
    ..SOLO
};

const STRINGS: Sustained = Sustained {
    spectrum: |n, hz| under(2600.0, hz) / n,
    attack: 0.45,
    release: 0.6,
    players: 4,
    spread: 11.0,
    vibrato: 8.0,
    breath: 0.0,
};

fn sustained(name: &str) -> Option<Sustained> {
    let like = |base, spectrum| Sustained { spectrum, ..base };
    Some(match name {
        "organ" => ORGAN,
        "strings" => STRINGS,
        "flute" => Sustained {
            breath: 0.12,
            ..SOLO
        },
        "oboe" => like(SOLO, |n, hz| {
            (0.3 + formant(1150.0, 400.0, hz)) * under(2800.0, hz) / n.sqrt()
        }),
        "clarinet" => Sustained {
            vibrato: 3.0,
            ..like(SOLO, |n, hz| (0.12 + n % 2.0) * under(1900.0, hz) / n)
        },
        "viol" => Sustained {
            attack: 0.1,
            release: 0.2,
            vibrato: 15.0,
            ..like(SOLO, |n, hz| {
                let body = formant(420.0, 200.0, hz) + formant(2300.0, 700.0, hz);
                (0.6 + body) * under(3000.0, hz) / n
            })
        },
        "horn" => Sustained {
            attack: 0.07,
            players: 3,
            spread: 6.0,
            vibrato: 4.0,
            ..like(SOLO, |n, hz| under(1300.0, hz) / n.sqrt())
        },
        "bass" => Sustained {
            attack: 0.02,
            vibrato: 0.0,
            ..like(SOLO, |n, hz| under(520.0, hz) / n)
        },
        "choir" => Sustained {
            vibrato: 17.0,
            ..like(STRINGS, |n, hz| {
                let vowel = formant(700.0, 130.0, hz) + 0.6 * formant(1100.0, 130.0, hz);
                let shine = 0.25 * formant(2800.0, 220.0, hz);
                (0.45 * under(400.0, hz) + vowel + shine) / n.sqrt()
            })
        },
        "hum" => like(STRINGS, |n, hz| {
            (formant(320.0, 160.0, hz) + 0.25 * formant(800.0, 120.0, hz)) / n
        }),
        _ => return None,
    })
}

fn modes(name: &str) -> Option<&'static [(f32, f32, f32)]> {
    Some(match name {
        // These are the tones of a church bell: hum, prime, minor third, fifth and nominal. Two
        // tones of almost the same pitch make the sound pulse.
        "bell" => &[
            (0.5, 0.45, 7.0),
            (1.0, 1.0, 5.0),
            (1.003, 0.4, 5.0),
            (1.19, 0.3, 1.6),
            (1.5, 0.15, 1.6),
            (2.0, 0.8, 3.5),
            (3.0, 0.35, 2.0),
            (4.1, 0.2, 1.0),
            (5.4, 0.1, 0.5),
        ],
        "handbell" => &[
            (1.0, 1.0, 2.8),
            (1.002, 0.3, 2.8),
            (2.0, 0.2, 1.6),
            (3.0, 0.4, 1.3),
            (5.2, 0.12, 0.4),
            (7.1, 0.05, 0.2),
        ],
        "celesta" => &[(1.0, 1.0, 2.0), (2.0, 0.12, 1.0), (4.0, 0.15, 0.45)],
        "marimba" => &[(1.0, 1.0, 1.0), (4.0, 0.3, 0.3), (9.9, 0.08, 0.08)],
        "bones" => &[(1.0, 1.0, 0.5), (3.0, 0.45, 0.18), (6.3, 0.2, 0.06)],
        "block" => &[(1.0, 1.0, 0.09), (1.6, 0.6, 0.06), (2.7, 0.4, 0.04)],
        "anvil" => &[
            (1.0, 1.0, 0.8),
            (1.51, 0.5, 0.4),
            (2.76, 0.7, 0.5),
            (3.93, 0.4, 0.25),
            (5.4, 0.3, 0.15),
        ],
        "timpani" => &[
            (0.62, 0.7, 0.25),
            (1.0, 1.0, 1.9),
            (1.5, 0.55, 1.4),
            (1.98, 0.35, 1.0),
            (2.44, 0.2, 0.6),
            (2.9, 0.15, 0.3),
            (4.3, 0.12, 0.1),
        ],
        _ => return None,
    })
}

impl Instrument {
    /// The instrument that scores call this.
    pub fn named(name: &str) -> Result<Self> {
        let plucked = |tilt, seconds, is_damped| Kind::Plucked {
            tilt,
            seconds,
            is_damped,
        };
        let drum = |skin, band, attack, seconds| {
            Kind::Drum(Drum {
                skin,
                rattle: 1.0,
                band,
                attack,
                seconds,
            })
        };
        Ok(Self(match (name, sustained(name), modes(name)) {
            (_, Some(voice), _) => Kind::Sustained(voice),
            (_, _, Some(modes)) => Kind::Struck(modes),
            ("harp", ..) => plucked(1.7, 2.6, false),
            ("lute", ..) => plucked(1.25, 1.7, false),
            ("harpsichord", ..) => plucked(0.85, 2.6, true),
            ("pizzicato", ..) => plucked(1.6, 0.7, false),
            ("drum", ..) => drum(0.6, (150.0, 1500.0), 0.002, (0.6, 0.14)),
            ("snare", ..) => drum(0.2, (900.0, 5500.0), 0.001, (0.14, 0.28)),
            ("shaker", ..) => drum(0.0, (5000.0, 7000.0), 0.012, (0.1, 0.14)),
            ("cymbal", ..) => drum(0.0, (3500.0, 6500.0), 0.006, (0.1, 3.2)),
            _ => bail!("there is no instrument called `{name}`"),
        }))
    }

    /// One note, held for `seconds`. Each `take` differs a little.
    pub fn play(&self, pitch: i32, seconds: f32, take: u32) -> Vec<Frame> {
        let hertz = 440.0 * exp2f((pitch - 69) as f32 / 12.0);
        let noise = &mut Noise(take * 131 + pitch.unsigned_abs());
        match self.0 {
            Kind::Sustained(voice) => voice.play(hertz, seconds, noise),
            Kind::Struck(modes) => ring(hertz, modes, f32::MAX),
            Kind::Drum(drum) => drum.play(hertz, noise),
            Kind::Plucked {
                tilt,
                seconds: rings,
                is_damped,
            } => {
                let (place, rings) = (
                    0.16 + 0.02 * noise.draw(),
                    rings * powf(262.0 / hertz, 0.35),
                );
                let mode = |harmonic: u8| {
                    let n = f32::from(harmonic);
                    let strength = sinf(PI * n * place) / powf(n, tilt) * under(5000.0, n * hertz);
                    (n, strength, rings / (0.75 + 0.25 * n))
                };
                let modes: Vec<_> = (1..=24).map(mode).collect();
                ring(hertz, &modes, if is_damped { seconds } else { f32::MAX })
            }
        }
    }

    /// The share of the sound that gets reverberation. Drums and low notes would sound unclear with
    /// much of it.
    pub(crate) fn wetness(&self, pitch: i32) -> f32 {
        match self.0 {
            Kind::Drum(_) => 0.45,
            _ => ((pitch - 36) as f32 / 24.0).clamp(0.25, 1.0),
        }
    }
}
