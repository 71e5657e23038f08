//! Joins the frames that the game saved into a looping GIF.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files;

/// Every third frame of 60 is saved.
const CENTISECONDS: u16 = 5;
/// Of the quantiser, from 1 (best) to 30. It runs only on a frame with over 256 colours.
const QUANTISER_SPEED: i32 = 10;
const UNCHANGED: [u8; 4] = [0; 4];

struct Picture {
    width: u16,
    height: u16,
    pixels: Vec<[u8; 4]>,
}

/// `frames` is a folder of RGBA PNG files, which play in the order of their names.
pub fn encode(frames: &Path, target: &Path) -> Result<()> {
    let mut paths = files::list(frames)?;
    paths.sort();
    let pictures = paths
        .iter()
        .map(|path| read(path).with_context(|| format!("cannot read {}", path.display())))
        .collect::<Result<Vec<_>>>()?;
    ensure!(!pictures.is_empty(), "{} has no frames", frames.display());
    write(&pictures, BufWriter::new(File::create(target)?))
        .with_context(|| format!("cannot write {}", target.display()))
}

fn read(path: &Path) -> Result<Picture> {
    let mut reader = png::Decoder::new(File::open(path)?).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    let info = reader.next_frame(&mut bytes)?;
    ensure!(info.color_type == png::ColorType::Rgba, "it is not RGBA");
    Ok(Picture {
        width: info.width.try_into()?,
        height: info.height.try_into()?,
        pixels: bytes.as_chunks().0.to_vec(),
    })
}

/// What a frame shares with the last is left transparent, which is most of it while the camera rests.
fn write(pictures: &[Picture], target: impl Write) -> Result<()> {
    let (width, height) = (pictures[0].width, pictures[0].height);
    let mut encoder = gif::Encoder::new(target, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = &vec![UNCHANGED; pictures[0].pixels.len()];
    for picture in pictures {
        ensure!(
            (picture.width, picture.height) == (width, height),
            "the frames differ in size"
        );
        let pairs = picture.pixels.iter().zip(shown);
        let mut changes: Vec<u8> = pairs
            .flat_map(|(new, old)| if new == old { UNCHANGED } else { *new })
            .collect();
        let mut frame = gif::Frame::from_rgba_speed(width, height, &mut changes, QUANTISER_SPEED);
        frame.delay = CENTISECONDS;
        frame.dispose = gif::DisposalMethod::Keep;
        encoder.write_frame(&frame)?;
        shown = &picture.pixels;
    }
    Ok(encoder.into_inner()?.flush()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_frame_holds_only_what_changed() {
        let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 255]);
        let pictures = [[red, red], [red, blue]].map(|pixels| Picture {
            width: 2,
            height: 1,
            pixels: pixels.to_vec(),
        });
        let mut bytes = Vec::new();
        write(&pictures, &mut bytes).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = options.read_info(&bytes[..]).unwrap().into_iter();
        let frames: Vec<_> = frames.map(|frame| frame.unwrap().buffer.to_vec()).collect();
        assert_eq!(frames, [[red, red].concat(), [UNCHANGED, blue].concat()]);
    }
}
