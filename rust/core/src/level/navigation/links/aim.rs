//! Steers a simulated body towards a place on a ledge, as a player would, and records its inputs.

use crate::level::Controls;
use crate::level::navigation::arc::JumpButtons;
use crate::level::navigation::map::{Landing, Map};
use crate::level::navigation::moves::{Input, append};
use crate::level::physics::Body;

/// A body that walks off an edge goes on for this many ticks before it may turn back. So it still
/// gets off if it began a little early.
const CLEARING_TICKS: u32 = 2;
/// For the same reason, it stays on a wall or a ladder for this many ticks longer than it needs to.
const SETTLING_TICKS: u32 = 3;

/// How a flight begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Start {
    Jump,
    /// Walking off the end of the ledge, towards −1 or 1.
    WalkOff(f64),
    DropThrough,
    /// It is already in the air, or it takes hold of a ladder.
    Free,
}

/// What the body does until it is at the height of its target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ascent {
    /// It steers for the target at once.
    Direct,
    /// The same, but it makes each air jump and its dash on the way down, which carries it further.
    Stretched,
    /// It keeps to this x, to get past the target's underside.
    Beside(f64),
    /// It climbs up or down the ladder at this x.
    Ladder(f64),
    /// It jumps from the wall on this side, −1 or 1, and goes on to the opposite wall.
    BetweenWalls(f64),
    /// It jumps from the wall on this side, and returns to it.
    UpOneWall(f64),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub start: Start,
    pub ascent: Ascent,
    pub buttons: JumpButtons,
    /// The ledge and the x on it.
    pub target: (usize, f64),
}

/// The inputs of a flight, and where they led.
pub(in crate::level::navigation) struct Flight {
    pub inputs: Vec<Input>,
    pub landing: Landing,
    pub has_left_ground: bool,
}

/// What the steering remembers during one flight.
#[derive(Default)]
struct Progress {
    airborne: u32,
    air_moves: u32,
    /// The ticks for which it has been at the target's height, or against a wall.
    high_ticks: u32,
    wall_ticks: u32,
    /// The side of the wall that it is heading for, after a wall jump.
    next_wall: Option<f64>,
    /// The height of the last wall jump, and whether that was no higher than the one before.
    wall_jump_y: Option<f64>,
    is_hopeless: bool,
    climbs_down: Option<bool>,
    /// The direction in which it is moving to its place, and whether it has got there.
    heading: f64,
    has_arrived: bool,
}

impl Map {
    /// Flies by `aim`. If that fails, it gives the [`Body::period`] at that moment.
    pub(super) fn fly(&self, mut body: Body, aim: Aim) -> Result<Flight, u32> {
        let (mut inputs, mut progress) = (Vec::new(), Progress::default());
        let (first_ledge, mut still_ticks) = (self.ledges.under(&self.space, &body), 0);
        progress.airborne = u32::from(!body.contacts.on_floor);
        for _ in 0..self.profile().longest_flight() {
            let (controls, before) = (self.steer(&body, aim, &mut progress), body.feet);
            append(&mut inputs, controls, 1);
            self.step(&mut body, controls).ok_or(body.period)?;
            still_ticks = if body.feet == before {
                still_ticks + 1
            } else {
                0
            };
            if still_ticks > self.profile().ticks(0.5) || progress.is_hopeless {
                break;
            }
            if !body.contacts.on_floor {
                progress.airborne += 1;
                continue;
            }
            let ledge = self.ledges.under(&self.space, &body);
            let has_landed = match aim.start {
                // A platform or a trap is crossed on foot, and only its far side will do.
                _ if progress.airborne == 0 => ledge == Some(aim.target.0) && progress.has_arrived,
                Start::WalkOff(_) if ledge == first_ledge => {
                    progress.airborne = 0;
                    false
                }
                _ => ledge.is_some() && body.motion.velocity.y >= 0.0,
            };
            if has_landed {
                let landing = self.come_to_rest(body, |it| append(&mut inputs, it, 1));
                return Ok(Flight {
                    landing: landing.ok_or(body.period)?,
                    inputs,
                    has_left_ground: progress.airborne > 0,
                });
            }
        }
        Err(body.period)
    }

    fn steer(&self, body: &Body, aim: Aim, progress: &mut Progress) -> Controls {
        let (ledge, x) = aim.target;
        let target = self.ledge(ledge).feet(&self.space, x, body.tick);
        let airborne = progress.airborne;
        let mut buttons = aim.buttons;
        if aim.ascent == Ascent::Stretched && body.motion.velocity.y < self.late_fall_speed() {
            buttons.air_moves = progress.air_moves;
        }
        let mut controls = buttons.controls(
            self.profile(),
            &body.motion,
            airborne,
            &mut progress.air_moves,
        );
        let is_high = body.feet.y < target.y;
        let mut place = target.x;
        match aim.ascent {
            Ascent::Direct | Ascent::Stretched => {}
            Ascent::Beside(x) => {
                progress.high_ticks += u32::from(is_high);
                place = if progress.high_ticks == 0 { x } else { place };
            }
            Ascent::Ladder(x) => {
                let is_down = *progress.climbs_down.get_or_insert(is_high);
                controls.jump &= !body.motion.is_climbing();
                controls.vertical = self.climb(body, target.y, is_down, progress);
                place = if progress.high_ticks == 0 { x } else { place };
            }
            Ascent::BetweenWalls(side) | Ascent::UpOneWall(side) if !is_high => {
                return self.wall_jump(body, aim.ascent, side, controls, progress);
            }
            Ascent::BetweenWalls(_) | Ascent::UpOneWall(_) => {}
        }
        if progress.high_ticks == 1 {
            (progress.heading, progress.has_arrived) = (0.0, false);
        }
        controls.direction = self.towards(body, place, progress);
        match aim.start {
            Start::WalkOff(direction) if airborne <= CLEARING_TICKS => {
                let is_on_target = self.ledges.under(&self.space, body) == Some(ledge);
                if !is_on_target {
                    (controls.direction, progress.heading) = (direction, 0.0);
                    progress.has_arrived = false;
                }
            }
            Start::DropThrough if airborne == 0 => (controls.vertical, controls.jump) = (1.0, true),
            _ => {}
        }
        controls
    }

    /// The speed of a body that is about half way down from a jump. A player who waits this long
    /// for the next move still has time to spare.
    fn late_fall_speed(&self) -> f64 {
        let profile = self.profile();
        let gravity = profile.gravity * profile.fall_gravity_scale;
        let speed = (gravity * self.arcs[0].height().max(0.0)).sqrt();
        match profile.max_fall_speed {
            0.0 => speed,
            most => speed.min(most),
        }
    }

    /// The direction that brings the body to a stop at `place`.
    fn towards(&self, body: &Body, place: f64, progress: &mut Progress) -> f64 {
        let speed = body.motion.velocity.x;
        let drift = match body.contacts.on_floor {
            true => self.profile().braking(speed).0,
            false => self.profile().air_braking(speed),
        };
        let left = place - body.feet.x - drift;
        if progress.heading == 0.0 {
            progress.heading = 1.0_f64.copysign(left);
        }
        // It does not correct itself again and again, as the inputs will be played back blindly.
        progress.has_arrived |= left * progress.heading <= self.precision();
        if left.abs() > 4.0 * self.stride() && drift == 0.0 {
            (progress.heading, progress.has_arrived) = (left.signum(), false);
        }
        let is_drifting = drift * progress.heading > self.precision() && !body.contacts.on_floor;
        let direction = match (progress.has_arrived, is_drifting) {
            (false, _) => progress.heading,
            (true, true) => -progress.heading,
            (true, false) => 0.0,
        };
        if self.rules.may_go_left {
            direction
        } else {
            direction.max(0.0)
        }
    }

    fn climb(&self, body: &Body, target_y: f64, is_down: bool, progress: &mut Progress) -> f64 {
        if is_down {
            // It lets go a little above the target, so that it does not miss a ledge at the side.
            let is_near = body.feet.y > target_y - self.profile().body_size.y / 2.0;
            progress.high_ticks += u32::from(is_near);
            return 1.0;
        }
        progress.high_ticks += u32::from(progress.high_ticks > 0 || body.feet.y < target_y);
        let lag = f64::from(progress.airborne) * (1.0 - self.weak.y);
        let is_done = progress.high_ticks > SETTLING_TICKS + lag as u32;
        if is_done { 0.0 } else { -1.0 }
    }

    fn wall_jump(
        &self,
        body: &Body,
        ascent: Ascent,
        first_side: f64,
        mut controls: Controls,
        progress: &mut Progress,
    ) -> Controls {
        let side = progress.next_wall.unwrap_or(first_side);
        let is_on_wall = f64::from(body.contacts.wall) == side && progress.airborne > 0;
        progress.wall_ticks = if is_on_wall {
            progress.wall_ticks + 1
        } else {
            0
        };
        controls.direction = side;
        controls.jump = progress.airborne == 0 || body.motion.velocity.y < 0.0;
        if progress.wall_ticks >= SETTLING_TICKS && !controls.jump && !body.motion.holds_jump() {
            controls.jump = true;
            progress.is_hopeless = progress.wall_jump_y.is_some_and(|y| body.feet.y >= y);
            progress.wall_jump_y = Some(body.feet.y);
            let crosses = matches!(ascent, Ascent::BetweenWalls(_));
            progress.next_wall = Some(if crosses { -side } else { side });
        }
        (progress.heading, progress.has_arrived) = (0.0, false);
        controls
    }
}
