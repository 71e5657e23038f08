//! Reads the names of pitches and chords, and picks notes from a chord. A pitch is a MIDI number:
//! C4 is 60.

use anyhow::{Context, Result, bail};

/// A chord symbol, such as `Gm`, `A7` or `F/C`.
#[derive(Clone, PartialEq)]
pub struct Chord {
    classes: Vec<i32>,
    bass: i32,
}

/// Returns the pitch class (the note without its octave, with C as 0) that `text` starts with, and
/// the rest of the text.
fn class(text: &str) -> Result<(i32, &str)> {
    let letter = text.chars().next().filter(char::is_ascii_uppercase);
    let natural = letter.and_then(|letter| "C.D.EF.G.A.B".find(letter));
    let natural = natural.with_context(|| format!("`{text}` does not start with A to G"))? as i32;
    Ok(match text.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &text[2..]),
        Some(b'b') => (natural - 1, &text[2..]),
        _ => (natural, &text[1..]),
    })
}

pub fn pitch(text: &str) -> Result<i32> {
    let (class, octave) = class(text)?;
    let octave = octave.parse::<i32>().ok().filter(|it| (0..9).contains(it));
    Ok(class + 12 + 12 * octave.with_context(|| format!("`{text}` needs an octave, 0 to 8"))?)
}

impl Chord {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let (symbol, bass) = text.split_once('/').unwrap_or((text, text));
        let (root, quality) = class(symbol)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "dim" => &[0, 3, 6],
            "sus4" => &[0, 5, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            _ => bail!("`{text}` is not major, m, dim, sus4, 7 or m7"),
        };
        let classes = intervals.iter().map(|step| (root + step).rem_euclid(12));
        Ok(Self {
            classes: classes.collect(),
            bass: class(bass)?.0.rem_euclid(12),
        })
    }

    /// Whether the pitch is one of its tones, in any octave.
    pub fn holds(&self, pitch: i32) -> bool {
        self.classes.contains(&pitch.rem_euclid(12))
    }

    fn tones_from(&self, lowest: i32) -> impl Iterator<Item = i32> {
        (lowest..).filter(|&pitch| self.holds(pitch))
    }

    /// Returns one note of the chord, counted upwards like the rungs of a ladder. Rung 0 is the
    /// first bass note at or above `lowest`, and rung 1 is the next note of the chord above that.
    pub(crate) fn rung(&self, lowest: i32, rung: usize) -> i32 {
        let bass = lowest + (self.bass - lowest).rem_euclid(12);
        self.tones_from(bass + 1).take(rung).last().unwrap_or(bass)
    }

    /// Returns the chord's pitches, arranged near the pitch `centre`. It prefers an arrangement
    /// that is close to `last`, the pitches of the previous chord.
    pub(crate) fn voiced(&self, centre: i32, last: &[i32]) -> Vec<i32> {
        let inversion = |lowest| self.tones_from(lowest).take(self.classes.len()).collect();
        let cost = |voices: &Vec<i32>| {
            let motion: i32 = voices.iter().zip(last).map(|(a, b)| (a - b).abs()).sum();
            motion + (voices[1] - centre).abs()
        };
        let inversions = (centre - 9..centre).map(inversion);
        inversions.min_by_key(cost).unwrap_or_default()
    }
}
