//! Measures the recordings of `cargo xtask listen`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ebur128::{EbuR128, Mode};

use crate::files;

/// -60 dBFS.
const SILENCE: u16 = 33;
const LONGEST_SILENCE: f64 = 0.25;

struct Reading {
    seconds: f64,
    loudness: f64,
    true_peak: f64,
    clipped: usize,
    silence: f64,
}

impl Reading {
    /// `samples` are stereo, interleaved.
    fn of(samples: &[i16], rate: u32) -> Result<Self> {
        let mut meter = EbuR128::new(2, rate, Mode::I | Mode::TRUE_PEAK)?;
        meter.add_frames_i16(samples)?;
        let seconds = |samples: usize| samples as f64 / 2.0 / f64::from(rate);
        let silences = samples.split(|sample| sample.unsigned_abs() > SILENCE);
        let is_clipped = |sample: &&i16| sample.saturating_abs() == i16::MAX;
        Ok(Self {
            seconds: seconds(samples.len()),
            loudness: meter.loudness_global()?,
            true_peak: 20.0 * meter.true_peak(0)?.max(meter.true_peak(1)?).log10(),
            clipped: samples.iter().filter(is_clipped).count(),
            silence: seconds(silences.map(<[i16]>::len).max().unwrap_or(0)),
        })
    }

    fn fault(&self) -> Option<&'static str> {
        if self.clipped > 0 || self.true_peak > 0.0 {
            Some("clips")
        } else if self.silence > LONGEST_SILENCE || !self.loudness.is_finite() {
            Some("falls silent")
        } else {
            None
        }
    }
}

/// Prints a row for each recording in `folder`, and fails if any clips or falls silent.
pub fn report(folder: &Path) -> Result<()> {
    let paths = files::list(folder)?;
    ensure!(!paths.is_empty(), "{} has no recording", folder.display());
    println!(
        "| Scene | Seconds | LUFS | True peak, dBTP | Clipped samples | Longest silence, ms |"
    );
    println!("|---|---|---|---|---|---|");
    let mut faults = Vec::new();
    for path in paths {
        let reading = read(&path).with_context(|| path.display().to_string())?;
        let scene = path.file_stem().unwrap_or_default().to_string_lossy();
        println!(
            "| {scene} | {:.0} | {:.1} | {:.1} | {} | {:.1} |",
            reading.seconds,
            reading.loudness,
            reading.true_peak,
            reading.clipped,
            reading.silence * 1000.0
        );
        faults.extend(reading.fault().map(|fault| format!("{scene} {fault}")));
    }
    ensure!(faults.is_empty(), "{}", faults.join(", "));
    Ok(())
}

fn read(path: &Path) -> Result<Reading> {
    let mut wav = hound::WavReader::open(path)?;
    ensure!(wav.spec().channels == 2, "it is not in stereo");
    let samples: Vec<i16> = wav.samples().collect::<Result<_, _>>()?;
    Reading::of(&samples, wav.spec().sample_rate)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A second of 1 kHz on both sides.
    fn tone(amplitude: f64) -> Vec<i16> {
        let wave = |at: i32| (std::f64::consts::TAU * f64::from(at / 2) / 48.0).sin();
        let samples = (0..96_000).map(|at| (wave(at) * amplitude * 32768.0) as i16);
        samples.collect()
    }

    fn fault(samples: &[i16]) -> Option<&'static str> {
        Reading::of(samples, 48_000).unwrap().fault()
    }

    #[test]
    fn a_tone_reads_as_its_level() {
        let reading = Reading::of(&tone(0.1), 48_000).unwrap();
        assert!((reading.loudness + 20.0).abs() < 0.2);
        assert!((reading.true_peak + 20.0).abs() < 0.2);
        assert_eq!(reading.fault(), None);
    }

    #[test]
    fn clipping_a_gap_and_an_empty_recording_are_faults() {
        let mut broken = tone(0.1);
        broken[20_000..60_000].fill(0);
        assert_eq!(fault(&tone(1.2)), Some("clips"));
        assert_eq!(fault(&broken), Some("falls silent"));
        assert_eq!(fault(&[]), Some("falls silent"));
    }
}
