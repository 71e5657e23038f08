//! Proves that a stretch of a level can be finished with forgiving timing. It works backwards from
//! the exit: a ledge is proven when a link leads from it to a ledge that is already proven.
//!
//! If `backtrack_tiles` is set, no route may need a step to the left, because the camera may
//! already have closed that way.

use std::sync::atomic::{AtomicBool, Ordering};

use super::design::Stretch;
use super::navigation::{Destination, Link, Map, RouteWriter, Rules};
use super::reach::{Bound, Goal, bound};
use super::{
    Cell, Controls, Geometry, Material, Move, MoveKind, MovementProfile, Rect, Shape, Vec2,
};

/// How a run without the jump button ends.
#[derive(PartialEq, Eq)]
enum Run {
    GetsThrough,
    /// At the first wall, or in the first pit.
    StopsAtOnce,
    StopsLater,
}

pub(super) struct Proof<'s> {
    stretch: &'s Stretch,
    geometry: Geometry,
    map: Map,
    /// For each proven ledge, how many were proven before it, and its link towards the exit.
    next_steps: Vec<Option<(usize, Option<Link>)>>,
}

impl<'s> Proof<'s> {
    /// Returns `None` if a crumbling floor leaves too little time.
    pub fn new(stretch: &'s Stretch, profile: &MovementProfile, rules: Rules) -> Option<Self> {
        let geometry = fenced(stretch, profile)?;
        let map = Map::new(&geometry, profile, rules).ok()?;
        let next_steps = vec![None; map.ledges.all.len()];
        let proof = Self {
            stretch,
            geometry,
            map,
            next_steps,
        };
        proof.crumbles_are_fair().then_some(proof)
    }

    /// Forgets what was proven, and looks for a way from each ledge to `cell`. Returns `None` if that
    /// has no floor. Once `cancelled` is set, the result means nothing.
    pub fn prove_towards(&mut self, cell: Cell, cancelled: &AtomicBool) -> Option<()> {
        let (goal, x) = (self.ledge_under(cell)?, self.map.profile().feet_in(cell).x);
        self.next_steps.fill(None);
        self.next_steps[goal] = Some((0, None));
        let all = &self.map.ledges.all;
        let mut open: Vec<_> = (0..all.len()).filter(|&it| it != goal).collect();
        // A link mostly leads to a ledge that comes nearer to the goal, or that is straight above.
        let distance = |it: usize| (all[it].bounds.nearest_to(Vec2::new(x, 0.0)).x - x).abs();
        open.sort_by(|&a, &b| {
            let by_height = all[a].bounds.min.y.total_cmp(&all[b].bounds.min.y);
            distance(a).total_cmp(&distance(b)).then(by_height)
        });
        let mut open: Vec<_> = open
            .into_iter()
            .map(|it| (it, self.map.neighbours(it)))
            .collect();
        let mut proven = 1;
        loop {
            let before = proven;
            open.retain_mut(|(ledge, untried)| {
                let link = self
                    .find_link(*ledge, untried)
                    .filter(|_| !cancelled.load(Ordering::Relaxed));
                let Some(link) = link else {
                    return true;
                };
                self.next_steps[*ledge] = Some((proven, Some(link)));
                proven += 1;
                false
            });
            if proven == before {
                return Some(());
            }
        }
    }

    /// A link to one of the `untried` ledges that is proven. Those are then taken off the list.
    fn find_link(&self, ledge: usize, untried: &mut Vec<usize>) -> Option<Link> {
        let mut proven: Vec<_> = untried
            .extract_if(.., |it| self.next_steps[*it].is_some())
            .collect();
        // The ledge that was proven last is the next one on the way, and so the likeliest.
        proven.sort_by_key(|&it| {
            self.next_steps[it]
                .as_ref()
                .map(|it| std::cmp::Reverse(it.0))
        });
        let link = proven
            .iter()
            .find_map(|&to| self.map.link_between(ledge, to, None))?;
        let (here, profile) = (self.map.ledge(ledge), self.map.profile());
        let last_take_off =
            link.take_off_x + f64::from(link.slack / 2 + 1) * profile.pixels_per_tick();
        let works_from_the_end = self.map.rules.may_go_left
            || here.platform.is_some()
            || (!profile.has_momentum()
                && (link.kind == MoveKind::Drop || last_take_off >= here.right));
        // Someone who stands at the very end cannot go back for a run-up.
        let leaves_the_end =
            |to: usize| self.map.link_between(ledge, to, Some(here.right)).is_some();
        (works_from_the_end
            || leaves_the_end(link.to)
            || self.proven_neighbours(ledge).any(leaves_the_end))
        .then_some(link)
    }

    fn proven_neighbours(&self, ledge: usize) -> impl Iterator<Item = usize> {
        let order = |it: usize| self.next_steps[it].as_ref().map_or(usize::MAX, |it| it.0);
        let neighbours = self.map.neighbours(ledge).into_iter();
        neighbours.filter(move |&it| order(it) < order(ledge))
    }

    /// The moves from standing at `feet` to standing at the exit, or past it on the same ledge.
    pub fn route_from(&self, feet: Vec2) -> Option<Vec<Move>> {
        let ledge = self
            .map
            .ledge_at(Destination::touching(feet, self.map.profile()))?;
        let mut writer = RouteWriter::new(&self.map, self.map.stand(ledge, feet.x, 0), ledge);
        while let Some(link) = &self.next_steps[writer.ledge].as_ref()?.1 {
            writer.take(link).or_else(|| {
                self.proven_neighbours(link.from).find_map(|to| {
                    writer.take(&self.map.link_between(link.from, to, Some(writer.x()))?)
                })
            })?;
        }
        let exit = self.map.profile().feet_in(self.stretch.grid.exit).x;
        if exit > writer.x() {
            writer.go_to(exit)?;
        }
        Some(writer.moves)
    }

    /// Whether every ledge is proven, except those that no inputs get to from `feet`. Only a custom
    /// piece can have such ledges.
    pub fn has_no_dead_end(&self, feet: Vec2) -> bool {
        let ledges = self.map.ledges.all.iter().zip(&self.next_steps);
        ledges.filter(|it| it.1.is_none()).all(|(ledge, _)| {
            let goal = Goal::Stand(ledge.bounds.grown(0.0, 0.5));
            self.stretch.has_custom_piece
                && bound(&self.geometry, self.map.profile(), feet, goal) == Ok(Bound::Unreachable)
        })
    }

    /// Whether no inputs get from `feet` to `column` without the jump button.
    pub fn needs_a_jump(&self, feet: Vec2, column: i32) -> bool {
        let profile = self.map.profile();
        // The bound is slow, and a run to the right decides most cases. A dash or a custom piece can
        // give other ways.
        let end = f64::from(column) * profile.tile();
        let is_plain = !profile.has_dash() && !self.stretch.has_custom_piece;
        if self.run_right(feet, end, 1.0) == Run::GetsThrough {
            return false;
        } else if is_plain && self.run_right(feet, end, 1.5) == Run::StopsAtOnce {
            return true;
        }
        let walker = MovementProfile {
            jump_speed: 1.0,
            jump_hold_time: 0.0,
            air_jumps: 0,
            wall_jump_speed: Vec2::ZERO,
            dash_in_eight_directions: false,
            ..*profile
        };
        let grid = &self.stretch.grid;
        let corner = |x: i32, y: i32| Vec2::new(x.into(), y.into()) * profile.tile();
        let goal = Goal::Stand(Rect::between(
            corner(column, 0),
            corner(grid.width(), grid.height()),
        ));
        // The first beat has no machines, and those further on would only loosen the bound.
        let geometry = Geometry {
            moving: Vec::new(),
            ..self.geometry.clone()
        };
        bound(&geometry, &walker, feet, goal) == Ok(Bound::Unreachable)
    }

    /// Holds the direction from `feet` to the x `end`. `strength` multiplies how far a fall goes.
    fn run_right(&self, feet: Vec2, end: f64, strength: f64) -> Run {
        let (space, profile) = (&self.map.space, self.map.profile());
        let (mut body, mut has_landed) = (space.place(feet, 0), false);
        body.strength.x = strength;
        let controls = Controls {
            direction: 1.0,
            ..Controls::default()
        };
        for _ in 0..profile.walking_ticks(end - feet.x) + profile.longest_flight() {
            let was_on_floor = body.contacts.on_floor;
            space.step(&mut body, controls);
            has_landed |= body.contacts.on_floor && !was_on_floor;
            if body.has_failed || (body.contacts.on_floor && body.contacts.wall != 0) {
                return if has_landed {
                    Run::StopsLater
                } else {
                    Run::StopsAtOnce
                };
            } else if body.contacts.on_floor && body.feet.x >= end {
                return Run::GetsThrough;
            }
        }
        Run::StopsLater
    }

    /// Whether fair links lead from each of `cells` to the next.
    pub fn has_side_path(&self, cells: &[Cell]) -> bool {
        let ledges: Option<Vec<_>> = cells.iter().map(|&cell| self.ledge_under(cell)).collect();
        let can_hop = |pair: &[usize]| {
            pair[0] == pair[1] || self.map.link_between(pair[0], pair[1], None).is_some()
        };
        ledges.is_some_and(|ledges| ledges.windows(2).all(can_hop))
    }

    /// The ledge that holds whoever stands in `cell`, or as near it as the body fits.
    fn ledge_under(&self, cell: Cell) -> Option<usize> {
        let profile = self.map.profile();
        self.map
            .ledge_at(Destination::touching(profile.feet_in(cell), profile))
    }

    /// Whether each crumbling floor holds for long enough to land, stop and run across.
    fn crumbles_are_fair(&self) -> bool {
        let profile = self.map.profile();
        self.stretch.machines.crumbles.iter().all(|crumble| {
            let above = Cell {
                y: crumble.cell.y - 1,
                ..crumble.cell
            };
            self.ledge_under(above).is_some_and(|ledge| {
                let ledge = self.map.ledge(ledge);
                let stay = profile.walking_ticks(ledge.right - ledge.left)
                    + profile.braking(profile.run_speed).1;
                crumble.delay >= stay + self.map.rules.slack
            })
        })
    }
}

/// The stretch with hazards on its left, on its right and over its roof. No link may count on those
/// places, as what will be there is not known yet.
fn fenced(stretch: &Stretch, profile: &MovementProfile) -> Option<Geometry> {
    let mut geometry =
        Geometry::from_tiles(&stretch.grid, &stretch.machines, profile.tile()).ok()?;
    let size =
        Vec2::new(stretch.grid.width().into(), stretch.grid.height().into()) * profile.tile();
    let (gap, depth) = (profile.margin() + 1.0, profile.tile());
    for (from, to) in [
        (Vec2::new(-gap, 0.0), Vec2::new(-gap - depth, size.y)),
        (
            Vec2::new(size.x + gap, 0.0),
            size + Vec2::new(gap + depth, 0.0),
        ),
        (Vec2::new(-depth, 0.0), Vec2::new(size.x + depth, -depth)),
    ] {
        geometry.add(Shape::of(Rect::between(from, to)), Material::Hazard);
    }
    Some(geometry)
}
