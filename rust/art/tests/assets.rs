//! Checks the generator's output, and that the committed files are that output.

use cripta_art::{Asset, Canvas, Content, SAMPLE_RATE};
use std::{collections::HashSet, fs, path::Path, sync::LazyLock};

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(cripta_art::generate);
const CHARACTERS: [&str; 5] = ["hero", "skeleton", "cultist", "knight", "warden"];
const PLACES: [&str; 7] = [
    "ossuary",
    "cistern",
    "forge",
    "belfry",
    "rootvault",
    "dungeon",
    "sanctum",
];
const TILED_EFFECTS: &[&str] = &[
    "floor_fire",
    "torrent",
    "anvil",
    "bone_heap",
    "cascade",
    "hammer_shaft",
    "gate_roots",
    "fire_patch",
    "fire_pool",
    "gate_locked",
    "gate_shortcut",
    "gate_ambush",
    "geyser",
    "root",
    "fire_column",
    "beam",
    "warning",
    "bones",
    "bone_pile",
    "thorns",
    "flood",
    "ray",
    "rift",
];
/// Small signs that are drawn to fill their frame.
const TIGHT_EFFECTS: &[&str] = &[
    "digits",
    "mark_burn",
    "mark_bleed",
    "mark_poison",
    "mark_chill",
    "mark_shock",
];
const STANDING_EFFECTS: &[&str] = &[
    "lever",
    "chilled",
    "frozen",
    "root_heart",
    "root_stump",
    "skull_lamp",
    "lantern",
    "brazier",
    "glowcap",
    "prism",
    "shockwave",
    "tide",
    "chest",
    "pod",
    "shrine",
    "door",
];

fn content(path: &str) -> &'static Content {
    let asset = ASSETS.iter().find(|asset| asset.path == path);
    &asset
        .unwrap_or_else(|| panic!("{path} is not generated"))
        .content
}

fn text(path: &str) -> &'static str {
    let Content::Text(text) = content(path) else {
        panic!("{path} is not text")
    };
    text
}

fn image(path: &str) -> &'static Canvas {
    let Content::Image(image) = content(path) else {
        panic!("{path} is not an image")
    };
    image
}

fn decode_png(bytes: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(bytes).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

/// The name and the left, top, width and height of each frame of a `SpriteFrames`.
fn frames(resource: &str) -> impl Iterator<Item = (&str, [i32; 4])> {
    resource
        .split("\"AtlasTexture\" id=\"")
        .skip(1)
        .map(|block| {
            let region = block
                .split_once("Rect2(")
                .unwrap()
                .1
                .split_once(')')
                .unwrap()
                .0;
            let numbers: Vec<i32> = region
                .split(", ")
                .map(|number| number.parse().unwrap())
                .collect();
            (
                block.split_once('"').unwrap().0,
                numbers.try_into().unwrap(),
            )
        })
}

#[test]
fn committed_files_equal_the_generators_output() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot_project/game/assets");
    let is_current = |asset: &Asset| {
        fs::read(folder.join(&asset.path)).is_ok_and(|bytes| match &asset.content {
            Content::Image(image) => {
                decode_png(&bytes) == (image.width as u32, image.rgba().to_vec())
            }
            Content::Text(text) => String::from_utf8_lossy(&bytes).lines().eq(text.lines()),
            Content::Sound(_) => bytes == asset.encode().unwrap(),
        })
    };
    let stale: Vec<_> = ASSETS
        .iter()
        .filter(|asset| !is_current(asset))
        .map(|asset| &asset.path)
        .collect();
    assert!(
        stale.is_empty(),
        "run `cargo run --release -p cripta-art -- godot_project/game/assets`: {stale:?}"
    );
}

#[test]
fn every_character_has_every_state_with_every_weapon() {
    for character in CHARACTERS {
        let resource = text(&format!("characters/{character}.tres"));
        for weapon in ["sword", "bow", "magic"] {
            for state in "idle run jump fall windup strike guard dodge hurt death".split(' ') {
                let looping = matches!(state, "idle" | "run" | "fall" | "guard");
                let entry = format!("\"loop\": {looping},\n\"name\": &\"{weapon}_{state}\"");
                assert!(resource.contains(&entry), "{character} lacks {entry}");
            }
        }
    }
}

#[test]
fn no_frame_is_empty_or_clipped_by_its_cell() {
    let sheets = CHARACTERS.map(|name| format!("characters/{name}"));
    let mut faults = Vec::new();
    for stem in sheets.iter().map(String::as_str).chain(["effects/effects"]) {
        let sheet = image(&format!("{stem}.png"));
        for (name, [left, top, width, height]) in frames(text(&format!("{stem}.tres"))) {
            let row = |y| (0..width).any(|x| sheet.is_drawn(left + x, top + y));
            let column = |x| (0..height).any(|y| sheet.is_drawn(left + x, top + y));
            let animation = name.rsplit_once('_').unwrap().0;
            let fills_frame =
                TILED_EFFECTS.contains(&animation) || TIGHT_EFFECTS.contains(&animation);
            let stands_on_edge = fills_frame || STANDING_EFFECTS.contains(&animation);
            let touches_frame = row(0) || column(0) || column(width - 1);
            let clipped = (touches_frame && !fills_frame) || (row(height - 1) && !stands_on_edge);
            if clipped || !(0..height).any(row) {
                faults.push(format!("{stem} {name}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_font_covers_english_spanish_and_catalan() {
    let lines = text("ui/font.fnt").lines();
    let ids: HashSet<u32> = lines
        .filter_map(|line| {
            line.strip_prefix("char id=")?
                .split(' ')
                .next()?
                .parse()
                .ok()
        })
        .collect();
    for character in (' '..='~').chain("ÁÉÍÓÚÀÈÒÏÜÑÇáéíóúàèòïüñç¿¡·×→←↑↓…–—’".chars())
    {
        assert!(ids.contains(&character.into()), "no glyph for {character}");
    }
}

#[test]
fn sounds_are_audible_and_neither_clip_nor_click() {
    for Asset { path, content } in ASSETS.iter() {
        let Content::Sound(samples) = content else {
            continue;
        };
        let levels: Vec<f32> = samples
            .iter()
            .map(|&sample| f32::from(sample) / 32768.0)
            .collect();
        let power = |window: &[f32]| {
            window.iter().map(|level| level * level).sum::<f32>() / window.len() as f32
        };
        let loudest = levels
            .windows(SAMPLE_RATE as usize / 20)
            .step_by(128)
            .map(power);
        let loudness = 10.0 * loudest.fold(0.0, f32::max).log10();
        let offset = levels.iter().sum::<f32>() / levels.len() as f32;
        assert!(
            (-32.0..-11.0).contains(&loudness),
            "{path} is at {loudness} dBFS"
        );
        assert!(
            levels.iter().all(|level| level.abs() < 0.81),
            "{path} has no headroom"
        );
        assert!(
            samples[0] == 0 && samples[samples.len() - 1] == 0,
            "{path} clicks"
        );
        assert!(offset.abs() < 0.002, "{path} is off centre by {offset}");
    }
}

#[test]
fn ledges_stand_out_from_every_backdrop() {
    let brightness = |[red, green, blue, _]: [u8; 4]| {
        0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
    };
    let wings = PLACES[..5].iter().map(|it| (*it, format!("{it}_dungeon")));
    for (place, tiles) in PLACES.map(|it| (it, it.into())).into_iter().chain(wings) {
        let tiles = image(&format!("tiles/{tiles}.png"));
        // A platform is the atlas's first tile, and a lone block starts its second row.
        let edges =
            [0, 16].map(|y| (0..16).map(|x| brightness(tiles.get(x, y))).sum::<f32>() / 16.0);
        for layer in ["far", "middle", "near"] {
            let pixels = image(&format!("backgrounds/{place}/{layer}.png"))
                .rgba()
                .chunks(4);
            let mut levels: Vec<f32> = pixels
                .map(|pixel| brightness(pixel.try_into().unwrap()) * f32::from(pixel[3]) / 255.0)
                .collect();
            levels.sort_by(f32::total_cmp);
            let bright = levels[levels.len() * 95 / 100];
            assert!(
                edges.iter().all(|&edge| edge > bright * 1.8),
                "{place}'s {layer} layer, at {bright}, competes with ledges at {edges:?}"
            );
        }
    }
}
