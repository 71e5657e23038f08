//! Moves a body for one tick, with the same result as a `CharacterBody2D` gets from
//! `move_and_slide`.

use super::space::Hit;
use super::{Material, SKIN, Space};
use crate::level::{Contacts, Controls, Motion, PlatformOnLeave, Rect, Vec2};

/// How many surfaces a body can slide along in one tick.
const MAX_SLIDES: usize = 4;
/// How far above its floor the engine lifts a body before it moves it.
pub(in crate::level) const REST_GAP: f64 = 0.07;
/// A body on a floor can take hold of a ladder that ends this far below its feet.
const LADDER_REACH: f64 = 2.0;

/// A character at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) struct Body {
    pub feet: Vec2,
    pub motion: Motion,
    pub contacts: Contacts,
    /// The level's clock.
    pub tick: u64,
    /// The index in [`Space::moving`] of what it stands on.
    pub platform: Option<u32>,
    /// After this many ticks, all the moving parts that it has come near are in the same place again.
    /// It is 1 if what it has done so far works at any time.
    pub period: u32,
    /// Multiplies how far it moves sideways and upwards in the air. A little below 1, it stands for a
    /// real character that jumps less well than its profile.
    pub strength: Vec2,
    /// It has touched a hazard, been crushed, or fallen out of the level.
    pub has_failed: bool,
    pub floor_normal: Vec2,
    /// The one-way margin of its floor.
    pub floor_margin: f64,
}

impl Space {
    /// A body that is still at `feet`. It is pushed out of walls, and finds a floor just below it.
    /// It has failed if there is no room.
    pub fn place(&self, feet: Vec2, tick: u64) -> Body {
        self.place_moving(feet, tick, 1.0)
    }

    /// The same, but it finds a floor that is up to `snap` pixels below it. With 0, it is in the air.
    pub fn place_moving(&self, feet: Vec2, tick: u64, snap: f64) -> Body {
        let mut body = Body {
            feet,
            motion: Motion::default(),
            contacts: Contacts::default(),
            tick,
            platform: None,
            period: 1,
            strength: Vec2::new(1.0, 1.0),
            has_failed: false,
            floor_normal: Vec2::ZERO,
            floor_margin: 0.0,
        };
        let is_free = (0..2 * MAX_SLIDES).any(|_| match self.way_out(&body, true) {
            Some(push) => {
                body.feet += push;
                false
            }
            None => true,
        });
        body.has_failed = !is_free || (body.feet - feet).length() > self.profile.body_size.length();
        if snap > 0.0 {
            self.snap(&mut body, snap);
        }
        self.sense(&mut body, None);
        body
    }

    /// Advances `body` by one tick.
    pub fn step(&self, body: &mut Body, controls: Controls) {
        let (start, was_on_floor) = (body.feet, body.contacts.on_floor);
        self.profile.step(&mut body.motion, controls, body.contacts);
        if !was_on_floor && self.fly_freely(body) {
            return;
        }
        if body.motion.drops_through() && body.contacts.on_platform {
            let drop = Vec2::new(0.0, body.floor_margin + 1.0);
            if !self.is_inside_solid(body.feet + drop, body.tick) {
                body.feet += drop;
            }
        }
        let carried = body.platform.map_or(Vec2::ZERO, |platform| {
            self.moving[platform as usize].motion_of(body.feet, body.tick)
        });
        body.tick += 1;
        self.make_way(body, carried);
        self.slide(body, was_on_floor);
        if carried != Vec2::ZERO && !body.contacts.on_floor && body.contacts.wall == 0 {
            body.motion.velocity += match self.profile.platform_on_leave {
                PlatformOnLeave::AddVelocity => carried,
                PlatformOnLeave::AddUpwardVelocity => Vec2::new(carried.x, carried.y.min(0.0)),
                PlatformOnLeave::DoNothing => Vec2::ZERO,
            } * self.profile.ticks_per_second as f64;
        }
        self.sense(body, Some(start));
    }

    /// Most ticks of a flight have nothing near, and need none of the work below.
    #[inline]
    fn fly_freely(&self, body: &mut Body) -> bool {
        let end = body.feet + self.motion_in_air(body);
        let is_free = self.is_empty(Rect::between(body.feet, end).grown(1.0, 1.0));
        if is_free {
            (body.feet, body.tick, body.contacts) = (end, body.tick + 1, Contacts::default());
        }
        is_free
    }

    #[inline]
    fn motion_in_air(&self, body: &Body) -> Vec2 {
        let Vec2 { x, y } = body.motion.velocity * self.tick;
        Vec2::new(
            x * body.strength.x,
            if y < 0.0 { y * body.strength.y } else { y },
        )
    }

    /// Moves the body with its platform, and out of whatever has moved into it.
    fn make_way(&self, body: &mut Body, carried: Vec2) {
        if carried != Vec2::ZERO {
            match self.cast(body.feet, carried, body.tick) {
                Some(hit) if hit.mover != body.platform => body.feet += carried * hit.share,
                _ => body.feet += carried,
            }
        }
        if let Some(push) = self.way_out(body, false) {
            body.feet += push;
            body.has_failed |= self.is_inside_solid(body.feet, body.tick);
        }
    }

    /// How to get out of a solid, or back on top of a platform that the feet have only just sunk
    /// into. With `is_new`, feet that are exactly on a surface are lifted too.
    fn way_out(&self, body: &Body, is_new: bool) -> Option<Vec2> {
        let mut push: Option<Vec2> = None;
        let area = Rect::between(body.feet, body.feet).grown(SKIN, SKIN);
        let limit = if is_new { SKIN / 2.0 } else { 0.0 };
        self.visit(area, body.tick, |obstacle, origin, mover| {
            if !obstacle.material.can_block() {
                return;
            }
            let side = obstacle.nearest_side(body.feet - origin);
            let depth = -side.distance(body.feet - origin);
            let is_pushed = match obstacle.material {
                Material::OneWay { down, margin } => {
                    let rise = mover.map_or(0.0, |mover| {
                        let before = body.tick.saturating_sub(1);
                        -self.moving[mover as usize]
                            .motion_of(body.feet, before)
                            .dot(down)
                    });
                    side.normal.dot(down) < -1e-6 && depth <= margin + rise.max(0.0)
                }
                _ => true,
            };
            let out = side.normal * (depth + SKIN);
            if depth >= -limit && is_pushed && push.is_none_or(|it| out.length() < it.length()) {
                push = Some(out);
            }
        });
        push
    }

    fn is_inside_solid(&self, feet: Vec2, tick: u64) -> bool {
        let mut is_inside = false;
        self.visit(Rect::between(feet, feet), tick, |obstacle, origin, _| {
            is_inside |= obstacle.material == Material::Solid && obstacle.contains(feet - origin);
        });
        is_inside
    }

    fn slide(&self, body: &mut Body, was_on_floor: bool) {
        let profile = &self.profile;
        let is_rising = body.motion.velocity.y < 0.0;
        let mut motion = match was_on_floor && !is_rising {
            true => body.motion.velocity * self.tick,
            false => self.motion_in_air(body),
        };
        let (start, sideways) = (body.feet, motion.x);
        let keeps_speed = profile.floor_constant_speed && was_on_floor;
        let downhill = sideways * body.floor_normal.x / -body.floor_normal.y.min(-1e-9);
        if keeps_speed
            && !is_rising
            && downhill > motion.y
            && downhill - motion.y <= profile.floor_snap_length
        {
            motion = motion.along(body.floor_normal).normalized() * sideways.abs();
        }
        if was_on_floor && motion.y > 0.0 && motion.x != 0.0 && body.floor_normal.x == 0.0 {
            // The body may be past an edge before gravity has closed the gap under its feet.
            let ahead = Vec2::new(motion.x * (REST_GAP / motion.y).min(1.0), 0.0);
            let is_free = |from, motion| self.cast(from, motion, body.tick).is_none();
            if is_free(body.feet + ahead, Vec2::new(0.0, SKIN)) && is_free(body.feet, ahead) {
                (body.feet, motion) = (body.feet + ahead, motion - ahead);
            }
        }
        (body.contacts, body.platform) = (Contacts::default(), None);
        let (mut first_normal, mut has_ceiling) = (None, false);
        for _ in 0..MAX_SLIDES {
            let Some(hit) = self.cast(body.feet, motion, body.tick) else {
                body.feet += motion;
                break;
            };
            body.feet += motion * hit.share;
            let (rest, normal) = (motion * (1.0 - hit.share), hit.normal);
            first_normal = first_normal.or(Some(normal));
            motion = rest.along(normal);
            let velocity = body.motion.velocity;
            if self.is_floor(normal) {
                stand(body, hit);
                body.has_failed |= (!was_on_floor || sideways * normal.x < 0.0)
                    && self.is_doubtful_floor(normal, hit.is_round);
                // A body that falls straight down does not slip on a slope.
                if velocity.x.abs() < 0.01 * velocity.y {
                    body.motion.velocity = Vec2::ZERO;
                    break;
                }
                if keeps_speed && normal.x != 0.0 {
                    let left = sideways.abs() - (body.feet.x - start.x).abs();
                    motion = motion.normalized() * left.max(0.0);
                }
            } else if self.is_ceiling(normal) {
                has_ceiling = true;
                body.motion.velocity = match is_rising {
                    true => velocity.along(normal),
                    false => Vec2::new(0.0, velocity.y),
                };
            } else {
                body.contacts.wall = if normal.x < 0.0 { 1 } else { -1 };
                // The engine sometimes stops a body at the end of a one-way shape, and sometimes
                // lets it through. A careful body counts on neither.
                body.has_failed |= self.caution.margin > 0.0
                    && sideways * normal.x < 0.0
                    && matches!(hit.material, Material::OneWay { down, .. } if normal.dot(down) > -0.7);
                if sideways * normal.x <= 0.0 {
                    if body.contacts.on_floor || (was_on_floor && !is_rising) {
                        body.motion.velocity.x = 0.0;
                        break;
                    }
                    // Pushing against a steep slope does not climb it.
                    motion = Vec2::new(0.0, rest.y).along(normal);
                    continue;
                }
            }
            if motion.dot(velocity) <= 0.0 {
                break;
            }
        }
        if was_on_floor && !is_rising && !body.contacts.on_floor {
            self.snap(body, profile.floor_snap_length);
        }
        let velocity = &mut body.motion.velocity;
        if body.contacts.on_floor && !is_rising {
            velocity.y = 0.0;
        } else if let Some(normal) = first_normal.filter(|it| sideways * it.x < 0.0)
            && body.contacts.wall != 0
            && !has_ceiling
        {
            let kept = velocity.along(normal).x;
            velocity.x = if kept * sideways > 0.0 { kept } else { 0.0 };
        }
    }

    /// Puts the body on a floor that is at most `distance` below it.
    fn snap(&self, body: &mut Body, distance: f64) {
        let down = Vec2::new(0.0, distance.max(SKIN));
        if let Some(hit) = self.cast(body.feet, down, body.tick)
            && self.is_floor(hit.normal)
        {
            body.feet += down * hit.share;
            stand(body, hit);
        }
    }

    /// Notes the hazards, ladders and moving parts that the body has met since it was at `start`.
    fn sense(&self, body: &mut Body, start: Option<Vec2>) {
        let feet = body.feet;
        let start = start.filter(|_| self.caution.margin > 0.0).unwrap_or(feet);
        let reach = Vec2::new(
            0.0,
            if body.contacts.on_floor {
                LADDER_REACH
            } else {
                0.0
            },
        );
        let mut area = Rect::between(start, feet);
        area.max += reach;
        let mut overlaps_ladder = false;
        self.visit(area, body.tick, |obstacle, origin, _| {
            let touches = |from, to| obstacle.crossing(from - origin, to - origin, 0.0).is_some();
            match obstacle.material {
                Material::Solid | Material::OneWay { .. } => {}
                Material::Ladder => {
                    body.contacts.on_ladder |= touches(feet, feet + reach);
                    overlaps_ladder |= obstacle.contains(feet - origin);
                }
                _ => body.has_failed |= touches(start, feet),
            }
        });
        body.contacts.above_ladder = body.contacts.on_ladder && !overlaps_ladder;
        body.has_failed |= feet.y > self.bottom || !feet.is_finite();
        if !self.moving.is_empty() {
            let area = area.grown(1.0, 1.0);
            for moving in self.moving_near(feet).filter(|it| it.can_affect(&area)) {
                body.period = common_period(body.period, moving.period());
            }
        }
    }
}

fn stand(body: &mut Body, hit: Hit) {
    (body.contacts.on_floor, body.platform, body.floor_normal) = (true, hit.mover, hit.normal);
    (body.contacts.on_platform, body.floor_margin) = match hit.material {
        Material::OneWay { margin, .. } => (true, margin),
        _ => (false, 0.0),
    };
}

/// The least common multiple, or `u32::MAX` if that is too large.
pub(in crate::level) fn common_period(a: u32, b: u32) -> u32 {
    let (mut divisor, mut rest) = (a, b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (a / divisor).saturating_mul(b)
}
