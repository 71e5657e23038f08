//! Reads the text of a score. Times are in quavers (eighth notes) from the start of the piece.

use anyhow::{Context, Result, bail, ensure};

use crate::lines::Section;
use crate::{Chord, Instrument, harmony};

/// A piece of music.
#[derive(Default)]
pub struct Score {
    /// The tempo, in crotchets (quarter notes) a minute.
    pub tempo: f32,
    /// The quavers in each group of a bar. A group starts with a strong beat.
    pub metre: Vec<usize>,
    /// Seconds in which the reverberation falls by 60 dB.
    pub hall: f32,
    /// Roughly, in LUFS.
    pub loudness: f32,
    /// Whether the piece plays once and fades, instead of looping.
    pub is_sting: bool,
    /// The players.
    pub parts: Vec<Part>,
    /// The chord of each quaver.
    pub harmony: Vec<Chord>,
    section_start: usize,
}

/// One player and all that it plays.
pub struct Part {
    /// What the score calls it.
    pub name: String,
    /// What it sounds like.
    pub instrument: Instrument,
    /// How loud it is while it plays, in decibels from the other parts' 0.
    pub level: f32,
    /// From -1, left, to 1.
    pub pan: f32,
    /// In the order written.
    pub notes: Vec<Note>,
}

/// One note.
#[derive(Clone, Copy)]
pub struct Note {
    /// In quavers.
    pub start: f32,
    /// In quavers.
    pub length: f32,
    /// A MIDI number.
    pub pitch: i32,
    /// How hard the note is played, from 0 to 1.
    pub force: f32,
    /// It is written out in a tune, and does not come from a pattern.
    pub is_melody: bool,
}

fn number(text: &str, least: f32, most: f32) -> Result<f32> {
    let value = text.parse().ok().filter(|it| (least..=most).contains(it));
    value.with_context(|| format!("`{text}` is not a number from {least} to {most}"))
}

impl Score {
    /// An error names its line.
    pub fn parse(text: &str) -> Result<Self> {
        let mut score = Self {
            tempo: 90.0,
            metre: vec![4, 4],
            hall: 2.5,
            loudness: -22.0,
            ..Self::default()
        };
        for (index, line) in text.lines().enumerate() {
            let words: Vec<&str> = line.split_whitespace().collect();
            if !line.starts_with('#') {
                let outcome = score.read(&words);
                outcome.with_context(|| format!("line {}", index + 1))?;
            }
        }
        ensure!(!score.parts.is_empty(), "there is no part");
        for part in &score.parts {
            ensure!(!part.notes.is_empty(), "`{}` never plays", part.name);
        }
        Ok(score)
    }

    /// How long a quaver lasts.
    pub fn quaver_seconds(&self) -> f32 {
        30.0 / self.tempo
    }

    /// Whether a group of the metre starts at this time.
    pub fn is_strong(&self, time: f32) -> bool {
        let within = time % self.metre.iter().sum::<usize>() as f32;
        let start = |group| self.metre[..group].iter().sum::<usize>() as f32;
        (0..self.metre.len()).any(|group| start(group) == within)
    }

    fn read(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            [] => {}
            ["sting"] => self.is_sting = true,
            ["tempo", value] => self.tempo = number(value, 20.0, 300.0)?,
            ["hall", value] => self.hall = number(value, 0.1, 6.0)?,
            ["loudness", value] => self.loudness = number(value, -40.0, -10.0)?,
            ["metre", groups] => {
                ensure!(self.harmony.is_empty(), "the metre comes before any chords");
                let group = |text| Ok(number(text, 1.0, 16.0)? as usize);
                self.metre = groups.split('+').map(group).collect::<Result<_>>()?;
            }
            ["part", name, instrument, level, pan] => self.parts.push(Part {
                name: name.to_owned(),
                instrument: Instrument::named(instrument)?,
                level: number(level, -40.0, 10.0)?,
                pan: number(pan, -1.0, 1.0)?,
                notes: Vec::new(),
            }),
            ["chords", ref bars @ ..] => self.begin_section(bars)?,
            [name, kind, ref rest @ ..] => {
                let (part, notes) = (self.part(name)?, self.line(kind, rest)?);
                self.parts[part].notes.extend(notes);
            }
            _ => bail!("this is neither a setting nor a part's line"),
        }
        Ok(())
    }

    fn part(&self, name: &str) -> Result<usize> {
        let found = self.parts.iter().position(|part| part.name == name);
        found.with_context(|| format!("there is no part called `{name}`"))
    }

    fn begin_section(&mut self, bars: &[&str]) -> Result<()> {
        self.section_start = self.harmony.len();
        for bar in bars.split(|&word| word == "|") {
            let most = self.metre.len();
            ensure!(
                (1..=most).contains(&bar.len()),
                "a bar has from 1 to {most} chords"
            );
            for (group, &quavers) in self.metre.iter().enumerate() {
                let chord = Chord::parse(bar[group.min(bar.len() - 1)])?;
                self.harmony.extend(vec![chord; quavers]);
            }
        }
        Ok(())
    }

    fn line(&self, kind: &str, words: &[&str]) -> Result<Vec<Note>> {
        ensure!(!self.harmony.is_empty(), "`chords` must come first");
        let section = Section {
            start: self.section_start as f32,
            bar: self.metre.iter().sum(),
            harmony: &self.harmony[self.section_start..],
        };
        match (kind, words) {
            ("tune", _) => section.tune(words),
            ("figure", [anchor, bars @ ..]) => section.pattern(harmony::pitch(anchor)?, bars),
            ("doubles", [other, octaves]) => {
                let shift = 12 * number(octaves, -3.0, 3.0)? as i32;
                let notes = self.parts[self.part(other)?].notes.iter();
                let present = notes.filter(|note| note.start >= section.start);
                let shifted = present.map(|&note| Note {
                    pitch: note.pitch + shift,
                    ..note
                });
                Ok(shifted.collect())
            }
            _ => bail!("expected `tune NOTES`, `figure PITCH BARS` or `doubles PART OCTAVES`"),
        }
    }
}
