//! Turns what a part plays in one section into notes.

use anyhow::{Context, Result, bail, ensure};

use crate::{Chord, Note, harmony};

pub struct Section<'a> {
    pub start: f32,
    /// Quavers in a bar.
    pub bar: usize,
    pub harmony: &'a [Chord],
}

impl Section<'_> {
    fn bars(&self) -> usize {
        self.harmony.len() / self.bar
    }

    /// Notes such as `F#4:3`, and rests such as `r:2`.
    pub fn tune(&self, words: &[&str]) -> Result<Vec<Note>> {
        let bars: Vec<_> = words.split(|&word| word == "|").collect();
        let (written, wanted) = (bars.len(), self.bars());
        ensure!(
            written == wanted,
            "{written} bars against {wanted} of chords"
        );
        let mut notes = Vec::new();
        for (index, bar) in bars.into_iter().enumerate() {
            let mut time = 0.0;
            for word in bar {
                let (name, length) = word.split_once(':').unwrap_or((word, "1"));
                let length = length.parse::<f32>().ok().filter(|&it| it > 0.0);
                let length = length.with_context(|| format!("`{word}` has no length"))?;
                if name != "r" {
                    // Each four bars swell and fall back, as a phrase is breathed.
                    let phrase = ((index % 4) as f32 + time / self.bar as f32) / 4.0;
                    notes.push(Note {
                        start: self.start + (index * self.bar) as f32 + time,
                        length,
                        pitch: harmony::pitch(name)?,
                        force: 0.78 + 0.88 * phrase * (1.0 - phrase),
                        is_melody: true,
                    });
                }
                time += length;
            }
            let (number, wanted) = (index + 1, self.bar as f32);
            ensure!(
                time == wanted,
                "bar {number} has {time} quavers of {wanted}"
            );
        }
        Ok(notes)
    }

    /// Bars of signs, repeated to fill the section. The signs of a bar share it equally.
    pub fn pattern(&self, anchor: i32, bars: &[&str]) -> Result<Vec<Note>> {
        ensure!(
            !bars.is_empty() && self.bars().is_multiple_of(bars.len()),
            "the figure's bars do not divide the section's {}",
            self.bars()
        );
        let (mut notes, mut voices) = (Vec::new(), Vec::new());
        for (index, signs) in bars.iter().cycle().take(self.bars()).enumerate() {
            ensure!(
                signs.len().is_multiple_of(self.bar),
                "`{signs}` does not divide into {} quavers",
                self.bar
            );
            let step = self.bar as f32 / signs.len() as f32;
            let time = |at: usize| (index * self.bar) as f32 + at as f32 * step;
            let chord = |at: usize| &self.harmony[time(at) as usize];
            let (signs, mut held) = (signs.as_bytes(), b'.');
            for (at, &sign) in signs.iter().enumerate() {
                // What is held is struck again when the chord changes under it.
                if sign != b'-' {
                    held = sign;
                } else if at > 0 && chord(at) == chord(at - 1) {
                    continue;
                }
                let is_held = |&next: &usize| signs[next] == b'-' && chord(next) == chord(at);
                let steps = 1 + (at + 1..signs.len()).take_while(is_held).count();
                let (pitches, force) = match held {
                    b'.' => continue,
                    b'X' => (vec![anchor], 1.0),
                    b'x' => (vec![anchor], 0.5),
                    b'1'..=b'9' => {
                        let pitch = chord(at).rung(anchor, usize::from(held - b'1'));
                        (vec![pitch], if at == 0 { 1.0 } else { 0.8 })
                    }
                    b'c' => {
                        voices = chord(at).voiced(anchor, &voices);
                        (voices.clone(), 1.0)
                    }
                    _ => bail!("a figure is made of 1 to 9, c, X, x, - and ."),
                };
                notes.extend(pitches.into_iter().map(|pitch| Note {
                    start: self.start + time(at),
                    length: steps as f32 * step,
                    pitch,
                    force,
                    is_melody: false,
                }));
            }
        }
        Ok(notes)
    }
}
