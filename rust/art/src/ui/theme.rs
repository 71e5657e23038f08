//! Builds the game's `Theme`, and the image that holds its frames.

use super::font;
use super::frames::{self, Frame};
use crate::asset::{Asset, RESOURCE_ROOT};
use crate::draw::Canvas;
use crate::palette::{BLOOD, BONE, Color, GOLD, INK, MOSS, STEEL, WHITE};

const CELL: i32 = 24;
const VARIATIONS: &[(&str, &str)] = &[
    ("HealthBar", "ProgressBar"),
    ("ManaBar", "ProgressBar"),
    ("XpBar", "ProgressBar"),
    ("BossBar", "ProgressBar"),
    ("Heading", "Label"),
    ("Dim", "Label"),
    ("Accent", "Label"),
    ("Good", "Label"),
    ("Bad", "Label"),
    ("Row", "Button"),
    ("Slot", "Button"),
    ("Inset", "PanelContainer"),
];
/// A control, one of its styles, and the frame that draws it.
const STYLES: &[(&str, &str, &str)] = &[
    ("Button", "normal", "button"),
    ("Button", "hover", "button_hover"),
    ("Button", "pressed", "button_pressed"),
    ("Button", "hover_pressed", "button_pressed"),
    ("Button", "disabled", "button_disabled"),
    ("Button", "focus", "focus"),
    ("Row", "normal", "row"),
    ("Row", "hover", "row"),
    ("Row", "pressed", "row"),
    ("Row", "hover_pressed", "row"),
    ("Row", "focus", "row_focus"),
    ("Slot", "normal", "slot"),
    ("Slot", "hover", "slot_lit"),
    ("Slot", "pressed", "slot_lit"),
    ("Slot", "hover_pressed", "slot_lit"),
    ("Slot", "mastered", "slot_mastered"),
    ("Slot", "disabled", "slot_disabled"),
    ("Inset", "panel", "inset"),
    ("Keycap", "key", "key"),
    ("Keycap", "pad", "pad"),
    ("HSeparator", "separator", "rule"),
    ("Panel", "panel", "panel"),
    ("PanelContainer", "panel", "panel"),
    ("TooltipPanel", "panel", "field"),
    ("LineEdit", "normal", "field"),
    ("LineEdit", "read_only", "button_disabled"),
    ("LineEdit", "focus", "focus"),
    ("ProgressBar", "background", "trough"),
    ("ProgressBar", "fill", "bar"),
    ("HealthBar", "fill", "health"),
    ("ManaBar", "fill", "mana"),
    ("XpBar", "fill", "xp"),
    ("BossBar", "background", "boss_trough"),
    ("BossBar", "fill", "boss"),
    ("VScrollBar", "scroll", "track"),
    ("VScrollBar", "grabber", "grabber"),
    ("VScrollBar", "grabber_highlight", "grabber_lit"),
    ("VScrollBar", "grabber_pressed", "grabber_lit"),
    ("HScrollBar", "scroll", "track"),
    ("HScrollBar", "grabber", "grabber"),
    ("HScrollBar", "grabber_highlight", "grabber_lit"),
    ("HScrollBar", "grabber_pressed", "grabber_lit"),
];

fn colors() -> [(&'static str, &'static str, Color); 20] {
    [
        ("Button", "font_color", BONE.at(3)),
        ("Button", "font_hover_color", WHITE),
        ("Button", "font_focus_color", GOLD.at(4)),
        ("Button", "font_pressed_color", GOLD.at(3)),
        ("Button", "font_hover_pressed_color", GOLD.at(3)),
        ("Button", "font_disabled_color", BONE.at(1)),
        ("Label", "font_color", BONE.at(3)),
        ("Label", "font_shadow_color", INK),
        ("Heading", "font_color", GOLD.at(3)),
        ("Dim", "font_color", STEEL.at(2)),
        ("Accent", "font_color", GOLD.at(3)),
        ("Good", "font_color", MOSS.at(4)),
        ("Bad", "font_color", BLOOD.at(4)),
        ("Keycap", "key", INK),
        ("Keycap", "pad", WHITE),
        ("RichTextLabel", "default_color", BONE.at(3)),
        ("LineEdit", "font_color", BONE.at(4)),
        ("LineEdit", "font_placeholder_color", BONE.at(1)),
        ("LineEdit", "caret_color", GOLD.at(3)),
        ("LineEdit", "selection_color", BLOOD.at(1)),
    ]
}

const CONSTANTS: &[(&str, &str, i32)] = &[
    ("Label", "shadow_offset_x", 1),
    ("Label", "shadow_offset_y", 1),
    ("Label", "shadow_outline_size", 0),
    ("Label", "line_spacing", 1),
    ("Heading", "shadow_offset_x", 2),
    ("Heading", "shadow_offset_y", 2),
    ("Button", "h_separation", 3),
    ("HSeparator", "separation", 3),
];

pub fn assets() -> [Asset; 2] {
    let frames = frames::all();
    let mut image = Canvas::new(CELL * frames.len() as i32, CELL);
    let mut text = format!(
        "[gd_resource type=\"Theme\" format=3]\n\n\
         [ext_resource type=\"FontFile\" path=\"{RESOURCE_ROOT}/ui/font.fnt\" id=\"font\"]\n\
         [ext_resource type=\"Texture2D\" path=\"{RESOURCE_ROOT}/ui/frames.png\" id=\"frames\"]\n\n"
    );
    for (index, frame) in frames.iter().enumerate() {
        image.paste(&frame.image, index as i32 * CELL, 0);
        text += &style_box(frame, index as i32 * CELL);
    }
    text += &format!(
        "[resource]\ndefault_font = ExtResource(\"font\")\ndefault_font_size = {}\n",
        font::SIZE
    );
    text += &items();
    [
        Asset::image("ui/frames", image),
        Asset::text("ui/theme.tres", text),
    ]
}

fn style_box(frame: &Frame, left: i32) -> String {
    let Frame {
        name,
        image,
        border,
        padding,
        overhang,
    } = frame;
    let mut text = format!(
        "[sub_resource type=\"StyleBoxTexture\" id=\"{name}\"]\ntexture = ExtResource(\"frames\")\n\
         region_rect = Rect2({left}, 0, {}, {})\n",
        image.width, image.height
    );
    for (side, padding) in [
        ("left", padding.0),
        ("top", padding.1),
        ("right", padding.0),
        ("bottom", padding.1),
    ] {
        text += &format!(
            "content_margin_{side} = {padding}.0\ntexture_margin_{side} = {border}.0\n\
             expand_margin_{side} = {overhang}.0\n"
        );
    }
    text + "\n"
}

fn items() -> String {
    let mut lines = vec![format!(
        "Heading/font_sizes/font_size = {}\n",
        font::SIZE * 2
    )];
    lines.extend(
        VARIATIONS
            .iter()
            .map(|(name, base)| format!("{name}/base_type = &\"{base}\"\n")),
    );
    lines.extend(STYLES.iter().map(|(control, style, frame)| {
        format!("{control}/styles/{style} = SubResource(\"{frame}\")\n")
    }));
    lines.extend(
        CONSTANTS
            .iter()
            .map(|(control, name, value)| format!("{control}/constants/{name} = {value}\n")),
    );
    lines.extend(colors().map(|(control, name, color)| {
        let [red, green, blue, _] = color.map(|channel| f32::from(channel) / 255.0);
        format!("{control}/colors/{name} = Color({red:.4}, {green:.4}, {blue:.4}, 1)\n")
    }));
    lines.sort();
    lines.concat()
}
