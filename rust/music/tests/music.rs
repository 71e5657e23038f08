//! Checks the scores, the instruments, and the committed files as a player hears them.

use std::{f32::consts::TAU, fs, path::PathBuf, sync::LazyLock};

use cripta_music::{Frame, Instrument, SAMPLE_RATE, Score, ogg};
use ebur128::{EbuR128, Mode};

const RATE: usize = SAMPLE_RATE as usize;

struct Piece {
    name: String,
    score: Score,
    bytes: Vec<u8>,
    heard: Vec<Frame>,
}

static PIECES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    let piece = |(name, score)| {
        let bytes = fs::read(folder().join(format!("{name}.ogg"))).unwrap();
        Piece {
            heard: ogg::decode(&bytes).unwrap(),
            name,
            score,
            bytes,
        }
    };
    let scores = cripta_music::scores().unwrap();
    scores.into_iter().map(piece).collect()
});

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../godot_project/game/assets/music")
}

fn loops() -> impl Iterator<Item = &'static Piece> {
    PIECES.iter().filter(|piece| !piece.score.is_sting)
}

fn decibels(frames: &[Frame]) -> f32 {
    let samples = frames.as_flattened();
    10.0 * (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).log10()
}

/// The strength of one pitch, which may lie between semitones.
fn strength_at(frames: &[Frame], pitch: f32) -> f32 {
    let step = TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / RATE as f32;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, [left, right]) in frames.iter().enumerate().step_by(4) {
        let share = at as f32 / frames.len() as f32;
        let sample = (left + right) * share * (1.0 - share);
        real += sample * (step * at as f32).cos();
        imaginary += sample * (step * at as f32).sin();
    }
    f32::hypot(real, imaginary)
}

#[test]
fn committed_files_are_the_scores_played() {
    for piece in PIECES.iter() {
        let (name, played) = (&piece.name, cripta_music::play(&piece.score));
        assert!(
            ogg::is_made_from(&piece.bytes, &played),
            "{name} is stale: run `cargo xtask music`"
        );
        assert_eq!(piece.heard.len(), played.len(), "{name}");
        let pairs = piece.heard.iter().zip(&played);
        let loss: Vec<Frame> = pairs.map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
        let fidelity = decibels(&played) - decibels(&loss);
        assert!(fidelity > 15.0, "{name} is {fidelity} dB above its noise");
    }
    let bytes: usize = PIECES.iter().map(|piece| piece.bytes.len()).sum();
    assert!(bytes < 7_700_000, "the music takes {bytes} bytes");
}

#[test]
fn pieces_are_level_and_centred_with_headroom() {
    for Piece {
        name, score, heard, ..
    } in PIECES.iter()
    {
        let mut meter = EbuR128::new(2, SAMPLE_RATE, Mode::I | Mode::SAMPLE_PEAK).unwrap();
        meter.add_frames_f32(heard.as_flattened()).unwrap();
        let loudness = meter.loudness_global().unwrap() as f32;
        let peak = f64::max(meter.sample_peak(0).unwrap(), meter.sample_peak(1).unwrap());
        let offset = heard.as_flattened().iter().sum::<f32>() / heard.len() as f32;
        let mono: Vec<Frame> = heard.iter().map(|[a, b]| [(a + b) / 2.0; 2]).collect();
        println!(
            "{name}: {loudness:.1} LUFS, peak {:.1} dBFS",
            20.0 * peak.log10()
        );
        assert!(
            (loudness - score.loudness).abs() < 1.5,
            "{name}: {loudness} LUFS"
        );
        assert!(peak < 0.8, "{name} peaks at {peak}");
        assert!(offset.abs() < 0.001, "{name} is off centre by {offset}");
        assert!(
            decibels(heard) - decibels(&mono) < 3.0,
            "{name} fades in mono"
        );
    }
}

#[test]
fn loops_have_no_gap_and_no_click() {
    for Piece { name, heard, .. } in loops() {
        let seconds = heard.len() / RATE;
        let quietest = heard
            .chunks_exact(RATE / 5)
            .map(decibels)
            .fold(0.0, f32::min);
        let step = ogg::seam(heard);
        println!("{name}: {seconds} s, quietest {quietest:.1} dBFS, seam {step:.1} dBFS");
        assert!((45..=75).contains(&seconds), "{name} lasts {seconds} s");
        assert!(quietest > -45.0, "{name} falls to {quietest} dBFS");
        assert!(step < -58.0, "{name} steps by {step} dBFS at its seam");
        let cut_short = &heard[..heard.len() / 2];
        let cuts = (0..20).map(|less| ogg::seam(&cut_short[..cut_short.len() - less * 97]));
        assert!(
            cuts.fold(f32::MIN, f32::max) > -30.0,
            "a bad seam would pass"
        );
    }
}

#[test]
fn only_stings_are_imported_without_a_loop() {
    for (name, score) in cripta_music::scores().unwrap() {
        let import = fs::read_to_string(folder().join(format!("{name}.ogg.import"))).unwrap();
        assert_eq!(import.contains("loop=true"), !score.is_sting, "{name}");
    }
}

#[test]
fn strong_beats_fit_their_chords_or_resolve_by_step() {
    let mut faults = Vec::new();
    for (name, score) in cripta_music::scores().unwrap() {
        for part in &score.parts {
            let tune: Vec<_> = part.notes.iter().filter(|note| note.is_melody).collect();
            for (index, note) in tune.iter().enumerate() {
                let chord = &score.harmony[note.start as usize];
                let resolves = tune.get(index + 1).is_some_and(|next| {
                    (next.pitch - note.pitch).abs() <= 2 && chord.holds(next.pitch)
                });
                let is_exposed = score.is_strong(note.start) || note.length > 2.0;
                if is_exposed && !chord.holds(note.pitch) && !resolves {
                    faults.push(format!("{name}: {} at quaver {}", part.name, note.start));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_tunes_are_heard_in_the_files() {
    for Piece {
        name, score, heard, ..
    } in PIECES.iter()
    {
        let frame = |quavers: f32| (quavers * score.quaver_seconds() * RATE as f32) as usize;
        let notes = score.parts.iter().flat_map(|part| &part.notes);
        let tune = notes.filter(|note| note.is_melody && frame(note.length) > RATE / 4);
        let (mut found, mut count) = (0, 0);
        for note in tune {
            let window = &heard[frame(note.start) + RATE / 20..][..RATE / 4];
            let at = |shift: f32| strength_at(window, note.pitch as f32 + shift);
            found += usize::from(at(0.0) > at(-1.0).max(at(1.0)));
            count += 1;
        }
        println!("{name}: {found} of {count} notes");
        assert!(found * 10 >= count * 9, "{name}: {found} of {count} notes");
    }
}

#[test]
fn instruments_are_in_tune_and_start_and_end_at_rest() {
    let names = "organ strings flute oboe clarinet viol horn bass choir hum bell handbell celesta \
                 marimba bones timpani harp lute harpsichord pizzicato";
    for name in names.split(' ') {
        let note = Instrument::named(name).unwrap().play(69, 1.0, 0);
        let at = |cents: &i32| strength_at(&note[..RATE / 4], 69.0 + *cents as f32 / 100.0);
        let cents = (-100..=100)
            .step_by(5)
            .max_by(|a, b| at(a).total_cmp(&at(b)));
        assert!(cents.unwrap().abs() <= 15, "{name} is {cents:?} cents out");
        assert!(
            decibels(&[note[0], note[note.len() - 1]]) < -70.0,
            "{name} clicks"
        );
    }
}

#[test]
fn a_faulty_score_is_refused_with_its_line() {
    for (line, complaint) in [
        ("a tune D4:8 | D4:7", "bar 2 has 7 quavers of 8"),
        ("a tune D4:8", "1 bars against 2"),
        ("a tune H4:8 | r:8", "A to G"),
        ("a figure D3 1-3", "does not divide"),
        ("b tune r:8 | r:8", "no part called `b`"),
        ("chords Dmaj13", "is not major"),
        ("part b kazoo 0 0", "no instrument"),
    ] {
        let outcome = Score::parse(&format!("part a flute 0 0\nchords Dm | A\n{line}"));
        let error = format!("{:#}", outcome.err().unwrap());
        assert!(
            error.starts_with("line 3") && error.contains(complaint),
            "{error}"
        );
    }
}
