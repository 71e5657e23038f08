//! Draws projectiles, pickups and impacts, each centred in its frame and facing right.

mod arenas;
mod auras;
mod blows;
mod elements;
mod fixtures;
mod foes;
mod gates;
mod hazards;
mod hud;
mod impacts;
mod lamps;
mod landmarks;
mod missiles;
mod portal;
mod set_pieces;
mod statuses;
mod thrown;
mod weapons;

use crate::asset::Asset;
use crate::draw::{Canvas, Point, xy};
use crate::palette::{CLEAR, HEX, INK, SOUL, with_alpha};
use crate::sheet::{self, Animation};

/// Draws one frame about a centre, given the share of the animation that has passed.
type Painter = fn(&mut Canvas, Point, f32);

pub fn assets() -> Vec<Asset> {
    let mut animations = vec![
        cycle("arrow", (32, 10), 2, 12.0, missiles::arrow),
        cycle("bolt", (40, 16), 6, 18.0, |frame, centre, time| {
            missiles::comet(frame, centre, time, SOUL)
        }),
        cycle("hex", (40, 20), 6, 16.0, |frame, centre, time| {
            missiles::curse(frame, centre, time, HEX)
        }),
        cycle("shockwave", (24, 20), 6, 16.0, missiles::shockwave),
        cycle("soul", (16, 20), 6, 10.0, fixtures::soul),
        cycle("heart", (16, 16), 6, 8.0, fixtures::heart),
        cycle("torch", (16, 32), 8, 12.0, fixtures::torch),
        cycle("skull_lamp", (20, 104), 8, 10.0, lamps::skull),
        cycle("lantern", (20, 104), 8, 10.0, lamps::lantern),
        cycle("brazier", (20, 104), 8, 12.0, lamps::brazier),
        cycle("glowcap", (20, 104), 8, 6.0, lamps::glowcap),
        cycle("prism", (20, 104), 6, 5.0, lamps::prism),
        cycle("seal", (48, 64), 8, 8.0, fixtures::seal),
        once("spark", (40, 40), 5, 24.0, impacts::spark),
        once("block", (40, 40), 5, 22.0, impacts::block),
        once("dust", (36, 20), 6, 18.0, impacts::dust),
        once("burst", (64, 64), 8, 18.0, impacts::burst),
        once("seal_break", (128, 128), 12, 14.0, impacts::seal_break),
        once("level_up", (64, 96), 12, 16.0, impacts::level_up),
        cycle("charged_arrow", (48, 18), 4, 20.0, missiles::charged_arrow),
        cycle("feather", (28, 12), 4, 14.0, missiles::feather),
        cycle("orb", (24, 24), 6, 14.0, missiles::orb),
        cycle("ring", (18, 26), 4, 14.0, missiles::ring),
        cycle("rock", (20, 20), 8, 12.0, missiles::rock),
        cycle("spit", (28, 16), 6, 16.0, elements::spit),
        cycle("ember", (28, 16), 6, 18.0, elements::ember),
        cycle("spore", (18, 18), 6, 10.0, elements::spore),
        cycle("tide", (26, 22), 6, 14.0, elements::tide),
        cycle("flame", (22, 22), 6, 16.0, elements::flame),
        cycle("cloud", (48, 32), 8, 8.0, elements::cloud),
        cycle("geyser", (16, 64), 6, 18.0, hazards::geyser),
        once("root", (16, 40), 6, 20.0, hazards::root),
        cycle("fire_column", (16, 48), 6, 16.0, hazards::fire_column),
        cycle("beam", (16, 10), 4, 20.0, hazards::beam),
        cycle("warning", (16, 28), 4, 12.0, hazards::warning),
        once("explosion", (64, 64), 9, 20.0, impacts::explosion),
        once("blink", (40, 48), 6, 20.0, impacts::blink),
        once("nova", (128, 64), 9, 22.0, auras::nova),
        cycle("whirl", (72, 36), 6, 24.0, auras::whirl),
        cycle("ward", (32, 40), 8, 12.0, auras::ward),
        once("mend", (36, 52), 10, 16.0, auras::mend),
        cycle("stun", (26, 14), 6, 12.0, auras::stun),
        once("chest", (28, 28), 2, 0.0, landmarks::chest),
        once("pod", (16, 16), 3, 0.0, landmarks::pod),
        cycle("shrine", (40, 48), 8, 10.0, landmarks::shrine),
        cycle("door", (40, 56), 8, 8.0, landmarks::door),
        cycle("portal", (30, 42), 8, 12.0, portal::portal),
        once("slash_1", (80, 56), 5, 26.0, blows::downward),
        once("slash_2", (80, 56), 5, 26.0, blows::upward),
        once("slash_3", (104, 84), 7, 24.0, blows::finisher),
        once("slash_foe", (76, 56), 5, 22.0, blows::hostile),
        once("cut", (64, 48), 5, 26.0, blows::cut),
        once("heavy_cut", (68, 56), 6, 24.0, blows::heavy_cut),
        once("step", (24, 16), 5, 16.0, blows::step),
        once("shock", (156, 156), 7, 20.0, blows::shock),
        once("pillar", (32, 124), 10, 16.0, blows::pillar),
        once("bones", (16, 40), 6, 20.0, arenas::bones),
        once("bone_pile", (16, 18), 6, 20.0, arenas::bones),
        once("thorns", (16, 22), 6, 14.0, arenas::thorns),
        cycle("flood", (32, 32), 8, 9.0, arenas::flood),
        cycle("bell", (40, 46), 6, 6.0, arenas::bell),
        cycle("ray", (16, 96), 6, 18.0, arenas::ray),
        cycle("rift", (16, 64), 10, 10.0, arenas::rift),
        once("repel", (128, 128), 7, 22.0, arenas::repel),
        cycle("shell", (90, 110), 6, 12.0, arenas::shell),
        cycle("bone", (20, 20), 6, 20.0, thrown::bone),
        gate("gate_locked", gates::locked),
        gate("gate_shortcut", gates::shortcut),
        gate("gate_ambush", gates::ambush),
        once("summoning", (32, 40), 12, 12.0, gates::summoning),
        cycle("key", (34, 30), 10, 10.0, gates::key),
        once("padlock", (14, 15), 1, 0.0, gates::padlock),
        once("gate_bolt", (12, 12), 1, 0.0, gates::bolt),
        once("lever", (28, 22), 2, 0.0, gates::lever),
        cycle("cracks", (18, 48), 8, 5.0, gates::cracks),
    ];
    animations.extend(statuses::animations());
    animations.extend(weapons::animations());
    animations.extend(foes::animations());
    animations.extend(set_pieces::animations());
    let mut assets = Vec::from(sheet::pack("effects/effects", &animations));
    assets.extend([
        Asset::image("effects/shadow", shadow()),
        Asset::image("effects/chain", arenas::chain()),
    ]);
    assets.extend(hud::assets());
    assets
}

fn once(
    name: &str,
    (width, height): (i32, i32),
    count: i32,
    frames_per_second: f32,
    paint: Painter,
) -> Animation {
    let frame = |index| {
        let mut frame = Canvas::new(width, height);
        paint(
            &mut frame,
            xy(width as f32, height as f32) * 0.5,
            index as f32 / count as f32,
        );
        frame
    };
    Animation {
        name: name.to_owned(),
        frames_per_second,
        looping: false,
        frames: (0..count).map(frame).collect(),
    }
}

fn cycle(
    name: &str,
    size: (i32, i32),
    count: i32,
    frames_per_second: f32,
    paint: Painter,
) -> Animation {
    Animation {
        looping: true,
        ..once(name, size, count, frames_per_second, paint)
    }
}

fn gate(name: &str, paint: Painter) -> Animation {
    once(name, (16, 48), gates::RISING_FRAMES, 24.0, paint)
}

fn shadow() -> Canvas {
    Canvas::from_fn(18, 5, |x, y| {
        match xy((x as f32 - 8.5) / 9.0, (y as f32 - 2.0) / 2.6).length() {
            ..0.7 => with_alpha(INK, 190),
            ..1.0 => with_alpha(INK, 120),
            _ => CLEAR,
        }
    })
}
