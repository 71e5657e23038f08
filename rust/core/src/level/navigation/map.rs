//! One character in one level: where it can stand, and where given inputs take it.

use super::arc::JumpArc;
use super::ledges::{Ledge, Ledges};
use super::moves::Input;
use crate::Error;
use crate::level::physics::{Body, Caution, Space};
use crate::level::{Controls, Geometry, MovementProfile, Vec2};

/// A body that has not landed this long after its inputs ended is far from where it should be.
const LATEST_LANDING_SECONDS: f64 = 2.0;

/// The most ticks that a walk along one floor may take. Routes count ticks in 32 bits.
const LONGEST_WALK: f64 = 1e9;

/// What a route must satisfy.
#[derive(Clone, Copy, Debug)]
pub(in crate::level) struct Rules {
    /// Every jump must work when it starts in any of this many consecutive ticks.
    pub slack: u32,
    pub may_go_left: bool,
    /// Whether it keeps away from everything that is in doubt.
    pub avoids_doubts: bool,
}

/// Where a flight came to rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    pub ledge: usize,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub(in crate::level) struct Map {
    pub space: Space,
    pub ledges: Ledges,
    pub rules: Rules,
    /// Whether no link may lead onto something that moves.
    pub(super) avoids_platforms: bool,
    /// The longest jump with no air move, then with one, and so on.
    pub(super) arcs: Vec<JumpArc>,
    /// The [`Body::strength`] of a character whose jump is lower and shorter by the margin, and of
    /// one whose jump is higher and longer.
    pub(super) weak: Vec2,
    pub(super) strong: Vec2,
    /// The pixels that it takes to stop from the run speed, and to reach it.
    pub(super) braking: f64,
    pub(super) run_up: f64,
}

impl Map {
    pub fn new(
        geometry: &Geometry,
        profile: &MovementProfile,
        rules: Rules,
    ) -> Result<Self, Error> {
        let (margin, avoids_doubts) = (profile.margin(), rules.avoids_doubts);
        let space = Space::new(
            geometry,
            profile,
            Caution {
                margin,
                avoids_doubts,
            },
        )?;
        let widths = space.obstacles.iter().filter(|it| it.material.can_block());
        let width = widths
            .map(|it| it.bounds.max.x - it.bounds.min.x)
            .fold(0.0, f64::max);
        if width / profile.pixels_per_tick() > LONGEST_WALK {
            return Err(Error::Impossible(format!(
                "at run_speed {}, a walk across a floor of {width:.0} pixels takes over {LONGEST_WALK} ticks",
                profile.run_speed
            )));
        }
        let trace = |air_moves, depth| JumpArc::trace(profile, air_moves, profile.run_speed, depth);
        let depth = 4.0 * (trace(0, 1.0).height() + profile.body_size.y);
        let arcs: Vec<_> = (0..=profile.air_moves())
            .map(|it| trace(it, depth))
            .collect();
        let share = |length: f64| (margin / length.max(0.0)).min(0.5);
        let spare = Vec2::new(
            share(arcs[0].distance(0.0).unwrap_or(0.0)),
            share(arcs[0].height()),
        );
        Ok(Self {
            ledges: Ledges::of(&space, margin),
            space,
            rules,
            avoids_platforms: false,
            arcs,
            weak: Vec2::new(1.0, 1.0) - spare,
            strong: Vec2::new(1.0, 1.0) + spare,
            braking: profile.braking(profile.run_speed).0,
            run_up: profile.run_up(),
        })
    }

    pub fn profile(&self) -> &MovementProfile {
        &self.space.profile
    }

    pub fn ledge(&self, number: usize) -> &Ledge {
        &self.ledges.all[number]
    }

    pub(super) fn may_go_to(&self, ledge: usize) -> bool {
        !self.avoids_platforms || self.ledge(ledge).platform.is_none()
    }

    /// The pixels that the character runs in one tick.
    pub(super) fn stride(&self) -> f64 {
        self.profile().pixels_per_tick()
    }

    /// How near to a chosen place the character can stop or take off, with only keys.
    pub(super) fn precision(&self) -> f64 {
        (self.stride() / 2.0).max(0.5)
    }

    pub(super) fn longest_arc(&self) -> &JumpArc {
        &self.arcs[self.arcs.len() - 1]
    }

    /// A body that stands still on a ledge.
    pub fn stand(&self, ledge: usize, x: f64, tick: u64) -> Body {
        self.space
            .place(self.ledge(ledge).feet(&self.space, x, tick), tick)
    }

    /// The x of `body` on a ledge.
    pub(super) fn x_on(&self, ledge: usize, body: &Body) -> f64 {
        body.feet.x - self.ledge(ledge).origin(&self.space, body.tick).x
    }

    /// Plays `inputs` as a route is followed: the last one is held until the body is on a floor.
    pub(super) fn play(&self, mut body: Body, inputs: &[Input]) -> Option<Landing> {
        for input in inputs {
            for _ in 0..input.ticks {
                self.step(&mut body, input.controls)?;
            }
        }
        self.come_down(
            body,
            inputs.last().map_or(Controls::default(), |it| it.controls),
        )
    }

    /// Holds `last` until the body is on a floor, and then lets it come to rest.
    pub(super) fn come_down(&self, mut body: Body, last: Controls) -> Option<Landing> {
        for _ in 0..self.profile().ticks(LATEST_LANDING_SECONDS) {
            if body.contacts.on_floor {
                return self.come_to_rest(body, |_| ());
            }
            self.step(&mut body, last)?;
        }
        None
    }

    /// Lets go of everything until the body stands still. `press` is called for each tick of that.
    pub(super) fn come_to_rest(
        &self,
        mut body: Body,
        mut press: impl FnMut(Controls),
    ) -> Option<Landing> {
        for _ in 0..self.profile().longest_flight() {
            if self.is_at_rest(&body) {
                body.motion.velocity.x = 0.0;
                let ledge = self.ledges.under(&self.space, &body)?;
                return Some(Landing { ledge, body });
            }
            press(Controls::default());
            self.step(&mut body, Controls::default())?;
        }
        None
    }

    /// Whether `body` would stay where it is, and can start a new jump.
    pub(super) fn is_at_rest(&self, body: &Body) -> bool {
        let Body {
            motion, contacts, ..
        } = body;
        contacts.on_floor
            && (motion.velocity.x == 0.0 || !self.profile().has_momentum())
            && motion.velocity.y >= 0.0
            && !motion.holds_jump()
            && !motion.is_about_to_jump()
            && !motion.is_dashing()
    }

    /// One tick. It gives `None` if the body fails in it.
    #[inline]
    pub(super) fn step(&self, body: &mut Body, controls: Controls) -> Option<()> {
        self.space.step(body, controls);
        (!body.has_failed).then_some(())
    }
}
