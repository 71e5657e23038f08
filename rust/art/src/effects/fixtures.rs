//! Draws what waits in a level: pickups, torches and the seal.

use crate::draw::{Canvas, Clay, Point, heading, sin, stamp, xy};
use crate::palette::{BLOOD, FIRE, GOLD, LEATHER, Ramp, SOUL, STEEL};

pub fn flame(frame: &mut Canvas, base: Point, radius: f32, height: f32, time: f32, ramp: Ramp) {
    for (step, size) in [(1, 1.0), (2, 0.82), (3, 0.62), (4, 0.38)] {
        for rise in 0..10 {
            let share = rise as f32 / 10.0;
            let lick = sin(share * 280.0 - time * 360.0) * share * radius * 0.5;
            let reach = height * size * (1.0 + 0.12 * sin(time * 720.0));
            frame.disc(
                base + xy(lick, -share * reach),
                radius * size * (1.0 - share * 0.88),
                ramp.at(step),
            );
        }
    }
}

pub fn soul(frame: &mut Canvas, centre: Point, time: f32) {
    let core = centre + xy(0.0, 2.0);
    flame(frame, core, 4.3, 9.0, time, SOUL);
    frame.orb(core, 3.8, SOUL);
    let (x, y) = core.pixel();
    for eye in [-2, 1] {
        frame.rect(x + eye, y - 1, 1, 2, SOUL.at(0));
    }
}

pub fn heart(frame: &mut Canvas, centre: Point, time: f32) {
    let resting = ".33.33. 3e43332 3433332 .33332. ..332.. ...2...";
    let beating = "
        .333.333.
        3e4333332
        344333332
        333333322
        .3333322.
        ..33322..
        ...322...
        ....2....";
    let (x, y) = centre.pixel();
    frame.paste_centred(
        &stamp(if time < 0.6 { beating } else { resting }, &[BLOOD, GOLD]),
        x,
        y,
    );
    *frame = frame.clone().outlined();
}

pub fn torch(frame: &mut Canvas, centre: Point, time: f32) {
    let sconce = "
        2..22..3
        12233332
        .112221.
        ..1121..
        ...bc...
        ...bc...
        ..1232..
        ...bc...
        ...bc...
        ...12...
        ..1122..
        ...12...";
    let (x, y) = centre.pixel();
    frame.paste(&stamp(sconce, &[STEEL, LEATHER]), x - 4, y + 1);
    *frame = frame.clone().outlined();
    flame(frame, centre - xy(0.0, 2.0), 4.0, 11.0, time, FIRE);
    let ember = centre + xy(3.0 * sin(time * 360.0), -8.0 - time * 7.0);
    frame.line(ember, ember, FIRE.at(3));
}

pub fn seal(frame: &mut Canvas, centre: Point, time: f32) {
    let bob = xy(0.0, (1.5 * sin(time * 360.0)).round());
    let mut clay = Clay::new(frame.width, frame.height, (frame.width / 2, frame.height));
    let at = |x: f32, y: f32| xy(x, y - centre.y - 2.0) + bob;
    let stone = STEEL.paint(2);
    clay.plate(
        &[
            at(0.0, -25.0),
            at(12.0, -14.0),
            at(11.0, 11.0),
            at(0.0, 23.0),
            at(-11.0, 11.0),
            at(-12.0, -14.0),
        ],
        stone,
    );
    clay.plate(
        &[
            at(0.0, -25.0),
            at(12.0, -14.0),
            at(11.0, 11.0),
            at(8.0, 9.0),
            at(8.0, -12.0),
            at(0.0, -19.0),
        ],
        stone.shifted(1),
    );
    clay.plate(
        &[
            at(0.0, -19.0),
            at(8.0, -12.0),
            at(8.0, 9.0),
            at(0.0, 17.0),
            at(-8.0, 9.0),
            at(-8.0, -12.0),
        ],
        SOUL.paint(0),
    );
    let rune = "
        ....4....
        ...343...
        3...4...3
        .3..4..3.
        ..33433..
        .3.....3.
        3..343..3
        3..4#4..3
        3..343..3
        .3.....3.
        ..33433..
        ....4....
        ..3.4.3..
        ...343...
        ....4....";
    let rune = if sin(time * 360.0) < 0.0 {
        rune.replace('3', "2").replace('4', "3")
    } else {
        rune.to_owned()
    };
    clay.picture(&stamp(&rune, &[SOUL]), at(0.0, -7.0), 0.0);
    clay.step_forward();
    for side in [-1.0, 1.0] {
        let shoulder = at(13.0 * side, 3.0);
        clay.chain(at(0.0, 9.0), shoulder, GOLD.paint(2));
        clay.chain(at(0.0, 9.0), at(9.0 * side, 16.0), GOLD.paint(2));
    }
    clay.ball(at(0.0, 9.0), 3.6, GOLD.paint(3));
    clay.line(at(0.0, 8.0), at(0.0, 10.0), GOLD.at(0));
    let stone = clay.finish();
    // A halo behind the outline marks it as the goal.
    for (x, y, _) in stone.drawn_pixels() {
        if (x as f32 - centre.x).abs() < 13.0 {
            frame.rect(
                x - 1,
                y - 1,
                3,
                3,
                SOUL.at(2 + i32::from(sin(time * 360.0 + y as f32 * 9.0) > 0.3)),
            );
        }
    }
    frame.paste(&stone, 0, 0);
    for mote in 0..4 {
        let orbit = heading((time + mote as f32) * 90.0);
        frame.glint(centre + xy(orbit.x * 19.0, orbit.y * 22.0 - 3.0), 2.0, SOUL);
    }
}
