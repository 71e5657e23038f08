//! Provides a small synthesiser. Times are in seconds and pitches in hertz.

use crate::asset::SAMPLE_RATE;
use crate::draw::random;
use libm::{expf, powf, sinf, tanhf};
use std::f32::consts::{PI, TAU};

const RATE: f32 = SAMPLE_RATE as f32;
/// About -2 dBFS, which leaves room for resampling.
const CEILING: f32 = 0.8;
const LOUDNESS_WINDOW: usize = SAMPLE_RATE as usize / 20;

/// When a layer sounds, how loudly, and how long it takes to swell.
#[derive(Clone, Copy)]
pub struct Envelope {
    start: f32,
    length: f32,
    gain: f32,
    attack: f32,
}

pub fn struck(start: f32, length: f32, gain: f32) -> Envelope {
    Envelope {
        start,
        length,
        gain,
        attack: 0.003,
    }
}

pub fn swelling(start: f32, length: f32, gain: f32) -> Envelope {
    Envelope {
        start,
        length,
        gain,
        attack: length * 0.35,
    }
}

/// It grows until almost its end, as a warning does.
pub fn rising(start: f32, length: f32, gain: f32) -> Envelope {
    Envelope {
        attack: length * 0.8,
        ..swelling(start, length, gain)
    }
}

pub struct Mix {
    samples: Vec<f32>,
    loudness: f32,
}

fn glide((from, to): (f32, f32), share: f32) -> f32 {
    from * powf(to / from, share)
}

impl Mix {
    /// `loudness` is the RMS of the loudest 50 ms, in dBFS.
    pub fn at(loudness: f32) -> Self {
        Self {
            samples: Vec::new(),
            loudness,
        }
    }

    fn layer(mut self, envelope: Envelope, mut wave: impl FnMut(f32) -> f32) -> Self {
        let (first, count) = (
            (envelope.start * RATE) as usize,
            (envelope.length * RATE) as usize,
        );
        self.samples
            .resize(self.samples.len().max(first + count), 0.0);
        for (index, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            let (time, share) = (index as f32 / RATE, index as f32 / count as f32);
            let decay = ((time - envelope.attack) / (envelope.length - envelope.attack)).max(0.0);
            let level = (time / envelope.attack).min(1.0) * expf(-2.5 * decay) * (1.0 - decay);
            *sample += wave(share) * level * envelope.gain;
        }
        self
    }

    /// A gliding tone; `edge` runs from 0, a sine, to about 3, a growl.
    pub fn tone(self, envelope: Envelope, pitch: (f32, f32), edge: f32) -> Self {
        let mut phase = 0.0;
        self.layer(envelope, |share| {
            phase = (phase + TAU * glide(pitch, share) / RATE) % TAU;
            sinf(phase + edge * (1.0 - share * 0.7) * sinf(phase))
        })
    }

    /// Noise through a gliding band-pass filter; a higher `focus` whistles more.
    pub fn noise(self, envelope: Envelope, pitch: (f32, f32), focus: f32) -> Self {
        let (mut low, mut band, mut index) = (0.0, 0.0, 0);
        let seed = self.samples.len() as i32;
        self.layer(envelope, |share| {
            index += 1;
            let input = random(index, 0, seed) * 2.0 - 1.0;
            let centre = glide(pitch, share);
            // Run twice a sample, the filter stays stable up to the top of the band.
            let rate = 2.0 * sinf(PI * centre / (2.0 * RATE));
            for _ in 0..2 {
                low += rate * band;
                band += rate * (input - low - band / focus);
            }
            band * (2500.0 / (centre * focus)).sqrt()
        })
    }

    /// Struck metal: partials that are not harmonic, the high ones dying first.
    pub fn bell(self, envelope: Envelope, pitch: f32) -> Self {
        let partials = [(1.0, 1.0), (2.01, 0.6), (2.76, 0.45), (4.07, 0.25)];
        partials
            .into_iter()
            .filter(|(ratio, _)| pitch * ratio < RATE * 0.45)
            .fold(self, |mix, (ratio, weight)| {
                let partial = Envelope {
                    gain: envelope.gain * weight,
                    length: envelope.length * (0.4 + 0.6 * weight),
                    ..envelope
                };
                mix.tone(partial, (pitch * ratio, pitch * ratio), 0.0)
            })
    }

    /// Bells one after another.
    pub fn peal(self, first: Envelope, gap: f32, pitches: &[f32]) -> Self {
        pitches
            .iter()
            .enumerate()
            .fold(self, |mix, (index, &pitch)| {
                mix.bell(
                    Envelope {
                        start: first.start + gap * index as f32,
                        ..first
                    },
                    pitch,
                )
            })
    }

    /// `count` short events at uneven times, fading, each up to 2.5 times as high as `pitch`.
    fn scatter(
        self,
        span: Envelope,
        count: i32,
        pitch: f32,
        event: impl Fn(Self, Envelope, f32) -> Self,
    ) -> Self {
        (0..count).fold(self, |mix, index| {
            let chance = |of| random(index, of, pitch as i32);
            let share = (index as f32 + 0.7 * chance(0)) / count as f32;
            let gain = span.gain * (1.0 - 0.7 * share);
            let envelope = struck(span.start + span.length * share, 0.055, gain);
            event(mix, envelope, pitch * (1.0 + 1.5 * chance(1)))
        })
    }

    /// Stones, bones or splinters.
    pub fn rubble(self, span: Envelope, count: i32, pitch: f32) -> Self {
        self.scatter(span, count, pitch, |mix, envelope, pitch| {
            mix.noise(envelope, (pitch, pitch * 0.6), 5.0)
        })
    }

    pub fn bubbles(self, span: Envelope, count: i32, pitch: f32) -> Self {
        self.scatter(span, count, pitch, |mix, envelope, pitch| {
            mix.tone(envelope, (pitch, pitch * 1.9), 0.0)
        })
    }

    /// Glass, ice or sparks.
    pub fn glitter(self, span: Envelope, count: i32, pitch: f32) -> Self {
        self.scatter(span, count, pitch, |mix, envelope, pitch| {
            let length = 0.2;
            mix.bell(Envelope { length, ..envelope }, pitch)
        })
    }

    /// A throat: a rough, gliding buzz whose harmonics are strongest near the gliding `mouth`.
    pub fn cry(self, envelope: Envelope, pitch: (f32, f32), mouth: (f32, f32), rasp: f32) -> Self {
        let (mut phase, mut index, mut tremor) = (0.0, 0, 0.0);
        self.layer(envelope, |share| {
            index += 1;
            tremor += (random(index, 1, pitch.0 as i32) * 2.0 - 1.0 - tremor) * 0.02;
            let (pitch, mouth) = (glide(pitch, share), glide(mouth, share));
            phase = (phase + TAU * pitch * (1.0 + tremor * rasp) / RATE) % TAU;
            let harmonic = |number: f32| {
                let near =
                    |centre: f32| 1.0 / (1.0 + powf((number * pitch / centre - 1.0) * 4.0, 2.0));
                sinf(phase * number + number * number) * (near(mouth) + 0.4 * near(mouth * 2.2))
            };
            let numbers = (1..32).map(|number| number as f32);
            let buzz: f32 = numbers
                .filter(|number| number * pitch < RATE * 0.35)
                .map(harmonic)
                .sum();
            0.4 * buzz * (1.0 + 4.0 * tremor * rasp)
        })
    }

    /// Makes all the layers so far pulse, at a gliding rate.
    pub fn flutter(mut self, rate: (f32, f32), depth: f32) -> Self {
        let (count, mut phase) = (self.samples.len() as f32, 0.0);
        for (index, sample) in self.samples.iter_mut().enumerate() {
            phase += TAU * glide(rate, index as f32 / count) / RATE;
            *sample *= 1.0 - depth * (0.5 - 0.5 * sinf(phase));
        }
        self
    }

    /// The echo of a stone room.
    pub fn echo(mut self, tail: f32) -> Self {
        self.samples
            .resize(self.samples.len() + (tail * RATE) as usize, 0.0);
        let dry = self.samples.clone();
        for delay in [953, 1361, 1783, 2251] {
            let (mut line, mut muffled) = (vec![0.0; delay], 0.0);
            let feedback = powf(0.02, delay as f32 / RATE / (tail * 2.0));
            for (index, sample) in self.samples.iter_mut().enumerate() {
                muffled += (line[index % delay] - muffled) * 0.5;
                line[index % delay] = dry[index] + muffled * feedback;
                *sample += muffled * 0.14;
            }
        }
        self
    }

    /// Removes any offset, fades the end and sets the loudness under a soft ceiling.
    pub fn master(mut self) -> Vec<i16> {
        let (count, mut offset) = (self.samples.len(), 0.0);
        for (index, sample) in self.samples.iter_mut().enumerate() {
            offset += (*sample - offset) * 0.008;
            *sample = (*sample - offset) * ((count - 1 - index) as f32 / (RATE * 0.015)).min(1.0);
        }
        let gain = powf(10.0, self.loudness / 20.0) / self.loudest_rms();
        let limit =
            |sample: &f32| (tanhf(sample * gain / CEILING) * CEILING * 32767.0).round() as i16;
        self.samples.iter().map(limit).collect()
    }

    fn loudest_rms(&self) -> f32 {
        let power = |window: &[f32]| window.iter().map(|sample| sample * sample).sum::<f32>();
        let loudest = self
            .samples
            .windows(LOUDNESS_WINDOW)
            .step_by(64)
            .map(power)
            .fold(0.0, f32::max);
        (loudest / LOUDNESS_WINDOW as f32).sqrt()
    }
}
