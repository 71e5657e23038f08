//! Packs animations into an image, one to a row, with the `SpriteFrames` that cuts it up.

use crate::asset::{Asset, RESOURCE_ROOT};
use crate::draw::Canvas;

/// Some graphics cards take no taller texture.
const MAX_HEIGHT: i32 = 4096;

pub struct Animation {
    pub name: String,
    pub frames_per_second: f32,
    pub looping: bool,
    pub frames: Vec<Canvas>,
}

/// `<stem>.png` and `<stem>.tres`. Each row is as tall as its frames. Rows that do not fit go in a
/// further column.
pub fn pack(stem: &str, animations: &[Animation]) -> [Asset; 2] {
    let width = animations
        .iter()
        .map(|row| row.frames[0].width * row.frames.len() as i32)
        .max()
        .unwrap_or(0);
    let (mut corners, mut column, mut top, mut height) = (Vec::new(), 0, 0, 0);
    for row in animations {
        if top + row.frames[0].height > MAX_HEIGHT {
            (column, top) = (column + width, 0);
        }
        corners.push((column, top));
        top += row.frames[0].height;
        height = height.max(top);
    }
    let mut image = Canvas::new(column + width, height);
    let mut text = format!(
        "[gd_resource type=\"SpriteFrames\" format=3]\n\n\
         [ext_resource type=\"Texture2D\" path=\"{RESOURCE_ROOT}/{stem}.png\" id=\"sheet\"]\n\n"
    );
    let mut entries = Vec::new();
    for (animation, (column, top)) in animations.iter().zip(corners) {
        let Animation {
            name,
            frames_per_second,
            looping,
            frames,
        } = animation;
        let mut references = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            let left = column + index as i32 * frame.width;
            image.paste(frame, left, top);
            text += &format!(
                "[sub_resource type=\"AtlasTexture\" id=\"{name}_{index}\"]\n\
                 atlas = ExtResource(\"sheet\")\nregion = Rect2({left}, {top}, {}, {})\n\n",
                frame.width, frame.height
            );
            references.push(format!(
                "{{\"duration\": 1.0, \"texture\": SubResource(\"{name}_{index}\")}}"
            ));
        }
        entries.push(format!(
            "{{\n\"frames\": [\n{}\n],\n\"loop\": {looping},\n\"name\": &\"{name}\",\n\
             \"speed\": {frames_per_second:.1}\n}}",
            references.join(",\n")
        ));
    }
    text += &format!("[resource]\nanimations = [{}]\n", entries.join(", "));
    [
        Asset::image(stem, image),
        Asset::text(&format!("{stem}.tres"), text),
    ]
}
