//! Checks what the game relies on in the brothers, the special enemies and the bosses.

use cripta_art::{Asset, Content};
use std::{collections::HashSet, sync::LazyLock};

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(cripta_art::generate);
const BROTHERS: [&str; 2] = ["hero", "biel"];
const SPECIALS: [&str; 5] = ["bonewall", "lurker", "kindler", "harrier", "sporecaller"];
const BOSSES: [&str; 6] = ["brine", "slag", "vesper", "bloom", "hue", "hue_unbound"];
const PATTERNS: [&str; 4] = ["sword", "bow", "magic", "special"];

struct Animation {
    name: String,
    looping: bool,
    seconds: f32,
    frames: Vec<Frame>,
}

struct Frame {
    size: (i32, i32),
    drawn: HashSet<(i32, i32)>,
}

fn content(path: &str) -> &'static Content {
    let asset = ASSETS.iter().find(|asset| asset.path == path);
    &asset
        .unwrap_or_else(|| panic!("{path} is not generated"))
        .content
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn animations(figure: &str) -> Vec<Animation> {
    let (Content::Text(resource), Content::Image(sheet)) = (
        content(&format!("characters/{figure}.tres")),
        content(&format!("characters/{figure}.png")),
    ) else {
        panic!("{figure} is not a sprite sheet")
    };
    let frame = |reference: &str| {
        let id = format!("id=\"{}\"", between(reference, "\"", "\""));
        let region = between(resource.split_once(&id).unwrap().1, "Rect2(", ")");
        let numbers: Vec<i32> = region
            .split(", ")
            .map(|number| number.parse().unwrap())
            .collect();
        let [left, top, width, height] = numbers.try_into().unwrap();
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Frame {
            size: (width, height),
            drawn: pixels
                .filter(|(x, y)| sheet.is_drawn(left + x, top + y))
                .collect(),
        }
    };
    resource
        .split("\"frames\"")
        .skip(1)
        .map(|entry| {
            let frames: Vec<Frame> = entry.split("SubResource(").skip(1).map(frame).collect();
            let speed: f32 = between(entry, "\"speed\": ", "\n").parse().unwrap();
            Animation {
                name: between(entry, "&\"", "\"").to_owned(),
                looping: entry.contains("\"loop\": true"),
                seconds: frames.len() as f32 / speed,
                frames,
            }
        })
        .collect()
}

fn named<'a>(animations: &'a [Animation], name: &str) -> &'a Animation {
    animations
        .iter()
        .find(|animation| animation.name == name)
        .unwrap_or_else(|| panic!("no animation is named {name}"))
}

fn names(animations: &[Animation]) -> Vec<&str> {
    animations
        .iter()
        .map(|animation| animation.name.as_str())
        .collect()
}

#[test]
fn only_the_brothers_have_the_sword_combo() {
    let [elder, younger] = BROTHERS.map(animations);
    assert_eq!(names(&elder), names(&younger));
    let knight = animations("knight");
    for name in ["sword_strike_2", "sword_strike_3", "sword_spin"] {
        assert_eq!(named(&younger, name).looping, name == "sword_spin");
        assert!(!names(&knight).contains(&name));
    }
}

#[test]
fn special_enemies_have_every_state() {
    for figure in SPECIALS {
        let animations = animations(figure);
        assert_eq!(
            names(&animations),
            ["idle", "run", "windup", "strike", "hurt", "death"],
            "{figure}"
        );
        assert_eq!(named(&animations, "windup").seconds, 0.25, "{figure}");
        for Animation { name, looping, .. } in &animations {
            assert_eq!(*looping, name == "idle" || name == "run", "{figure} {name}");
        }
    }
}

#[test]
fn bosses_have_every_pattern_and_keep_time() {
    for figure in BOSSES.into_iter().chain(["warden"]) {
        let animations = animations(figure);
        for pattern in PATTERNS {
            let windup = named(&animations, &format!("{pattern}_windup"));
            assert!(
                !windup.looping && (0.25..=0.4).contains(&windup.seconds),
                "{figure} {pattern}"
            );
            assert!(
                !named(&animations, &format!("{pattern}_strike")).looping,
                "{figure} {pattern}"
            );
        }
        assert_eq!(named(&animations, "roar").seconds, 0.8, "{figure}");
        if figure != "warden" {
            assert!(
                named(&animations, "idle").looping && named(&animations, "run").looping,
                "{figure}"
            );
            assert_eq!(named(&animations, "death").seconds, 1.2, "{figure}");
        }
    }
}

#[test]
fn a_boss_telegraphs_each_pattern_by_shape_alone() {
    for figure in BOSSES {
        let animations = animations(figure);
        let held = |name: &str| &named(&animations, name).frames.last().unwrap().drawn;
        let mut poses = PATTERNS.map(|pattern| format!("{pattern}_windup")).to_vec();
        poses.push("idle".to_owned());
        for (index, first) in poses.iter().enumerate() {
            for second in &poses[..index] {
                let (a, b) = (held(first), held(second));
                let shared = a.intersection(b).count() as f32 / a.union(b).count() as f32;
                assert!(
                    shared < 0.75,
                    "{figure}: {first} and {second} share {shared} of their pixels"
                );
            }
        }
    }
}

#[test]
fn a_boss_hits_as_far_as_its_reach_on_the_first_frame() {
    for (figure, reach) in [("brine", 70), ("slag", 70), ("bloom", 80), ("hue", 60)] {
        let animations = animations(figure);
        let hit = &named(&animations, "sword_strike").frames[0];
        let drawn = hit
            .drawn
            .iter()
            .map(|(x, _)| x + 1 - hit.size.0 / 2)
            .max()
            .unwrap();
        assert!((drawn - reach).abs() <= 3, "{figure} reaches {drawn}");
    }
}

#[test]
fn every_frame_fits_its_cell() {
    let small = BROTHERS
        .into_iter()
        .chain(SPECIALS)
        .map(|figure| (figure, (80, 64)));
    let mut faults = Vec::new();
    for (figure, size) in small.chain(BOSSES.map(|figure| (figure, (176, 128)))) {
        for Animation { name, frames, .. } in animations(figure) {
            for (index, frame) in frames.iter().enumerate() {
                let on_edge =
                    |&(x, y): &(i32, i32)| x == 0 || y == 0 || x == size.0 - 1 || y == size.1 - 1;
                if frame.size != size || frame.drawn.is_empty() || frame.drawn.iter().any(on_edge) {
                    faults.push(format!("{figure} {name} {index}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
