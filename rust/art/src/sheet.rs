//! Packs animations into an image, with the `SpriteFrames` that cuts it up.

use crate::asset::{Asset, RESOURCE_ROOT};
use crate::draw::Canvas;
use std::collections::HashMap;

/// Some graphics cards take no taller texture.
const MAX_HEIGHT: i32 = 4096;
/// A trimmed sheet is as wide as this many whole frames.
const SHELF_FRAMES: i32 = 6;

pub struct Animation {
    pub name: String,
    pub frames_per_second: f32,
    pub looping: bool,
    pub frames: Vec<Canvas>,
}

/// A frame's place on a sheet.
struct Cut<'a> {
    id: String,
    frame: &'a Canvas,
    /// The left, top, width and height of the part of the frame that the sheet holds.
    kept: [i32; 4],
    corner: (i32, i32),
}

/// `<stem>.png` and `<stem>.tres`, with a row for each animation, as tall as its frames. Rows that
/// do not fit go in a further column.
pub fn pack(stem: &str, animations: &[Animation]) -> [Asset; 2] {
    let width = animations
        .iter()
        .map(|row| row.frames[0].width * row.frames.len() as i32)
        .max()
        .unwrap_or(0);
    let (mut cuts, mut column, mut top) = (Vec::new(), 0, 0);
    for row in animations {
        if top + row.frames[0].height > MAX_HEIGHT {
            (column, top) = (column + width, 0);
        }
        cuts.extend(row.frames.iter().enumerate().map(|(index, frame)| Cut {
            id: frame_id(row, index),
            frame,
            kept: [0, 0, frame.width, frame.height],
            corner: (column + index as i32 * frame.width, top),
        }));
        top += row.frames[0].height;
    }
    write(stem, column + width, &cuts, animations, frame_id)
}

/// As `pack`, but each distinct frame is kept once, without its empty border. Margins give the
/// border back, so Godot sees whole frames.
pub fn pack_trimmed(stem: &str, animations: &[Animation]) -> [Asset; 2] {
    let width = animations[0].frames[0].width * SHELF_FRAMES;
    let (mut cuts, mut ids) = (Vec::new(), HashMap::new());
    let (mut left, mut top, mut bottom) = (0, 0, 0);
    for animation in animations {
        for (index, frame) in animation.frames.iter().enumerate() {
            ids.entry(frame).or_insert_with(|| {
                let kept = padded_bounds(frame);
                if left + kept[2] > width {
                    (left, top) = (0, bottom);
                }
                let id = frame_id(animation, index);
                cuts.push(Cut {
                    id: id.clone(),
                    frame,
                    kept,
                    corner: (left, top),
                });
                (left, bottom) = (left + kept[2], bottom.max(top + kept[3]));
                id
            });
        }
    }
    write(stem, width, &cuts, animations, |animation, index| {
        ids[&animation.frames[index]].clone()
    })
}

fn frame_id(animation: &Animation, index: usize) -> String {
    format!("{}_{index}", animation.name)
}

/// With a clear pixel all round, so that no neighbour bleeds in.
fn padded_bounds(frame: &Canvas) -> [i32; 4] {
    let [left, top, width, height] = frame.bounds();
    let right = (left + width + 1).min(frame.width);
    let bottom = (top + height + 1).min(frame.height);
    let (left, top) = ((left - 1).max(0), (top - 1).max(0));
    [left, top, right - left, bottom - top]
}

fn write(
    stem: &str,
    width: i32,
    cuts: &[Cut],
    animations: &[Animation],
    id_of: impl Fn(&Animation, usize) -> String,
) -> [Asset; 2] {
    let height = cuts.iter().map(|cut| cut.corner.1 + cut.kept[3]).max();
    let mut image = Canvas::new(width, height.unwrap_or(0));
    let mut text = format!(
        "[gd_resource type=\"SpriteFrames\" format=3]\n\n\
         [ext_resource type=\"Texture2D\" path=\"{RESOURCE_ROOT}/{stem}.png\" id=\"sheet\"]\n\n"
    );
    for cut in cuts {
        let ([x, y, width, height], (left, top)) = (cut.kept, cut.corner);
        image.paste(cut.frame, left - x, top - y);
        text += &format!(
            "[sub_resource type=\"AtlasTexture\" id=\"{}\"]\n\
             atlas = ExtResource(\"sheet\")\nregion = Rect2({left}, {top}, {width}, {height})\n",
            cut.id
        );
        let spare = (cut.frame.width - width, cut.frame.height - height);
        if spare != (0, 0) {
            text += &format!("margin = Rect2({x}, {y}, {}, {})\n", spare.0, spare.1);
        }
        text += "\n";
    }
    let entry = |animation: &Animation| {
        let references: Vec<String> = (0..animation.frames.len())
            .map(|index| id_of(animation, index))
            .map(|id| format!("{{\"duration\": 1.0, \"texture\": SubResource(\"{id}\")}}"))
            .collect();
        format!(
            "{{\n\"frames\": [\n{}\n],\n\"loop\": {},\n\"name\": &\"{}\",\n\"speed\": {:.1}\n}}",
            references.join(",\n"),
            animation.looping,
            animation.name,
            animation.frames_per_second
        )
    };
    let entries: Vec<String> = animations.iter().map(entry).collect();
    text += &format!("[resource]\nanimations = [{}]\n", entries.join(", "));
    [
        Asset::image(stem, image),
        Asset::text(&format!("{stem}.tres"), text),
    ]
}
