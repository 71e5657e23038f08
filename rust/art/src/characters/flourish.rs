//! Draws the light over a finished figure: telegraphs, slash arcs, wards and speed lines.

use super::aura::Aura;
use super::bodies::Body;
use super::pose::Accent;
use super::rig::Rig;
use super::weapons::Weapon;
use crate::draw::{Canvas, Point, cos, heading, lerp, random, sin, xy};
use crate::palette::{GOLD, Ramp, STEEL, WHITE};

pub fn draw(frame: &mut Canvas, weapon: Weapon, rig: &Rig, body: &Body) {
    let (arms, scale) = (&body.arms, body.arms.scale);
    let feet = body.cell.origin();
    let tip = feet + weapon.tip(rig, arms);
    match (rig.pose.accent, weapon) {
        (Accent::Charge(share), Weapon::Magic) => {
            frame.orb(tip, (2.0 + 2.8 * share) * scale, arms.magic);
            for ray in 0..8 {
                let out = heading(ray as f32 * 45.0 + 22.0 + rig.pose.phase / 8.0) * scale;
                frame.line(
                    tip + out * (9.0 - 2.5 * share),
                    tip + out * 8.5,
                    arms.magic.at(3),
                );
            }
        }
        (Accent::Charge(share), _) if share > 0.9 => {
            frame.glint(tip, lerp(-14.0, 6.0, share) * scale, GOLD)
        }
        (Accent::Release(strength), Weapon::Sword) => {
            let figure = frame.clone();
            slash(
                frame,
                feet + xy(4.0, -18.0) * scale,
                scale,
                strength,
                arms.slash,
            );
            frame.paste(&figure, 0, 0);
        }
        (Accent::Release(strength), Weapon::Magic) => {
            frame.ring(
                tip,
                (9.0 - 4.0 * strength) * scale,
                2.0 * strength * scale,
                arms.magic.at(3),
            );
            frame.glint(tip, 9.0 * strength * scale, arms.magic);
        }
        (Accent::Release(strength), Weapon::Bow) if strength > 0.5 => {
            for spread in [-28.0, 0.0, 28.0] {
                let out = heading(spread) * scale;
                frame.line(tip + out * (8.0 - 7.0 * strength), tip + out * 8.0, WHITE);
            }
        }
        (Accent::Ward, _) => ward(
            frame,
            feet + xy(body.build.shoulder - 2.0 * scale, -16.0 * scale),
            scale,
            rig.pose.phase,
        ),
        (Accent::Rush, _) => {
            for streak in 0..3 {
                let start = xy(
                    -15.0 - 7.0 * random(streak, rig.pose.phase as i32, 1),
                    -4.0 - 6.5 * streak as f32,
                );
                frame.line(
                    feet + start * scale,
                    feet + (start - xy(9.0, 0.0)) * scale,
                    STEEL.at(3),
                );
            }
        }
        (Accent::Rise(strength), _) => underlay(frame, body, |aura| {
            let sweep = (lerp(60.0, -85.0, strength), 88.0);
            aura.crescent(
                xy(5.0, -23.0),
                xy(25.5, 22.0),
                sweep,
                0.38 * strength,
                arms.slash,
            );
        }),
        (Accent::Crash(strength), _) => {
            underlay(frame, body, |aura| crash(aura, strength, arms.slash))
        }
        (Accent::Tumble(quarters), _) => tumble(frame, body, quarters),
        (Accent::Whirl, _) => whirl(frame, body, rig.pose.phase),
        (Accent::Roar(pulse), _) => underlay(frame, body, |aura| {
            aura.waves(rig.head, 34.0 + 14.0 * pulse, 180.0, arms.magic);
        }),
        _ => {}
    }
}

fn underlay(frame: &mut Canvas, body: &Body, light: impl Fn(&mut Aura)) {
    let mut aura = Aura::new(&body.cell);
    light(&mut aura);
    aura.canvas.paste(frame, 0, 0);
    *frame = aura.canvas;
}

fn crash(aura: &mut Aura, strength: f32, ramp: Ramp) {
    let impact = xy(29.0, -1.0);
    if strength > 0.3 {
        let sweep = (lerp(-20.0, 135.0, strength), -35.0);
        aura.crescent(xy(4.0, -14.0), xy(32.0, 34.0), sweep, 0.46 * strength, ramp);
    }
    for (degrees, length) in [(72.0, 20.0), (100.0, 24.0), (135.0, 16.0)] {
        aura.flare(
            impact,
            impact + heading(degrees) * (length * strength),
            2.5,
            ramp,
        );
    }
    aura.spray(impact, xy(-6.0, -20.0), 38.0, 9, 1.0 - strength, GOLD);
}

/// Turns a curled figure by quarters, which spoil no pixel, and rests it on the floor in a swirl.
fn tumble(frame: &mut Canvas, body: &Body, quarters: i32) {
    let mut ball = frame.cropped(frame.bounds());
    for _ in 0..quarters {
        ball = Canvas::from_fn(ball.height, ball.width, |x, y| {
            ball.get(y, ball.height - 1 - x)
        });
    }
    let mut swirl = Aura::new(&body.cell);
    let head = 150.0 - 50.0 * quarters as f32;
    swirl.crescent(
        xy(-1.0, -11.0),
        xy(15.0, 14.0),
        (head + 140.0, head),
        0.24,
        STEEL,
    );
    let (x, y) = body.cell.feet;
    swirl
        .canvas
        .paste(&ball, x - ball.width / 2, y + 1 - ball.height);
    *frame = swirl.canvas;
}

/// Turns the figure about for half of the loop, inside a ring that passes before and behind it.
fn whirl(frame: &mut Canvas, body: &Body, phase: f32) {
    if cos(phase) < 0.0 {
        *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
            frame.get(frame.width - 1 - x, y)
        });
    }
    let (waist, mut ring) = (xy(0.0, -17.0), Aura::new(&body.cell));
    ring.crescent(
        waist,
        xy(31.0, 9.0),
        (250.0 - phase, -30.0 - phase),
        0.42,
        body.arms.slash,
    );
    ring.crescent(
        xy(0.0, -7.0),
        xy(19.0, 4.5),
        (40.0 - phase, -170.0 - phase),
        0.3,
        body.arms.slash,
    );
    for (x, y, color) in ring.canvas.drawn_pixels() {
        let below_waist = y - body.cell.feet.1 - waist.y as i32;
        if (0..9).contains(&below_waist) || !frame.is_drawn(x, y) {
            frame.set(x, y, color);
        }
    }
}

/// A crescent swept from overhead to the floor, whose tail catches up as it fades.
fn slash(frame: &mut Canvas, centre: Point, scale: f32, strength: f32, ramp: Ramp) {
    let (tail, head) = (lerp(-25.0, 118.0, strength), -58.0);
    frame.around(centre, 27.0 * scale, |offset| {
        let round = xy(offset.x / 26.5, offset.y / 20.0) * (1.0 / scale);
        let inward = 1.0 - round.length();
        if !(0.0..0.45).contains(&inward) {
            return None;
        }
        let sweep = (tail - round.angle()) / (tail - head);
        let depth = inward / (0.4 * strength * sin(180.0 * sweep * sweep)).max(1e-3);
        ((0.1..1.0).contains(&sweep) && depth < 1.0).then(|| match depth {
            ..0.5 if strength > 0.5 => WHITE,
            ..0.78 => ramp.at(3),
            _ => ramp.at(2),
        })
    });
}

fn ward(frame: &mut Canvas, centre: Point, scale: f32, phase: f32) {
    frame.around(centre, 17.0 * scale, |offset| {
        let inward = 16.5 - offset.length() / scale;
        let angle = offset.angle();
        let shine = i32::from(sin(angle * 3.0 + phase) > 0.3);
        (inward > 0.0 && inward < 2.2 - angle.abs() / 30.0).then(|| STEEL.at(3 + shine))
    });
}
