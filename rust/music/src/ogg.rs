//! Encodes and decodes Ogg Vorbis files. The same samples may give different bytes on different
//! platforms, so each file carries a fingerprint (a hash) of the samples that it was made from.

use std::{f32::consts::PI, num::NonZero};

use anyhow::Result;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder};

use crate::{Frame, SAMPLE_RATE};

/// About 75 kbit/s.
const QUALITY: f32 = 0.15;
const TAG: &str = "FINGERPRINT";
const CLEAN_SEAM: f32 = -66.0;
/// The start of a file is encoded the same whatever follows this many frames.
const HEAD: usize = 16_384;
const NUDGED_FRAMES: usize = 128;

/// Returns the bytes of an Ogg file. Compression changes the start and the end of the music in
/// different ways, which would click each time that it loops. So the first frames are adjusted until,
/// once decoded, they continue smoothly from the last.
pub fn encode(frames: &[Frame]) -> Result<Vec<u8>> {
    let mark = fingerprint(frames);
    let mut bytes = encode_nudged(frames, [0.0; 2], &mark)?;
    // A nudge may move the codec's blocks, and so change the end too.
    for _ in 0..4 {
        let heard = decode(&bytes)?;
        if seam(&heard) < CLEAN_SEAM {
            break;
        }
        let nudge = find_nudge(&frames[..HEAD.min(frames.len())], &heard)?;
        bytes = encode_nudged(frames, nudge, &mark)?;
    }
    Ok(bytes)
}

/// Measures the click where the music loops, in dBFS: how far the step from the last frame to the
/// first is from the step that the frames around them suggest.
pub fn seam(frames: &[Frame]) -> f32 {
    decibels(step(frames, frames))
}

fn step(from: &[Frame], to: &[Frame]) -> Frame {
    let (&[.., before, last], &[first, after, ..]) = (from, to) else {
        return [0.0; 2];
    };
    [0, 1].map(|side| {
        let slope = (last[side] - before[side] + after[side] - first[side]) / 2.0;
        first[side] - last[side] - slope
    })
}

fn decibels([left, right]: Frame) -> f32 {
    20.0 * libm::log10f(left.abs().max(right.abs()))
}

fn find_nudge(head: &[Frame], end: &[Frame]) -> Result<Frame> {
    let (mut nudge, mut best) = ([0.0; 2], (f32::INFINITY, [0.0; 2]));
    for _ in 0..200 {
        let miss = step(end, &decode(&encode_nudged(head, nudge, "")?)?);
        if decibels(miss) < best.0 {
            best = (decibels(miss), nudge);
        }
        if best.0 < CLEAN_SEAM {
            break;
        }
        nudge = [0, 1].map(|side| (nudge[side] - miss[side] / 2.0).clamp(-0.04, 0.04));
    }
    Ok(best.1)
}

fn encode_nudged(frames: &[Frame], nudge: Frame, mark: &str) -> Result<Vec<u8>> {
    let mut frames = frames.to_vec();
    for (at, frame) in frames.iter_mut().take(NUDGED_FRAMES).enumerate() {
        let share = 0.5 + 0.5 * libm::cosf(PI * at as f32 / NUDGED_FRAMES as f32);
        *frame = [0, 1].map(|side| frame[side] + nudge[side] * share);
    }
    let (rate, channels) = (NonZero::try_from(SAMPLE_RATE)?, NonZero::try_from(2)?);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
            target_quality: QUALITY,
        })
        .comment_tag(TAG, mark)?
        .build()?;
    for block in frames.chunks(4096) {
        let channel = |side: usize| block.iter().map(|frame| frame[side]).collect::<Vec<_>>();
        encoder.encode_audio_block([channel(0), channel(1)])?;
    }
    Ok(encoder.finish()?)
}

/// What a player of the file hears.
pub fn decode(bytes: &[u8]) -> Result<Vec<Frame>> {
    let mut decoder = VorbisDecoder::<&[u8]>::new(bytes)?;
    let mut frames = Vec::new();
    while let Some(block) = decoder.decode_audio_block()? {
        let channels = block.samples();
        let pairs = channels[0].iter().zip(channels[channels.len() - 1]);
        frames.extend(pairs.map(|(&left, &right)| [left, right]));
    }
    Ok(frames)
}

/// Whether `encode` made this file from these frames.
pub fn is_made_from(bytes: &[u8], frames: &[Frame]) -> bool {
    let comment = format!("{TAG}={}", fingerprint(frames));
    let mut windows = bytes.windows(comment.len());
    windows.any(|window| window == comment.as_bytes())
}

/// FNV-1a, a word at a time.
fn fingerprint(frames: &[Frame]) -> String {
    let words = frames.as_flattened().iter().chain([&QUALITY]);
    let hash = words.fold(0xcbf2_9ce4_8422_2325_u64, |hash, word| {
        (hash ^ u64::from(word.to_bits())).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}
