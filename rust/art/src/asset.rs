//! Represents a generated file, and encodes it.

use crate::draw::Canvas;
use std::io::{self, Cursor};

/// Where Godot sees the assets folder.
pub const RESOURCE_ROOT: &str = "res://game/assets";
/// Samples a second in every sound.
pub const SAMPLE_RATE: u32 = 22_050;

/// One file of the assets folder.
pub struct Asset {
    /// Relative to the assets folder, with forward slashes.
    pub path: String,
    /// What the file holds, before encoding.
    pub content: Content,
}

/// The kinds of file that the generator makes.
pub enum Content {
    /// Written as PNG.
    Image(Canvas),
    /// Mono samples, written as WAV.
    Sound(Vec<i16>),
    /// A Godot resource or a font description.
    Text(String),
}

impl Asset {
    pub(crate) fn image(stem: &str, canvas: Canvas) -> Self {
        Self {
            path: format!("{stem}.png"),
            content: Content::Image(canvas),
        }
    }

    pub(crate) fn text(path: &str, text: String) -> Self {
        Self {
            path: path.to_owned(),
            content: Content::Text(text),
        }
    }

    /// The bytes of the file.
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        match &self.content {
            Content::Image(canvas) => encode_png(canvas).map_err(io::Error::other),
            Content::Sound(samples) => encode_wav(samples).map_err(io::Error::other),
            Content::Text(text) => Ok(text.clone().into_bytes()),
        }
    }
}

fn encode_png(canvas: &Canvas) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.rgba())?;
    writer.finish()?;
    Ok(bytes)
}

fn encode_wav(samples: &[i16]) -> Result<Vec<u8>, hound::Error> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format)?;
    for &sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}
