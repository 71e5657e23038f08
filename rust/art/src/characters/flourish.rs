//! The light drawn over a finished figure: telegraphs, slash arcs, wards and speed lines.

use super::bodies::Body;
use super::pose::Accent;
use super::rig::Rig;
use super::weapons::Weapon;
use crate::draw::{Canvas, Point, heading, lerp, random, sin, xy};
use crate::palette::{GOLD, Ramp, STEEL, WHITE};

pub fn draw(frame: &mut Canvas, weapon: Weapon, rig: &Rig, body: &Body) {
    let (arms, scale) = (&body.arms, body.arms.scale);
    let feet = xy(body.cell.feet.0 as f32, body.cell.feet.1 as f32);
    let tip = feet + weapon.tip(rig, arms);
    match (rig.pose.accent, weapon) {
        (Accent::Charge(share), Weapon::Magic) => {
            frame.orb(tip, (2.0 + 2.8 * share) * scale, arms.magic);
            for ray in 0..8 {
                let out = heading(ray as f32 * 45.0 + 22.0) * scale;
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
        _ => {}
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
