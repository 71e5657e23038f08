//! Defines the sounds of the podium.

use super::Mix;
use crate::sounds::recipes::{LOUD, NORMAL, QUIET};
use crate::sounds::synth::{rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "podium_step",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.25, 1.0), (146.8, 73.4), 1.0)
                .noise(struck(0.0, 0.1, 0.8), (1500.0, 300.0), 0.8)
                .peal(struck(0.02, 0.4, 0.5), 0.07, &[587.3, 880.0])
                .echo(0.25),
        ),
        (
            "podium_roll",
            Mix::at(QUIET + 2.0)
                .noise(rising(0.0, 0.85, 1.0), (1800.0, 2600.0), 0.8)
                .tone(rising(0.0, 0.85, 0.5), (110.0, 110.0), 1.0)
                .flutter((17.0, 24.0), 0.8),
        ),
        ("podium_fanfare", fanfare()),
    ]
}

/// The brothers' motif on trumpets, rising to a chord.
fn fanfare() -> Mix {
    const NOTES: [(f32, f32, f32); 10] = [
        (0.0, 0.2, 293.7),
        (0.15, 0.2, 440.0),
        (0.3, 0.14, 493.9),
        (0.4, 0.14, 440.0),
        (0.5, 0.16, 370.0),
        (0.62, 0.16, 440.0),
        (0.75, 1.4, 587.3),
        (0.75, 1.3, 440.0),
        (0.75, 1.3, 370.0),
        (0.75, 1.3, 146.8),
    ];
    let trumpet = |mix: Mix, (start, length, pitch)| {
        mix.tone(struck(start, length, 0.6), (pitch, pitch), 2.4)
            .tone(swelling(start, length, 0.5), (pitch, pitch), 1.8)
    };
    NOTES
        .into_iter()
        .fold(Mix::at(LOUD - 1.0), trumpet)
        .tone(struck(0.0, 0.3, 1.0), (146.8, 73.4), 0.8)
        .noise(struck(0.0, 0.7, 0.7), (6000.0, 3500.0), 0.7)
        .noise(struck(0.75, 1.1, 0.7), (6000.0, 3500.0), 0.7)
        .peal(
            struck(0.8, 0.7, 0.3),
            0.08,
            &[1175.0, 1480.0, 1760.0, 2349.0],
        )
        .echo(0.35)
}
