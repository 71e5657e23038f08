//! Finds the ways to touch an area from one ledge.

use super::arc::JumpButtons;
use super::graph::Place;
use super::links::{Search, Timing};
use super::map::Map;
use super::moves::{Input, append, each_tick, running};
use crate::level::physics::{Body, Space};
use crate::level::{Controls, Rect, Vec2};

/// The usual jumps at an area start at these shares of the longest jump from it.
const DISTANCES: [f64; 7] = [0.0, 0.2, -0.2, 0.45, -0.45, 0.8, -0.8];

/// A place to stand, and what to do from there. It does not depend on the numbers of the ledges.
#[derive(Clone, Debug)]
pub(in crate::level) struct Touch {
    /// The feet at tick 0.
    pub start: Vec2,
    pub(super) timing: Option<Timing>,
    /// It is empty if standing there is enough.
    pub(super) inputs: Vec<Input>,
    /// Where the body comes to rest, unless the move ends in the air.
    pub end: Option<Vec2>,
}

impl Map {
    /// The ledge that `feet` are on at tick 0.
    pub fn ledge_under(&self, feet: Vec2) -> Option<usize> {
        self.ledges.near(&self.space, feet, 0, 0.5)
    }

    /// The ledges on which a body that is still at `feet` can come down.
    pub fn ledges_entered(&self, feet: Vec2) -> Vec<usize> {
        let entries = self.entries(feet, 0);
        entries.iter().map(|it| it.place.ledge).collect()
    }

    /// The place at `point`, or else the first one below it.
    pub fn feet_below(&self, point: Vec2) -> Option<Vec2> {
        let Place { ledge, x } = self.place_below(point, 0)?;
        Some(self.ledge(ledge).feet(&self.space, x, 0))
    }

    /// Standing on a ledge, as near to `x` as is safe.
    pub fn standing_at(&self, ledge: usize, x: f64) -> Touch {
        let ledge = self.ledge(ledge);
        let x = ledge.clamp_inside(x, self.profile().body_size.x / 2.0);
        Touch::standing(ledge.feet(&self.space, x, 0))
    }

    /// Standing on a ledge with the feet in `area`.
    pub fn standing_in(&self, ledge: usize, area: Rect) -> Option<Touch> {
        let ledge = Some(self.ledge(ledge)).filter(|it| it.platform.is_none())?;
        let inside = ledge.points.windows(2).filter_map(|line| {
            let (enter, leave) = area.crossing(line[0], line[1])?;
            let x = |share: f64| line[0].x + (line[1].x - line[0].x) * share;
            Some((x(enter).max(ledge.left), x(leave).min(ledge.right)))
        });
        let (left, right) = inside.max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)))?;
        let feet = ledge.feet(&self.space, f64::midpoint(left, right), 0);
        (left <= right).then(|| Touch::standing(feet))
    }

    /// An ordinary walk, drop or jump from a ledge that takes the feet through `area`. It is played in
    /// `level`, which may lack some of this map's hazards. With `must_land`, it goes on until the body
    /// is safe again.
    pub fn jump_into(
        &self,
        ledge: usize,
        level: &Self,
        area: Rect,
        must_land: bool,
    ) -> Option<Touch> {
        let here = Some(self.ledge(ledge)).filter(|it| it.platform.is_none())?;
        let middle = f64::midpoint(area.min.x, area.max.x);
        let reach = self.longest_arc().distance(0.0).unwrap_or(0.0);
        let mut starts = DISTANCES
            .map(|it| here.clamp_inside(middle + it * reach, self.precision()))
            .to_vec();
        starts.sort_by(|a, b| (a - middle).abs().total_cmp(&(b - middle).abs()));
        starts.dedup();
        let jumps = (0..=self.profile().air_moves()).map(JumpButtons::full);
        let drop = JumpButtons {
            hold: 0,
            air_moves: 0,
        };
        [drop].into_iter().chain(jumps).find_map(|buttons| {
            starts.iter().find_map(|&x| {
                let body = self.stand(ledge, x, 0);
                let inputs = level.steer_into(body, buttons, area)?;
                let ledge = level.ledges.under(&level.space, &body)?;
                level.confirm_touch(ledge, body, None, &inputs, area, must_land)
            })
        })
    }

    /// The same in this map, by trying every input. `budget` counts the states that may still be tried.
    pub fn search_into(
        &self,
        ledge: usize,
        area: Rect,
        must_land: bool,
        budget: &mut u32,
    ) -> Option<Touch> {
        let mut search = Search::new(self, ledge, Vec::new(), Some(area));
        std::iter::from_fn(|| search.next_link(self, budget)).find_map(|link| {
            let tick = link.timing.map_or(0, |it| it.phase.into());
            let body = self.stand(ledge, link.start_x, tick);
            self.confirm_touch(ledge, body, link.timing, &link.inputs, area, must_land)
        })
    }

    /// A run or a jump from a ledge that ends in a hazard, or below the level. `exact` is the same
    /// level with no margin, and with nothing that is in doubt.
    pub fn way_to_die(&self, ledge: usize, exact: &Space) -> Option<Touch> {
        let here = Some(self.ledge(ledge)).filter(|it| it.platform.is_none())?;
        let ways = [false, true].map(|jump| [(jump, -1.0), (jump, 1.0), (jump, 0.0)]);
        ways.into_iter().flatten().find_map(|(jump, direction)| {
            let x = if direction == 0.0 {
                here.middle()
            } else {
                here.end(direction)
            };
            let start = here.feet(&self.space, here.clamp_inside(x, self.precision()), 0);
            let (mut body, mut has_flown) = (exact.place(start, 0), false);
            let controls = Controls {
                jump,
                ..running(direction)
            };
            let last = (0..self.profile().longest_flight()).find(|&tick| {
                exact.step(&mut body, controls);
                has_flown |= !body.contacts.on_floor;
                let is_stopped = has_flown || (body.contacts.wall != 0 && tick > 2);
                body.has_failed || (is_stopped && body.contacts.on_floor)
            })?;
            // The extra ticks take a real body well into the hazard.
            let ticks = last + 3;
            body.has_failed.then(|| Touch {
                inputs: vec![Input { ticks, controls }],
                end: None,
                ..Touch::standing(start)
            })
        })
    }

    /// The path of the feet in a touch.
    pub fn touch_line(&self, touch: &Touch) -> impl Iterator<Item = Vec2> {
        let mut body = self.space.place(touch.start, 0);
        each_tick(&touch.inputs).map(move |controls| {
            self.space.step(&mut body, controls);
            body.feet
        })
    }

    /// The inputs of a player who aims at `area`, until the feet are well inside it.
    fn steer_into(&self, mut body: Body, buttons: JumpButtons, area: Rect) -> Option<Vec<Input>> {
        let (profile, middle) = (self.profile(), f64::midpoint(area.min.x, area.max.x));
        let (mut inputs, mut airborne, mut used, mut inside) = (Vec::new(), 0, 0, 0);
        for _ in 0..profile.longest_flight() {
            let gap = middle - body.feet.x - profile.braking(body.motion.velocity.x).0;
            let controls = Controls {
                direction: if gap.abs() > self.precision() {
                    gap.signum()
                } else {
                    0.0
                },
                ..buttons.controls(profile, &body.motion, airborne, &mut used)
            };
            let before = body.feet;
            self.step(&mut body, controls)?;
            append(&mut inputs, controls, 1);
            airborne += u32::from(!body.contacts.on_floor);
            inside += u32::from(area.contains(body.feet));
            let is_stuck = body.feet == before && !body.motion.is_about_to_jump();
            let has_ended = body.contacts.on_floor && (airborne > 0 || is_stuck);
            if inside > 3 || has_ended || body.feet.y > area.max.y.max(before.y) && airborne > 0 {
                break;
            }
        }
        (inside > 0).then_some(inputs)
    }

    /// Adds a landing if one is needed, and checks that the whole move works with a margin.
    fn confirm_touch(
        &self,
        ledge: usize,
        start: Body,
        timing: Option<Timing>,
        inputs: &[Input],
        area: Rect,
        must_land: bool,
    ) -> Option<Touch> {
        let variants = self.variants(ledge, &start);
        let mut ends = Vec::new();
        for mut body in [start].into_iter().chain(variants) {
            let mut has_touched = false;
            for controls in each_tick(inputs) {
                self.step(&mut body, controls)?;
                has_touched |= area.contains(body.feet);
            }
            (has_touched && (body.period == 1 || timing.is_some())).then_some(())?;
            ends.push(body);
        }
        let touch = |rest: &[Input], end| Touch {
            start: (self.ledge(ledge)).feet(&self.space, self.x_on(ledge, &start), 0),
            timing,
            inputs: [inputs, rest].concat(),
            end,
        };
        if !must_land {
            return Some(touch(&[], None));
        }
        let fall = vec![Input {
            ticks: 1,
            controls: Controls::default(),
        }];
        let aimed = std::iter::once_with(|| self.entries_of(ends[0])).flatten();
        let mut rests = [fall].into_iter().chain(aimed.map(|it| it.inputs));
        rests.find_map(|rest| {
            let landing = self.play(ends[0], &rest)?;
            let is_timeless = landing.body.period == 1 || timing.is_some();
            let lands_there = |&it| {
                self.play(it, &rest)
                    .is_some_and(|it| it.ledge == landing.ledge)
            };
            let x = self.x_on(landing.ledge, &landing.body);
            let end = self.ledge(landing.ledge).feet(&self.space, x, 0);
            (is_timeless && ends[1..].iter().all(lands_there)).then(|| touch(&rest, Some(end)))
        })
    }
}

impl Touch {
    fn standing(feet: Vec2) -> Self {
        Self {
            start: feet,
            timing: None,
            inputs: Vec::new(),
            end: Some(feet),
        }
    }
}
