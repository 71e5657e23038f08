//! Draws the weapon variants in a brother's hand.

use crate::characters::pose::Accent;
use crate::characters::rig::Rig;
use crate::draw::{Clay, Point, heading, sin, xy};
use crate::palette::{
    BLOOD, BONE, BRINE, FIRE, GOLD, INK, LEATHER, MOSS, Paint, SOUL, STEEL, VENOM,
};

/// Places points by how far they are along the weapon from the hand, and across it.
fn axes(rig: &Rig) -> impl Fn(f32, f32) -> Point + use<> {
    let (grip, axis) = (rig.grip, heading(rig.pose.aim));
    move |along, across| grip + axis * along + axis.across() * across
}

fn shaft(clay: &mut Clay, rig: &Rig, (from, to): (f32, f32), paint: Paint) {
    let at = axes(rig);
    clay.limb((at(from, 0.0), 0.8), (at(to, 0.0), 0.9), paint);
}

fn plate<const N: usize>(clay: &mut Clay, rig: &Rig, corners: [(f32, f32); N], paint: Paint) {
    let at = axes(rig);
    clay.plate(&corners.map(|(along, across)| at(along, across)), paint);
}

pub fn cleaver(clay: &mut Clay, rig: &Rig) {
    let at = axes(rig);
    shaft(clay, rig, (-4.0, 4.0), BONE.paint(3));
    let blade = [(3.0, -2.0), (20.0, -2.5), (21.0, 6.0), (4.0, 5.0)];
    plate(clay, rig, blade, STEEL.paint(2));
    clay.line(at(4.5, 4.3), at(20.0, 5.2), STEEL.at(4));
    clay.line(at(13.0, 3.4), at(18.0, 3.8), BLOOD.at(2));
    clay.dot(at(17.5, 0.0), INK);
    clay.ball(at(-4.0, 0.0), 1.5, BONE.paint(3));
}

/// While it strikes, the lash is an effect of its own, so only the handle is drawn.
pub fn whip(clay: &mut Clay, rig: &Rig) {
    let at = axes(rig);
    shaft(clay, rig, (-2.0, 6.0), LEATHER.paint(3));
    clay.ball(at(6.0, 0.0), 1.4, BLOOD.paint(3));
    if rig.pose.accent == Accent::Thrust {
        return;
    }
    let mut from = at(6.0, 0.0);
    for link in 1..=9 {
        let droop = link as f32 / 9.0;
        let sway = 0.5 * sin(rig.pose.phase + 50.0 * link as f32);
        let way = heading(rig.pose.aim).toward(xy(sway, 1.2), droop.sqrt());
        let mut to = from + way.unit() * 2.6;
        to.y = to.y.min(-1.0);
        clay.limb((from, 0.9), (to, 0.8), MOSS.paint(4));
        if link % 2 == 0 {
            clay.dot(to + way.unit().across() * 1.8, BONE.at(4));
        }
        from = to;
    }
}

pub fn daggers(clay: &mut Clay, rig: &Rig) {
    let axis = heading(rig.pose.aim);
    for hand in [rig.far_arm.end, rig.grip] {
        let at = |along: f32, across: f32| hand + axis * along + axis.across() * across;
        let fang = [
            at(2.0, -1.4),
            at(7.0, -1.5),
            at(11.5, -0.8),
            at(7.0, 1.2),
            at(2.0, 1.5),
        ];
        clay.plate(&fang, BONE.paint(4));
        clay.line(at(8.0, -0.5), at(10.5, -0.8), BLOOD.at(3));
        clay.limb((at(2.0, -2.0), 0.7), (at(2.0, 2.0), 0.7), BLOOD.paint(2));
    }
}

pub fn pike(clay: &mut Clay, rig: &Rig) {
    let at = axes(rig);
    shaft(clay, rig, (-11.0, 16.0), LEATHER.paint(4));
    let head = [(15.0, 0.0), (18.0, -2.3), (25.0, 0.0), (18.0, 2.3)];
    plate(clay, rig, head, STEEL.paint(4));
    clay.limb((at(15.0, -2.5), 0.7), (at(15.0, 2.5), 0.7), GOLD.paint(3));
    let tassel = at(13.0, 0.0) + xy(sin(rig.pose.phase) - 1.0, 4.5);
    clay.limb((at(13.5, 0.0), 0.8), (tassel, 1.1), BLOOD.paint(3));
}

/// `curve` is one limb, from the grip to the string: along, across and radius.
fn bow(clay: &mut Clay, rig: &Rig, curve: &[(f32, f32, f32)], wood: Paint, string: Paint) {
    let at = axes(rig);
    let drawn = matches!(rig.pose.accent, Accent::Charge(share) if share > 0.5);
    let (back, end, _) = curve[curve.len() - 1];
    let nock = if drawn {
        rig.near_arm.end
    } else {
        at(back, 0.0)
    };
    for side in [-1.0, 1.0] {
        clay.line(at(back, end * side), nock, string.lit(0));
        for pair in curve.windows(2) {
            let [from, to] = [pair[0], pair[1]]
                .map(|(along, across, radius)| (at(along, across * side), radius));
            clay.limb(from, to, wood);
        }
    }
    if drawn {
        clay.line(nock, at(4.0, 0.0), string.lit(1));
        plate(clay, rig, [(3.0, -1.8), (7.0, 0.0), (3.0, 1.8)], string);
    }
}

pub fn tide_bow(clay: &mut Clay, rig: &Rig) {
    let curve = [
        (2.0, 0.0, 1.3),
        (1.5, 4.0, 1.4),
        (-1.0, 7.5, 1.1),
        (-4.0, 9.0, 0.8),
    ];
    bow(clay, rig, &curve, BRINE.paint(2), VENOM.paint(3));
    for side in [-1.0, 1.0] {
        clay.ball(axes(rig)(-1.5, 10.5 * side), 1.7, BRINE.paint(3));
    }
}

pub fn gale_bow(clay: &mut Clay, rig: &Rig) {
    for side in [-1.0, 1.0] {
        for root in [3.0, 6.0] {
            let feather = [
                (0.0, root),
                (6.5 - root / 2.0, root + 4.5),
                (-1.0, root + 3.0),
            ];
            plate(
                clay,
                rig,
                feather.map(|(x, y)| (x, y * side)),
                STEEL.paint(4),
            );
        }
    }
    let curve = [(1.0, 0.0, 1.1), (0.0, 5.0, 1.0), (-3.5, 9.0, 0.8)];
    bow(clay, rig, &curve, MOSS.paint(4), GOLD.paint(3));
}

pub fn thunder_bow(clay: &mut Clay, rig: &Rig) {
    let curve = [
        (0.0, 0.0, 1.2),
        (3.0, 5.0, 1.1),
        (-1.5, 6.5, 1.0),
        (1.5, 11.0, 0.9),
        (-4.0, 14.0, 0.7),
    ];
    bow(clay, rig, &curve, GOLD.paint(4), SOUL.paint(3));
}

pub fn crossbow(clay: &mut Clay, rig: &Rig) {
    let at = axes(rig);
    clay.limb((at(-7.0, 0.5), 1.6), (at(8.0, -0.5), 1.1), LEATHER.paint(3));
    for side in [-1.0, 1.0] {
        clay.line(at(4.0, 6.0 * side), at(-2.0, -0.5), BONE.at(2));
        clay.limb(
            (at(7.5, 0.0), 1.0),
            (at(4.0, 6.0 * side), 0.7),
            STEEL.paint(3),
        );
    }
    let magazine = [(-3.0, -1.0), (-3.0, -5.0), (2.5, -4.5), (2.5, -1.0)];
    plate(clay, rig, magazine, VENOM.paint(2));
    clay.line(at(-0.5, -4.0), at(-0.5, -1.5), INK);
    clay.line(at(8.0, -0.5), at(10.0, -0.5), VENOM.at(3));
}

pub fn ember_staff(clay: &mut Clay, rig: &Rig) {
    let at = axes(rig);
    shaft(clay, rig, (-13.0, 9.0), LEATHER.paint(2));
    let flame = at(12.5, 0.0);
    let tongue = flame + xy(1.5 * sin(rig.pose.phase), -6.0);
    clay.limb((flame, 3.2), (tongue, 0.6), FIRE.paint(2));
    clay.ball(flame, 1.8, FIRE.paint(4));
    clay.limb((at(9.0, -2.5), 0.9), (at(9.0, 2.5), 0.9), STEEL.paint(1));
}

pub fn censer(clay: &mut Clay, rig: &Rig) {
    let at = axes(rig);
    shaft(clay, rig, (-7.0, 6.0), GOLD.paint(2));
    clay.ball(at(7.5, 0.0), 3.3, BLOOD.paint(3));
    clay.dot(at(11.5, 0.0), FIRE.at(4));
    for side in [-1.0, 1.0] {
        clay.limb(
            (at(8.5, 1.8 * side), 1.4),
            (at(13.5, 3.0 * side), 0.7),
            BLOOD.paint(3),
        );
    }
    clay.limb((at(6.5, -2.5), 0.9), (at(2.5, -5.0), 0.5), BONE.paint(4));
    clay.dot(at(8.0, -1.2), FIRE.at(4));
}

pub fn sceptre(clay: &mut Clay, rig: &Rig) {
    shaft(clay, rig, (-8.0, 8.0), STEEL.paint(3));
    for side in [-1.0, 1.0] {
        let shard = [(6.5, 0.0), (13.0, 6.0 * side), (11.0, 0.0)];
        plate(clay, rig, shard, BRINE.paint(2));
    }
    let crystal = [(7.0, 0.0), (12.5, -2.8), (19.5, 0.0), (12.5, 2.8)];
    plate(clay, rig, crystal, BRINE.paint(3));
}

pub fn lantern(clay: &mut Clay, rig: &Rig) {
    let at = axes(rig);
    shaft(clay, rig, (-13.0, 14.0), BONE.paint(2));
    let hook = at(15.0, 5.0);
    clay.limb((at(14.0, 0.0), 0.9), (hook, 0.7), BONE.paint(2));
    let lamp = hook + xy(0.8 * sin(rig.pose.phase), 5.5);
    clay.line(hook, lamp, STEEL.at(2));
    clay.ball(lamp, 2.7, SOUL.paint(4));
    for cap in [-2.6, 2.6] {
        clay.line(lamp + xy(-2.0, cap), lamp + xy(2.0, cap), STEEL.at(1));
    }
}
