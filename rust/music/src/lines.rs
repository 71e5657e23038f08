//! Turns one line of a score into notes. A line says what one part (one player, with one
//! instrument) plays in one section (a run of bars).
//!
//! A line is a tune, in which each note is written out, or a figure: a short accompaniment that
//! repeats and takes its pitches from the chords. All times are in quavers (eighth notes).

use anyhow::{Context, Result, bail, ensure};

use crate::{Chord, Note, harmony};

/// The place of a section in the piece, and its chords.
pub struct Section<'a> {
    /// When the section begins, in quavers from the start of the piece.
    pub start: f32,
    /// Quavers in a bar.
    pub bar: usize,
    /// The chord that sounds during each quaver of the section, one entry for each quaver.
    pub harmony: &'a [Chord],
}

impl Section<'_> {
    fn bars(&self) -> usize {
        self.harmony.len() / self.bar
    }

    /// Reads a tune. `F#4:3` is a note of three quavers, `r:2` is a rest of two, and `|` separates
    /// the bars. A note with no length lasts one quaver.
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
                    // In each group of four bars, the notes get louder towards the middle and then
                    // softer, so that the tune sounds less mechanical.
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

    /// Reads a figure, and repeats its `bars` to fill the section. Each character of a bar is a
    /// sign, and all signs of a bar last equally long. `anchor` is the pitch, as a MIDI number,
    /// that says how high the figure is played.
    ///
    /// | Sign | What it plays |
    /// | --- | --- |
    /// | `1` | The chord's bass note, at or above `anchor` |
    /// | `2` to `9` | The next notes of the chord, counted upwards from that bass note |
    /// | `c` | The whole chord near `anchor`, arranged to be close to the previous `c` |
    /// | `X`, `x` | `anchor` itself, loudly or softly, whatever the chord is |
    /// | `-` | The previous sign, for one more step |
    /// | `.` | Nothing: it is a rest |
    ///
    /// A note's `force` is how hard it is played, from 0 to 1.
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
                // A `-` makes the previous note longer. But if the chord changes here, the previous
                // sign is played again, so that it fits the new chord.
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
