//! Synthesises one note in one of three ways: sustained, plucked or drummed. Tones are built of
//! sine waves below `HIGHEST`, so there is no aliasing.

use std::f32::consts::{PI, TAU};

use libm::{cosf, exp2f, expf, sinf};

use crate::{Frame, RATE};

const HIGHEST: f32 = 11_000.0;
const TABLE: usize = 2048;
/// Vibrato is worked out once in this many frames.
const BLOCK: usize = 64;

/// The same numbers in `-1..1` on every run.
pub struct Noise(pub u32);

impl Noise {
    pub fn draw(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let bits = (self.0 ^ (self.0 >> 15)).wrapping_mul(0x2c1b_3c6d);
        (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
    }
}

/// A one-pole low-pass filter.
pub struct Smoother {
    share: f32,
    level: f32,
}

impl Smoother {
    pub fn under(hertz: f32) -> Self {
        let share = 1.0 - expf(-TAU * hertz / RATE);
        Self { share, level: 0.0 }
    }

    pub fn pass(&mut self, sample: f32) -> f32 {
        // The tiny offset keeps silence from sinking into slow subnormal numbers.
        self.level += (sample - self.level) * self.share + 1e-20;
        self.level
    }
}

/// The left and right gains of a place from -1 to 1.
pub fn panned(pan: f32) -> Frame {
    let angle = (pan + 1.0) * PI / 4.0;
    [cosf(angle), sinf(angle)]
}

pub fn frames_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Bowed, blown or sung.
#[derive(Clone, Copy)]
pub struct Sustained {
    /// The strength of a harmonic, from its number and its frequency.
    pub spectrum: fn(f32, f32) -> f32,
    pub attack: f32,
    pub release: f32,
    pub players: usize,
    /// How far apart the players are tuned, in cents.
    pub spread: f32,
    /// In cents.
    pub vibrato: f32,
    pub breath: f32,
}

impl Sustained {
    /// One cycle as it sounds softly and at full strength, with a last entry to interpolate to.
    fn cycle(&self, hertz: f32, noise: &mut Noise) -> Vec<[f32; 2]> {
        let angle = |at: usize| TAU * at as f32 / TABLE as f32;
        let sine: Vec<f32> = (0..TABLE).map(|at| sinf(angle(at))).collect();
        let mut cycle = vec![[0.0; 2]; TABLE + 1];
        let mut power = 0.0;
        for harmonic in 1..=((HIGHEST / hertz) as usize).min(64) {
            let number = harmonic as f32;
            let full = (self.spectrum)(number, number * hertz);
            let shift = (noise.draw().abs() * TABLE as f32) as usize;
            power += full * full;
            for (at, [soft, loud]) in cycle.iter_mut().enumerate() {
                let value = full * sine[(at * harmonic + shift) % TABLE];
                *soft += value / number;
                *loud += value;
            }
        }
        let even = |pair: [f32; 2]| pair.map(|value| value / power.sqrt().max(1e-6));
        cycle.into_iter().map(even).collect()
    }

    pub fn play(&self, hertz: f32, seconds: f32, noise: &mut Noise) -> Vec<Frame> {
        let attack = self.attack.min(seconds * 0.5);
        let release = self.release.min(seconds * 0.6 + 0.03);
        let envelope = |at: usize| {
            let time = at as f32 / RATE;
            let rise = (time / attack).min(1.0);
            let fall = (1.0 - (time - seconds) / release).min(1.0);
            rise * (2.0 - rise) * fall * fall * (0.75 + 0.25 / (1.0 + time))
        };
        let levels: Vec<f32> = (0..frames_in(seconds + release)).map(envelope).collect();
        let cycle = self.cycle(hertz, noise);
        let mut frames = vec![[0.0; 2]; levels.len()];
        for player in 0..self.players {
            let seat = (2 * player + 1) as f32 / self.players as f32 - 1.0;
            let [left, right] = panned(seat);
            let (mut phase, wobble) = (noise.draw().abs() % 1.0, 5.2 + 0.6 * noise.draw());
            let (mut hiss, mut step) = (Smoother::under(hertz * 2.0), 0.0);
            for (at, (frame, level)) in frames.iter_mut().zip(&levels).enumerate() {
                if at % BLOCK == 0 {
                    let time = at as f32 / RATE;
                    let depth = self.vibrato * (time / 0.5).min(1.0);
                    let cents = seat * self.spread + depth * sinf(TAU * wobble * time + 3.0 * seat);
                    step = hertz * exp2f(cents / 1200.0) / RATE;
                }
                phase += step;
                phase -= f32::from(phase >= 1.0);
                let place = phase * TABLE as f32;
                let (index, past) = (place as usize, place - (place as usize) as f32);
                let blend = |[soft, loud]: [f32; 2]| soft + (loud - soft) * level;
                let wave = blend(cycle[index]) * (1.0 - past) + blend(cycle[index + 1]) * past;
                let sample = (wave + hiss.pass(noise.draw()) * self.breath) * level;
                frame[0] += sample * left;
                frame[1] += sample * right;
            }
        }
        frames
    }
}

/// Plucked or struck. Each mode is a ratio to the pitch, a strength, and the seconds in which it
/// falls by 60 dB.
pub fn ring(hertz: f32, modes: &[(f32, f32, f32)], damped_after: f32) -> Vec<Frame> {
    const DAMPING: f32 = 0.2;
    let longest = modes.iter().map(|mode| mode.2).fold(0.0, f32::max);
    let mut frames = vec![[0.0; 2]; frames_in(longest.min(damped_after + DAMPING))];
    for (index, &(ratio, strength, seconds)) in modes.iter().enumerate() {
        if hertz * ratio > HIGHEST {
            continue;
        }
        let (angle, decay) = (TAU * hertz * ratio / RATE, expf(-6.9 / (seconds * RATE)));
        let turn = (cosf(angle) * decay, sinf(angle) * decay);
        let [left, right] = panned([0.0, 0.3, -0.3][index % 3]);
        // Opposed signs keep the modes from piling up into one spike.
        let mut point = (strength * [1.0, -1.0, -1.0, 1.0, -1.0][index % 5], 0.0);
        for frame in frames.iter_mut().take(frames_in(seconds * 1.5)) {
            point = (
                point.0 * turn.0 - point.1 * turn.1,
                point.0 * turn.1 + point.1 * turn.0,
            );
            frame[0] += point.1 * left;
            frame[1] += point.1 * right;
        }
    }
    soften_ends(frames, 0.002, DAMPING.min(longest / 2.0))
}

/// A drum: a tone whose pitch drops as it fades, and a band of noise.
#[derive(Clone, Copy)]
pub struct Drum {
    pub skin: f32,
    pub rattle: f32,
    pub band: (f32, f32),
    pub attack: f32,
    /// The skin falls by 60 dB in the first of these times, and the noise in the second.
    pub seconds: (f32, f32),
}

impl Drum {
    pub fn play(&self, hertz: f32, noise: &mut Noise) -> Vec<Frame> {
        let (low, high) = self.band;
        let mut filters = [(); 2].map(|()| [high, high, low].map(Smoother::under));
        let mut phase = 0.0;
        let frame = |at: usize| {
            let time = at as f32 / RATE;
            phase += TAU * hertz * (1.0 + 0.7 * expf(-time * 45.0)) / RATE;
            let overtone = 0.4 * sinf(phase * 2.3) * expf(-time * 14.0);
            let skin = self.skin * (sinf(phase) + overtone) * expf(-6.9 * time / self.seconds.0);
            let rattle = self.rattle * expf(-6.9 * time / self.seconds.1);
            filters.each_mut().map(|[first, second, floor]| {
                let dull = second.pass(first.pass(noise.draw()));
                skin + (dull - floor.pass(dull)) * rattle
            })
        };
        let length = frames_in(self.seconds.0.max(self.seconds.1));
        soften_ends((0..length).map(frame).collect(), self.attack, 0.02)
    }
}

pub fn soften_ends(mut frames: Vec<Frame>, attack: f32, release: f32) -> Vec<Frame> {
    let count = frames.len();
    for (at, frame) in frames.iter_mut().enumerate() {
        let rise = (at as f32 / (attack * RATE)).min(1.0);
        let fall = ((count - 1 - at) as f32 / (release * RATE)).min(1.0);
        *frame = frame.map(|sample| sample * rise * fall);
    }
    frames
}
