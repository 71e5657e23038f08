//! Checks what the game relies on in the brothers, the enemies and the bosses.

use cripta_art::{Asset, Content};
use std::{collections::HashSet, sync::LazyLock};

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(cripta_art::generate);
const BROTHERS: [&str; 2] = ["hero", "biel"];
/// The first enemy of each crypt, and then the second.
const SPECIALS: [&str; 10] = [
    "bonewall",
    "lurker",
    "kindler",
    "harrier",
    "sporecaller",
    "skullroller",
    "angler",
    "hammerer",
    "toller",
    "burrower",
];
const BOSSES: [&str; 6] = ["brine", "slag", "vesper", "bloom", "hue", "hue_unbound"];
/// Each crypt, with its ordinary enemies by level.
const RACES: [(&str, [&str; 3]); 5] = [
    ("ossuary", ["skeleton", "cultist", "knight"]),
    ("cistern", ["sedge_thrall", "sedge_cultist", "sedge_knight"]),
    (
        "forge",
        [
            "cinderborn_thrall",
            "cinderborn_cultist",
            "cinderborn_knight",
        ],
    ),
    (
        "belfry",
        ["corvane_thrall", "corvane_cultist", "corvane_knight"],
    ),
    (
        "rootvault",
        ["mycel_thrall", "mycel_cultist", "mycel_knight"],
    ),
];
const RUNNERS: [&str; 4] = [
    "runners/arnau",
    "runners/biel",
    "runners/skeleton",
    "runners/crow",
];
const WEAPONS: [&str; 3] = ["sword", "bow", "magic"];
const PATTERNS: [&str; 4] = ["sword", "bow", "magic", "special"];

struct Animation {
    name: String,
    looping: bool,
    seconds: f32,
    frames: Vec<Frame>,
}

#[derive(PartialEq)]
struct Frame {
    size: (i32, i32),
    drawn: HashSet<(i32, i32)>,
    /// Of each drawn pixel.
    brightness: Vec<f32>,
}

impl Frame {
    /// The share of two silhouettes that is common to both.
    fn overlap(&self, other: &Self) -> f32 {
        let common = self.drawn.intersection(&other.drawn).count();
        common as f32 / self.drawn.union(&other.drawn).count() as f32
    }

    /// The mean row of its pixels.
    fn centre(&self) -> f32 {
        self.drawn.iter().map(|&(_, y)| y as f32).sum::<f32>() / self.drawn.len() as f32
    }
}

fn brightness([red, green, blue, _]: [u8; 4]) -> f32 {
    0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)
}

fn percentile(mut levels: Vec<f32>, percent: usize) -> f32 {
    levels.sort_by(f32::total_cmp);
    levels[levels.len() * percent / 100]
}

fn ordinary() -> impl Iterator<Item = &'static str> {
    RACES.into_iter().flat_map(|(_, figures)| figures)
}

fn standing(figure: &str) -> Frame {
    let is_idle = |animation: &Animation| ["idle", "sword_idle"].contains(&&*animation.name);
    animations(figure)
        .into_iter()
        .find(is_idle)
        .unwrap()
        .frames
        .remove(0)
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
    let folder = if RUNNERS.contains(&figure) {
        "showdown"
    } else {
        "characters"
    };
    let (Content::Text(resource), Content::Image(sheet)) = (
        content(&format!("{folder}/{figure}.tres")),
        content(&format!("{folder}/{figure}.png")),
    ) else {
        panic!("{figure} is not a sprite sheet")
    };
    let frame = |reference: &str| {
        let id = format!("id=\"{}\"", between(reference, "\"", "\""));
        let block = between(resource, &id, "\n\n");
        let rect = |key: &str| -> Option<[i32; 4]> {
            let numbers = between(block.split_once(key)?.1, "Rect2(", ")").split(", ");
            let numbers: Vec<i32> = numbers.map(|number| number.parse().unwrap()).collect();
            numbers.try_into().ok()
        };
        let [left, top, width, height] = rect("region").unwrap();
        let [inset_x, inset_y, spare_x, spare_y] = rect("margin").unwrap_or_default();
        let pixels = (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .filter(|(x, y)| sheet.is_drawn(left + x, top + y));
        Frame {
            size: (width + spare_x, height + spare_y),
            drawn: pixels
                .clone()
                .map(|(x, y)| (x + inset_x, y + inset_y))
                .collect(),
            brightness: pixels
                .map(|(x, y)| brightness(sheet.get(left + x, top + y)))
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
        for state in ["idle", "run", "windup", "strike", "hurt", "death"] {
            let loops = state == "idle" || state == "run";
            assert_eq!(named(&animations, state).looping, loops, "{figure} {state}");
        }
        assert_eq!(named(&animations, "windup").seconds, 0.25, "{figure}");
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
        let held = |name: &str| named(&animations, name).frames.last().unwrap();
        let mut poses = PATTERNS.map(|pattern| format!("{pattern}_windup")).to_vec();
        poses.push("idle".to_owned());
        for (index, first) in poses.iter().enumerate() {
            for second in &poses[..index] {
                let shared = held(first).overlap(held(second));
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
        .chain(ordinary())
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

#[test]
fn every_race_has_the_same_moves_at_the_same_speeds() {
    let timing = |figure| -> Vec<_> {
        let animations = animations(figure).into_iter();
        animations
            .map(|each| (each.name, each.looping, each.seconds))
            .collect()
    };
    let expected = timing("skeleton");
    for figure in ordinary() {
        assert_eq!(timing(figure), expected, "{figure}");
    }
}

#[test]
fn no_two_ordinary_enemies_share_a_silhouette() {
    let figures: Vec<_> = ordinary()
        .map(|figure| (figure, standing(figure)))
        .collect();
    for (index, (first, a)) in figures.iter().enumerate() {
        for (second, b) in &figures[..index] {
            let shared = a.overlap(b);
            assert!(shared < 0.8, "{first} and {second} share {shared}");
        }
    }
}

#[test]
fn a_higher_level_is_bulkier_whatever_the_races() {
    let bulk = |level: usize| RACES.map(|(_, figures)| standing(figures[level]).drawn.len());
    for level in 0..2 {
        let (lower, higher) = (bulk(level), bulk(level + 1));
        assert!(
            lower.iter().max() < higher.iter().min(),
            "{lower:?} {higher:?}"
        );
    }
}

/// How bright a backdrop is, leaving out its brightest tenth.
fn backdrop_brightness(place: &str) -> f32 {
    let layers = ["near", "middle", "far"].map(|layer| {
        match content(&format!("backgrounds/{place}/{layer}.png")) {
            Content::Image(image) => image,
            _ => panic!("{place}'s {layer} layer is not an image"),
        }
    });
    let pixels = (0..layers[2].height).flat_map(|y| (0..layers[2].width).map(move |x| (x, y)));
    let seen = pixels.filter_map(|(x, y)| {
        layers
            .iter()
            .map(|layer| layer.get(x, y))
            .find(|color| color[3] == 255)
    });
    percentile(seen.map(brightness).collect(), 90)
}

#[test]
fn figures_stand_out_from_where_they_are_met() {
    let bosses = ["warden", "brine", "slag", "vesper", "bloom"];
    let mut faults = Vec::new();
    for (index, (crypt, race)) in RACES.into_iter().enumerate() {
        let backdrop = backdrop_brightness(crypt).max(backdrop_brightness("dungeon"));
        let own = [SPECIALS[index], SPECIALS[index + 5], bosses[index]];
        for figure in [&race[..], &BROTHERS, &own].concat() {
            // A third of a small figure is outline, so its lit side is what counts.
            let contrast = percentile(standing(figure).brightness, 75) / backdrop;
            if contrast < 1.6 {
                faults.push(format!("{figure} in the {crypt}: {contrast}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_landing_is_a_short_squash() {
    for figure in ordinary().chain(BROTHERS) {
        let animations = animations(figure);
        for weapon in WEAPONS {
            let land = named(&animations, &format!("{weapon}_land"));
            let idle = named(&animations, &format!("{weapon}_idle"));
            assert!(!land.looping && land.seconds == 0.12, "{figure} {weapon}");
            assert!(
                land.frames[0].centre() >= idle.frames[0].centre() + 2.0,
                "{figure} {weapon}"
            );
        }
    }
}

#[test]
fn a_held_windup_keeps_its_pose_and_moves() {
    for figure in ordinary()
        .chain(BROTHERS)
        .chain(SPECIALS)
        .chain(BOSSES)
        .chain(["warden"])
    {
        let animations = animations(figure);
        for windup in animations
            .iter()
            .filter(|each| each.name.ends_with("windup"))
        {
            let hold = named(&animations, &format!("{}_hold", windup.name));
            let (frames, name) = (&hold.frames, &hold.name);
            assert!(hold.looping, "{figure} {name}");
            assert!(
                frames.windows(2).all(|pair| pair[0] != pair[1]),
                "{figure} {name} freezes"
            );
            let shared = frames[0].overlap(windup.frames.last().unwrap());
            assert!(shared > 0.7, "{figure} {name} jumps: {shared}");
        }
    }
}

#[test]
fn a_roll_lasts_as_long_as_a_dash() {
    let seconds = |figure| named(&animations(figure), "sword_dodge").seconds;
    assert!((seconds("hero") - seconds("skeleton")).abs() < 0.001);
}

#[test]
fn a_runner_has_a_place_for_his_bomb_in_every_frame_until_he_is_gone() {
    for runner in RUNNERS {
        let Content::Text(resource) = content(&format!("showdown/{runner}.tres")) else {
            panic!("{runner} has no animations")
        };
        let mut animations = animations(runner);
        let out = animations.pop().unwrap();
        assert!(out.name == "out" && !out.looping, "{runner}");
        assert!(out.frames.last().unwrap().drawn.is_empty(), "{runner}");
        for Animation { name, frames, .. } in animations {
            let places = between(resource, &format!("{name}\": PackedVector2Array("), ")");
            assert_eq!(
                places.split(", ").count(),
                2 * frames.len(),
                "{runner} {name}"
            );
        }
    }
}

#[test]
fn most_of_a_runner_is_in_his_main_colour_under_every_pattern() {
    const INK: [u8; 4] = [0x0b, 0x08, 0x14, 255];
    for runner in RUNNERS {
        let Content::Image(sheet) = content(&format!("showdown/{runner}.png")) else {
            panic!("{runner} has no sheet")
        };
        // The first shelf, where he stands and runs.
        let shelf = (0..30).flat_map(|y| (0..sheet.width).map(move |x| sheet.get(x, y)));
        let pixels: Vec<_> = shelf
            .filter(|&pixel| pixel[3] > 0 && pixel != INK)
            .collect();
        for pattern in 0..6 {
            let is_main = |pixel: &&[u8; 4]| pixel[2] == 253 && pixel[1] & (4 << pattern) == 0;
            let share = pixels.iter().filter(is_main).count() as f32 / pixels.len() as f32;
            assert!(share > 0.5, "{runner} in pattern {pattern}: {share}");
        }
    }
}
