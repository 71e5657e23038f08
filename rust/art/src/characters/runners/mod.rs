//! Draws the sheets of Showdown's runners. The bomb swells, so it is a sprite of its own, and each
//! sheet says where it hangs in every frame.

mod moves;

use super::bodies::{Body, RUNNERS};
use super::livery::{self, MAIN};
use super::pose::{Move, Pose};
use super::rig::Rig;
use super::{flourish, model};
use crate::asset::{Asset, Content};
use crate::draw::{Canvas, Point, random, sin, stamp, xy};
use crate::palette::{BONE, FIRE, INK, STONE, WHITE};
use crate::sheet::{self, Animation};

const GHOST: &str = "
    ...2333...
    ..223333..
    .22333343.
    .23#33#33.
    223#33#333
    2233333333
    1223##3332
    .12233332.
    .1222332..
    ..12222...
    ...122....
    ..12......";

pub fn runners() -> Vec<Asset> {
    RUNNERS.iter().flat_map(sheet_of).collect()
}

fn sheet_of(body: &Body) -> [Asset; 2] {
    let moves = moves::all();
    let film = |action: &Move| Animation {
        name: action.name.to_owned(),
        frames_per_second: action.frames_per_second,
        looping: action.looping,
        frames: action.poses.iter().map(|pose| dress(body, pose)).collect(),
    };
    let animations: Vec<_> = moves.iter().map(film).chain([out(body)]).collect();
    let stem = format!("showdown/runners/{}", body.name);
    let mut assets = sheet::pack_trimmed(&stem, &animations);
    if let Content::Text(resource) = &mut assets[1].content {
        let rows = moves.each_ref().map(|action| bomb_places(body, action));
        *resource += &format!("metadata/bomb_places = {{\n{}\n}}\n", rows.join(",\n"));
    }
    assets
}

fn bomb_places(body: &Body, action: &Move) -> String {
    let place = |pose: &Pose| {
        let rig = Rig::new(&body.build, moves::LENDER, pose);
        let (x, y) = rig.torso(-9.0, 6.0).pixel();
        format!("{x}, {y}")
    };
    let places: Vec<_> = action.poses.iter().map(place).collect();
    let (name, places) = (action.name, places.join(", "));
    format!("&\"{name}\": PackedVector2Array({places})")
}

fn dress(body: &Body, pose: &Pose) -> Canvas {
    let rig = Rig::new(&body.build, moves::LENDER, pose);
    let mut frame = model(body, &rig, |_| {});
    flourish::draw(&mut frame, moves::LENDER, &rig, body);
    // The pattern moves by whole pixels and does not turn, or it would crawl.
    let (x, y) = (body.cell.origin() + rig.torso(1.0, 4.0)).pixel();
    livery::encode(frame, |at| at - Point::centre_of(x, y))
}

/// He stands charred and blinking, falls to ash, and his soul floats off.
fn out(body: &Body) -> Animation {
    let rig = Rig::new(&body.build, moves::LENDER, &moves::blasted());
    let (figure, feet) = (model(body, &rig, |_| {}), body.cell.origin());
    let ghost = Canvas::from_fn(12, 14, {
        let ghost = stamp(GHOST, &[MAIN]);
        move |x, y| ghost.get(x - 1, y - 1)
    })
    .outlined();
    let frame = |index: i32| {
        let mut frame = Canvas::new(figure.width, figure.height);
        let burnt_to = (index - 6) * 6 + 16;
        for (x, y, color) in figure.drawn_pixels() {
            let is_ember = color != INK && random(x, y, index / 2) < 0.1;
            let edge = y - burnt_to + (random(x, 0, 3) * 5.0) as i32;
            match edge {
                ..0 => {}
                0 | 1 => frame.set(x, y, FIRE.at(3 - edge)),
                _ if is_ember => frame.set(x, y, FIRE.at(1 + x % 2)),
                _ if color == INK => frame.set(x, y, BONE.at(1)),
                _ => frame.set(x, y, STONE.at(1 + i32::from(color[1] > 140))),
            }
        }
        if index < 7 {
            let (x, y) = (feet + rig.head).pixel();
            let height = if index == 4 { 1 } else { 3 };
            for left in [x - 1, x + 2] {
                frame.rect(left, y + 2 - height, 2, height, WHITE);
            }
        } else {
            let age = (index - 7) as f32;
            let (x, y) = (feet + xy(2.5 * sin(age * 40.0), -22.0 - 1.5 * age)).pixel();
            let mut soul = ghost.clone();
            soul.crumble((age - 12.0) / 5.0);
            frame.paste_centred(&soul, x, y);
        }
        livery::encode(frame, |at| at)
    };
    Animation {
        name: "out".to_owned(),
        frames_per_second: 12.0,
        looping: false,
        frames: (0..25).map(frame).collect(),
    }
}
