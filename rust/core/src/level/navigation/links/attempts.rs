//! Lists the usual ways from one ledge to another, the plainest first, and tries them.

use super::Link;
use super::aim::{Aim, Ascent, Flight, Start};
use crate::level::navigation::arc::JumpButtons;
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::MAX_SLACK;
use crate::level::physics::Body;
use crate::level::{Material, Rect, Vec2};

/// Only this many of the nearest ledges are aimed at.
const MAX_NEIGHBOURS: usize = 16;
/// Wall jumps are tried for ledges that are at most this many jumps higher.
const WALL_JUMP_HEIGHTS: f64 = 8.0;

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
    /// Everywhere that one link from a ledge can lead: a usual one, or with `is_any`, any link.
    pub(in crate::level::navigation) fn surroundings(&self, from: usize, is_any: bool) -> Rect {
        let (arc, profile) = (self.longest_arc(), self.profile());
        let dash =
            profile.dash_speed * profile.dash_time * f64::from(profile.dash_in_eight_directions);
        let heights = if profile.has_wall_jump() {
            WALL_JUMP_HEIGHTS
        } else {
            1.0
        };
        let mut area = self.ledge(from).bounds.grown(arc.longest_distance(), 1.0);
        area.min.y -= arc.height() * heights + dash;
        area.max.y += 4.0 * (self.arcs[0].height() + profile.body_size.y);
        area = self
            .ladders_near(from)
            .map(|it| self.around_ladder(it))
            .fold(area, Rect::union);
        if !is_any {
            return area;
        }
        area.max.y = area.max.y.max(self.space.bottom);
        // Ladders, walls and things that turn can lead on and on.
        let leads_on = profile.has_wall_jump()
            || self.ladders_near(from).next().is_some()
            || self
                .space
                .moving_in(area)
                .any(|it| it.steady_obstacles().is_none());
        if leads_on {
            area.grown(4.0 * arc.longest_distance(), 16.0 * arc.height())
        } else {
            area
        }
    }

    /// The ledges that may be one link away from `from`, the nearest first.
    pub(in crate::level) fn neighbours(&self, from: usize) -> Vec<usize> {
        let here = self.ledge(from).bounds;
        let mut found: Vec<_> = (self.ledges.within(self.surroundings(from, false)))
            .filter(|&(to, _)| to != from)
            .map(|(to, there)| {
                let gap = |low: f64, high: f64| low.max(high).max(0.0);
                let there = there.bounds;
                let x = gap(there.min.x - here.max.x, here.min.x - there.max.x);
                let y = gap(there.min.y - here.max.y, here.min.y - there.max.y);
                (x + y, to)
            })
            .collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut found: Vec<_> = found
            .into_iter()
            .take(MAX_NEIGHBOURS)
            .map(|it| it.1)
            .collect();
        // A fall can be of any length, so the ledge below each end counts however far down it is.
        let beside = self.profile().body_size.x + self.stride();
        for x in [here.min.x - beside, here.max.x + beside] {
            let below = self
                .place_below(Vec2::new(x, here.max.y), 0)
                .map(|it| it.ledge);
            found.extend(below.filter(|it| *it != from && !found.contains(it)));
        }
        found
    }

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
        let inset = (4.0 * self.stride()).min((ledge.right - ledge.left) / 2.0);
        let x = self
            .x_on(to, &body)
            .max(ledge.left + inset)
            .min(ledge.right - inset);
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
    fn half_window(&self) -> f64 {
        let ticks = if self.rules.slack > 1 { MAX_SLACK } else { 6 };
        f64::from(ticks / 2) * self.stride()
    }

    /// The places to aim for on `to`. The first lets the character run on, if there is room.
    fn targets(&self, to: usize, direction: f64) -> impl Iterator<Item = (usize, f64)> + use<> {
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

    /// How far the end of `to` is beyond the end of `from`, and how much higher it is. For a moving
    /// platform, these are at their best.
    fn gap(&self, from: usize, to: usize, direction: f64) -> (f64, f64) {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let side = |it: Rect, side: f64| if side < 0.0 { it.min.x } else { it.max.x };
        let across = (side(there.bounds, -direction) - side(here.bounds, direction)) * direction;
        let lowest = match there.platform {
            Some(_) => there.bounds.max.y,
            None => there
                .height_at(side(here.bounds, direction))
                .max(there.height_at(there.end(-direction))),
        };
        (across, here.bounds.min.y - lowest)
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

    fn add_jumps(&self, from: usize, to: usize, direction: f64, group: &mut Vec<Attempt>) {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let (across, up) = self.gap(from, to, direction);
        let is_moving = here.platform.or(there.platform).is_some();
        let (back, end, near) = (
            here.end(-direction),
            here.end(direction),
            there.end(-direction),
        );
        let is_ahead = (there.end(direction) - end) * direction > 0.0;
        let is_above = up > 0.0 && (near - back) * direction > 0.0;
        // It can also jump out past the end of a ledge above, and come back onto it.
        let goes_around =
            up > 0.0 && !is_ahead && !here.ends_at_wall(direction) && self.rules.may_go_left;
        if !(is_ahead || is_above || is_moving || goes_around) {
            return;
        }
        let clears = |air_moves: &u32| {
            let distance = self.arcs[*air_moves as usize].distance(up);
            distance.is_some_and(|it| it + self.stride() > across)
        };
        let least = (0..=self.profile().air_moves()).find(clears);
        let before = |x: f64, pixels: f64| here.clamp(x - direction * pixels);
        let earlier = |a: f64, b: f64| if (a - b) * direction < 0.0 { a } else { b };
        let (window, edge) = (self.half_window(), before(end, self.half_window()));
        let delay = f64::from(self.arcs[0].delay) * self.stride();
        let mut add = |take_off_x: f64, direction: f64, ascent, buttons, target| {
            let (start, take_off_x) = (Start::Jump, here.clamp(take_off_x - direction * delay));
            let aim = Aim {
                start,
                ascent,
                buttons,
                target,
            };
            group.push(Attempt {
                from,
                direction,
                take_off_x,
                start_x: None,
                aim,
            });
        };
        let Some(least) = least else {
            if self.profile().has_wall_jump() && self.rules.may_go_left && up > 0.0 && !is_moving {
                let take_off = earlier(before(near, window), edge);
                let target = self.targets(to, direction).last().unwrap_or((to, near));
                let ways = [
                    Ascent::BetweenWalls(direction),
                    Ascent::UpOneWall(direction),
                ];
                for ascent in ways {
                    add(take_off, direction, ascent, JumpButtons::full(0), target);
                }
            }
            return;
        };
        let most = self.profile().air_moves().min(least + 1);
        for air_moves in least..=most {
            let (arc, full) = (&self.arcs[air_moves as usize], JumpButtons::full(air_moves));
            let last_target = self.targets(to, direction).last().unwrap_or((to, near));
            if !(is_ahead || is_above || is_moving) {
                let far = there.end(direction);
                let target = self.targets(to, -direction).last().unwrap_or((to, far));
                let beside = Ascent::Beside(far + direction * 3.0 * self.stride());
                if (end - far) * direction < 3.0 * self.stride() {
                    add(before(end, self.stride()), direction, beside, full, target);
                }
                continue;
            }
            let ideal = match up > 0.0 && !is_moving {
                true => earlier(before(near, arc.distance_to_rise(up) + window), edge),
                false => edge,
            };
            for target in self.targets(to, direction) {
                add(ideal, direction, Ascent::Direct, full, target);
            }
            if is_moving {
                continue;
            }
            let first_target = self.targets(to, direction).next().unwrap_or(last_target);
            if up > 0.0 && across < 2.0 * window {
                let take_off = earlier(before(near, window + self.stride()), edge);
                add(take_off, direction, Ascent::Direct, full, last_target);
                let beside = Ascent::Beside(near - direction * (window + self.stride()));
                add(take_off, direction, beside, full, last_target);
            }
            // Late for a wide gap, and early for something in the way.
            if across > 0.0 {
                add(
                    before(end, window / 2.0),
                    direction,
                    Ascent::Direct,
                    full,
                    first_target,
                );
                add(
                    before(end, self.precision()),
                    direction,
                    Ascent::Direct,
                    full,
                    first_target,
                );
            }
            let spare = arc.distance(up).unwrap_or(0.0) - across - 2.0 * window;
            if across > 0.0 && spare > window {
                add(
                    before(edge, spare / 2.0),
                    direction,
                    Ascent::Direct,
                    full,
                    first_target,
                );
            }
            if !here.is_level {
                add(
                    earlier(before(near, self.stride()), before(end, self.precision())),
                    0.0,
                    Ascent::Direct,
                    full,
                    last_target,
                );
            }
            if self.profile().can_cut_jump() && air_moves == 0 && up < arc.height() / 2.0 {
                let hold = arc.ticks_to_top().div_ceil(4);
                add(
                    before(end, window / 2.0),
                    direction,
                    Ascent::Direct,
                    JumpButtons { hold, air_moves },
                    last_target,
                );
            }
        }
    }

    /// Places at which one of the ledges is over the other, and can be passed through.
    fn places_under_or_over(&self, from: usize, to: usize, start_x: Option<f64>) -> Vec<f64> {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let (left, right) = match (here.platform, there.platform) {
            (None, None) => (here.left.max(there.left), here.right.min(there.right)),
            (None, Some(_)) => (
                here.left.max(there.bounds.min.x),
                here.right.min(there.bounds.max.x),
            ),
            (Some(_), _) => (here.middle(), here.middle()),
        };
        let left = start_x.map_or(left, |x| left.max(x));
        let spacing = self.arcs[0]
            .distance(0.0)
            .unwrap_or(0.0)
            .max(self.profile().body_size.x);
        let count = match left <= right && (here.has_one_way_part || there.has_one_way_part) {
            true => (((right - left) / spacing) as u32 + 1).min(16),
            false => 0,
        };
        let place = |number| left + (right - left) * (f64::from(number) + 0.5) / f64::from(count);
        (0..count).map(place).collect()
    }

    fn add_ways_through(&self, from: usize, to: usize, x: f64, group: &mut Vec<Attempt>) {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let is_moving = here.platform.or(there.platform).is_some();
        let up = if is_moving {
            0.0
        } else {
            here.height_at(x) - there.height_at(x)
        };
        let target = (to, if is_moving { there.middle() } else { x });
        let mut add = |start, buttons, direction: f64| {
            let ascent = Ascent::Direct;
            let aim = Aim {
                start,
                ascent,
                buttons,
                target,
            };
            group.push(Attempt {
                from,
                direction,
                take_off_x: x,
                start_x: None,
                aim,
            });
        };
        let clears = |air_moves: &u32| self.arcs[*air_moves as usize].height() > up;
        if up >= 0.0 && there.has_one_way_part {
            for air_moves in (0..=self.profile().air_moves()).filter(clears).take(2) {
                add(Start::Jump, JumpButtons::full(air_moves), 0.0);
            }
        }
        if up <= 0.0 && here.has_one_way_part && self.profile().drops_through_platforms {
            add(
                Start::DropThrough,
                JumpButtons {
                    hold: 0,
                    air_moves: 0,
                },
                0.0,
            );
        }
    }

    /// The ladders that can be taken hold of from a ledge, with at most one jump.
    fn ladders_near(&self, ledge: usize) -> impl Iterator<Item = Rect> + use<> {
        let mut ladders = Vec::new();
        if self.profile().climb_speed > 0.0 && self.ledge(ledge).platform.is_none() {
            let arc = &self.arcs[0];
            let mut area = self
                .ledge(ledge)
                .bounds
                .grown(arc.distance(0.0).unwrap_or(0.0), 2.0);
            area.min.y -= arc.height();
            let obstacles = self.space.obstacles_in(area);
            ladders.extend(
                obstacles
                    .filter(|it| it.material == Material::Ladder)
                    .map(|it| it.bounds),
            );
        }
        ladders.into_iter()
    }

    /// Where a body can get to from a ladder, without a jump.
    fn around_ladder(&self, ladder: Rect) -> Rect {
        ladder.grown(self.half_window(), 2.0)
    }

    fn add_climbs(&self, from: usize, to: usize, ladder: Rect, group: &mut Vec<Attempt>) {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let x = (ladder.min.x + ladder.max.x) / 2.0;
        if there.platform.is_some() || !self.around_ladder(ladder).touches(&there.bounds) {
            return;
        }
        let inset = (4.0 * self.stride()).min((there.right - there.left) / 2.0);
        let target = (to, x.max(there.left + inset).min(there.right - inset));
        let take_off_x = here.clamp(x);
        let feet = here.feet(&self.space, take_off_x, 0);
        let (start, hold, direction) = match ladder.grown(-self.precision(), 2.0).contains(feet) {
            true => (Start::Free, 0, 0.0),
            false if take_off_x == x => (Start::Jump, u32::MAX, 0.0),
            false => (Start::Jump, u32::MAX, (x - take_off_x).signum()),
        };
        let (ascent, buttons) = (Ascent::Ladder(x), JumpButtons { hold, air_moves: 0 });
        group.push(Attempt {
            from,
            direction,
            take_off_x: here.clamp(take_off_x - direction * self.half_window()),
            start_x: None,
            aim: Aim {
                start,
                ascent,
                buttons,
                target,
            },
        });
    }
}
