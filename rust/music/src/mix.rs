//! Turns a score into stereo samples. In a piece that loops, any sound that lasts past the end is
//! added to the start.

use std::collections::HashMap;

use libm::powf;

use crate::hall::Hall;
use crate::synth::{Noise, Smoother, frames_in, panned, soften_ends};
use crate::{Frame, Part, Score};

/// The first beat is delayed by this much, so that no note begins exactly where the loop joins.
const LEAD_IN: f32 = 0.02;
/// Each note is delayed by up to this much, as if a person played it.
const LOOSENESS: f32 = 0.008;
const STING_TAIL: f32 = 2.5;
const TAKES: u32 = 2;

/// The whole piece, the same on every platform.
pub fn play(score: &Score) -> Vec<Frame> {
    let tail = if score.is_sting { STING_TAIL } else { 0.0 };
    let length = frames_in(score.harmony.len() as f32 * score.quaver_seconds() + tail);
    let (mut frames, mut sent) = (vec![[0.0; 2]; length], vec![0.0; length]);
    for (seat, part) in score.parts.iter().enumerate() {
        let (dry, wet) = stem(score, part, length, Noise(seat as u32));
        let gain = amplitude(part.level) / strength(&dry);
        for (sum, sample) in frames.as_flattened_mut().iter_mut().zip(dry.as_flattened()) {
            *sum += sample * gain;
        }
        for (sum, sample) in sent.iter_mut().zip(wet) {
            *sum += sample * gain;
        }
    }
    let mut hall = Hall::lasting(score.hall);
    if !score.is_sting {
        for &sample in &sent[length.saturating_sub(frames_in(score.hall * 2.0))..] {
            hall.answer(sample);
        }
    }
    for (frame, sample) in frames.iter_mut().zip(sent) {
        let [left, right] = hall.answer(sample);
        *frame = [frame[0] + left, frame[1] + right];
    }
    let gain = amplitude(score.loudness) / strength(&frames);
    for sample in frames.as_flattened_mut() {
        *sample *= gain;
    }
    if score.is_sting {
        return soften_ends(frames, LEAD_IN, STING_TAIL / 2.0);
    }
    frames
}

fn amplitude(decibels: f32) -> f32 {
    powf(10.0, decibels / 20.0)
}

/// A part alone, and what it sends to the hall.
fn stem(score: &Score, part: &Part, length: usize, mut noise: Noise) -> (Vec<Frame>, Vec<f32>) {
    let (mut dry, mut wet) = (vec![[0.0; 2]; length], vec![0.0; length]);
    let (quaver, [left, right]) = (score.quaver_seconds(), panned(part.pan));
    let mut played = HashMap::new();
    for (note, take) in part.notes.iter().zip((0..TAKES).cycle()) {
        let sound = played
            .entry((note.pitch, note.length.to_bits(), take))
            .or_insert_with(|| part.instrument.play(note.pitch, note.length * quaver, take));
        let start = frames_in(LEAD_IN + note.start * quaver + noise.draw().abs() * LOOSENESS);
        let force = note.force * (1.0 + 0.08 * noise.draw());
        let send = part.instrument.wetness(note.pitch) * force / 2.0;
        let laps = if score.is_sting { 1 } else { usize::MAX };
        let places = (start..length).chain((1..laps).flat_map(|_| 0..length));
        for (frame, at) in sound.iter().zip(places) {
            dry[at][0] += frame[0] * force * left;
            dry[at][1] += frame[1] * force * right;
            wet[at] += (frame[0] + frame[1]) * send;
        }
    }
    (dry, wet)
}

/// Its RMS while it sounds, with the bass counting less and the treble more, as they do to the ear.
fn strength(frames: &[Frame]) -> f32 {
    let mut filters = [(); 2].map(|()| [60.0, 1700.0].map(Smoother::under));
    let power = |block: &[Frame]| {
        let mut sum = 0.0;
        for frame in block {
            for (sample, [bass, middle]) in frame.iter().zip(&mut filters) {
                let lean = sample - bass.pass(*sample);
                let weighted = lean + 0.6 * (lean - middle.pass(lean)) + 1e-9;
                sum += weighted * weighted;
            }
        }
        sum / block.len() as f32
    };
    let mut powers: Vec<f32> = frames.chunks(frames_in(0.4)).map(power).collect();
    let loudest = powers.iter().copied().fold(0.0, f32::max);
    powers.retain(|&power| power >= loudest / 16.0);
    (powers.iter().sum::<f32>() / powers.len() as f32).sqrt()
}
