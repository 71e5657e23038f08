//! Adds reverberation, the echo of a large hall, with eight delay lines that feed one another.

use libm::powf;

use crate::synth::Smoother;
use crate::{Frame, RATE};

/// The delays are prime numbers, so that the echoes of two lines seldom coincide.
const DELAYS: [usize; 8] = [1733, 2111, 2539, 2917, 3371, 3823, 4363, 4987];
const DIFFUSERS: [usize; 4] = [163, 271, 443, 709];

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn of(length: usize) -> Self {
        let samples = vec![0.0; length];
        Self { samples, at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at += 1;
        if self.at == self.samples.len() {
            self.at = 0;
        }
    }
}

pub struct Hall {
    diffusers: [Delay; 4],
    lines: [Delay; 8],
    air: [Smoother; 8],
    gains: [f32; 8],
    rumble: Smoother,
    /// Makes a long hall no louder than a short one.
    trim: f32,
}

impl Hall {
    /// It falls by 60 dB in `seconds`.
    pub fn lasting(seconds: f32) -> Self {
        Self {
            diffusers: DIFFUSERS.map(Delay::of),
            lines: DELAYS.map(Delay::of),
            air: DELAYS.map(|_| Smoother::under(5500.0)),
            gains: DELAYS.map(|delay| powf(0.001, delay as f32 / RATE / seconds)),
            rumble: Smoother::under(160.0),
            trim: 0.3 / seconds.sqrt(),
        }
    }

    pub fn answer(&mut self, sample: f32) -> Frame {
        let mut input = (sample - self.rumble.pass(sample)) * self.trim + 1e-20;
        for diffuser in &mut self.diffusers {
            let (old, new) = (diffuser.oldest(), input + 0.6 * diffuser.oldest());
            diffuser.push(new);
            input = old - 0.6 * new;
        }
        let echoes: [f32; 8] = std::array::from_fn(|line| {
            self.air[line].pass(self.lines[line].oldest()) * self.gains[line]
        });
        // A Householder reflection mixes the lines and loses no energy.
        let shared = echoes.iter().sum::<f32>() / 4.0;
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.push(input + echoes[(index + 3) % 8] - shared);
        }
        [0, 1].map(|side| echoes[side] - echoes[side + 2] + echoes[side + 4] - echoes[side + 6])
    }
}
