//! Lists the usual ways from one ledge to another, the plainest first, and tries them.

use super::Link;
use super::aim::{Aim, Ascent, Flight, Start};
use crate::level::Vec2;
use crate::level::navigation::arc::JumpButtons;
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::MAX_SLACK;
use crate::level::physics::Body;

/// One way to try.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub from: usize,
    /// The direction of the run before the take-off: −1, 1, or 0 to start from standing still.
    pub direction: f64,
    pub take_off_x: f64,
    /// Where the character stands, if it must run from there and cannot choose.
    pub start_x: Option<f64>,
    pub aim: Aim,
}

impl Map {
    /// Every usual link out of a ledge.
    pub(in crate::level) fn links_from(&self, from: usize) -> Vec<Link> {
        let mut links = Vec::new();
        for to in self.neighbours(from) {
            self.each_group(from, to, None, &mut |group| {
                links.extend(self.first_link(group));
                false
            });
            if links.iter().all(|it: &Link| it.to != to) {
                links.extend(self.link_over_turning_part(from, to));
            }
        }
        // A long fall may end on a ledge that was too far away to aim at.
        for direction in self.directions() {
            let attempt = self.walk_off(from, direction, (from, self.ledge(from).end(direction)));
            let Some(attempt) = attempt.filter(|_| self.ledge(from).platform.is_none()) else {
                continue;
            };
            let start = self.stand(from, attempt.take_off_x, 0);
            if let Ok(Flight { landing, .. }) = self.fly(start, attempt.aim)
                && landing.ledge != from
                && links.iter().all(|it| it.to != landing.ledge)
            {
                links.extend(self.link_between(from, landing.ledge, None));
            }
        }
        links
    }

    /// The plainest link between two ledges. With `start_x`, it is one that needs no step back from
    /// there.
    pub(in crate::level) fn link_between(
        &self,
        from: usize,
        to: usize,
        start_x: Option<f64>,
    ) -> Option<Link> {
        let mut link = None;
        self.each_group(from, to, start_x, &mut |group| {
            link = self.first_link(group);
            link.is_some()
        });
        link
    }

    /// Flights that bring a body in the air down on a ledge: on `to` if they can.
    pub(in crate::level::navigation) fn landings(&self, body: Body, to: usize) -> Vec<Flight> {
        let ledge = self.ledge(to);
        let x = ledge.clamp_inside(self.x_on(to, &body), 4.0 * self.stride());
        let mut flights = Vec::new();
        for air_moves in 0..=self.profile().air_moves() {
            let hold = if body.motion.holds_jump() {
                u32::MAX
            } else {
                0
            };
            let aim = Aim {
                start: Start::Free,
                ascent: Ascent::Direct,
                buttons: JumpButtons { hold, air_moves },
                target: (to, x),
            };
            flights.extend(self.fly(body, aim));
            if flights.last().is_some_and(|it| it.landing.ledge == to) {
                break;
            }
        }
        flights
    }

    fn first_link(&self, group: &[Attempt]) -> Option<Link> {
        group.iter().find_map(|attempt| self.confirm(*attempt))
    }

    fn directions(&self) -> impl Iterator<Item = f64> + use<> {
        [1.0, -1.0]
            .into_iter()
            .take(1 + usize::from(self.rules.may_go_left))
    }

    /// Calls `try_group` until it returns true. The attempts of one group start at about the same
    /// place, so one link from each group is enough.
    fn each_group(
        &self,
        from: usize,
        to: usize,
        start_x: Option<f64>,
        try_group: &mut dyn FnMut(&[Attempt]) -> bool,
    ) {
        let mut offer = |group: &mut Vec<Attempt>| {
            for attempt in group.iter_mut() {
                attempt.start_x = start_x;
            }
            let is_done = !group.is_empty() && try_group(group);
            group.clear();
            is_done
        };
        let mut group = Vec::new();
        for ladder in self.ladders_near(from) {
            self.add_climbs(from, to, ladder, &mut group);
            if offer(&mut group) {
                return;
            }
        }
        for direction in self.directions() {
            self.add_drops(from, to, direction, &mut group);
            self.add_jumps(from, to, direction, &mut group);
            self.add_stretched_jump(from, to, direction, &mut group);
            if offer(&mut group) {
                return;
            }
        }
        for x in self.places_under_or_over(from, to, start_x) {
            self.add_ways_through(from, to, x, &mut group);
            if offer(&mut group) {
                return;
            }
        }
    }

    /// Half of the timing window that a take-off is planned for, in pixels.
    pub(super) fn half_window(&self) -> f64 {
        let ticks = if self.rules.slack > 1 { MAX_SLACK } else { 6 };
        f64::from(ticks / 2) * self.stride()
    }

    /// The places to aim for on `to`. The first lets the character run on, if there is room.
    pub(super) fn targets(
        &self,
        to: usize,
        direction: f64,
    ) -> impl Iterator<Item = (usize, f64)> + use<> {
        let ledge = self.ledge(to);
        let inset = self.half_window() + self.stride();
        let has_room = ledge.platform.is_none() && ledge.right - ledge.left > 2.5 * inset;
        // A character that cannot go back keeps as much of the ledge ahead of it as it can.
        let first = if self.rules.may_go_left || self.rules.slack > 1 {
            direction
        } else {
            -direction
        };
        let places = match has_room {
            true => [first, -first].map(|side| Some(ledge.end(side) - side * inset)),
            false => [Some(ledge.middle()), None],
        };
        places.into_iter().flatten().map(move |x| (to, x))
    }

    fn walk_off(&self, from: usize, direction: f64, target: (usize, f64)) -> Option<Attempt> {
        let ledge = self.ledge(from);
        (!ledge.ends_at_wall(direction)).then(|| Attempt {
            from,
            direction,
            take_off_x: ledge.clamp(ledge.end(direction) - direction * 2.0 * self.stride()),
            start_x: None,
            aim: Aim {
                start: Start::WalkOff(direction),
                ascent: Ascent::Direct,
                buttons: JumpButtons {
                    hold: 0,
                    air_moves: 0,
                },
                target,
            },
        })
    }

    fn add_drops(&self, from: usize, to: usize, direction: f64, group: &mut Vec<Attempt>) {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let edge = if direction < 0.0 {
            here.bounds.min.x
        } else {
            here.bounds.max.x
        };
        let below = there.bounds.max.y - here.bounds.min.y;
        let aside = (there.bounds.nearest_to(Vec2::new(edge, 0.0)).x - edge).abs();
        // A fall is the second half of a jump.
        let arc = &self.arcs[0];
        let fall = arc
            .distance(arc.height() - below - 1.0)
            .map(|it| it - arc.distance_to_rise(f64::MAX));
        let is_timed = self
            .space
            .moving_in(here.bounds.grown(4.0 * self.precision(), 1.0))
            .next()
            .is_some();
        let is_ahead = (there.bounds.min.x + there.bounds.max.x - 2.0 * edge) * direction > 0.0;
        let is_lower = below > 0.0 && there.bounds.max.y > here.height_at(here.end(direction));
        // The far side of a one-way wall.
        let is_next = is_ahead && below.abs() < 1.0 && aside < 1.0;
        if is_next
            || (is_lower && fall.is_some_and(|it| it + self.stride() > aside))
            || (is_timed
                && below > -1.0
                && (is_ahead || here.platform.or(there.platform).is_some()))
        {
            let mut targets: Vec<_> = self.targets(to, direction).collect();
            if is_timed {
                // It stops as soon as it is safe, as another trap may follow.
                targets.sort_by(|a, b| (a.1 * direction).total_cmp(&(b.1 * direction)));
            } else if targets.len() > 1 {
                targets[1].1 = (edge + direction * 3.0 * self.stride())
                    .max(there.left + self.stride())
                    .min(there.right - self.stride());
            }
            group.extend(
                targets
                    .into_iter()
                    .filter_map(|it| self.walk_off(from, direction, it)),
            );
        }
    }
}
