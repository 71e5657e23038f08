//! Searches for the links out of a ledge that no usual jump finds, by trying every input for a few
//! ticks at a time. It can be paused, so that a game can spread it over frames.
//!
//! Three bodies get the same inputs: the character, a weaker one that starts further left or right,
//! and a stronger one. Only ways that all three survive are followed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::timed::LEAST_SLACK;
use super::{Link, Timing, kind_of};
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::{Input, MAX_SLACK, append};
use crate::level::physics::Body;
use crate::level::{Controls, Rect};

/// A search ends after it has seen this many states.
const MAX_STATES: usize = 40_000;
const MAX_STARTS: f64 = 48.0;
/// Near something that moves, it starts at this many moments of the loop.
const MOMENTS: u32 = 12;
/// In ticks. It makes a way with few changes of input win over a slightly quicker one.
const COST_OF_A_CHANGE: u32 = 3;

struct Node {
    /// `None` for a start.
    parent: Option<usize>,
    controls: Controls,
    /// The x and the tick of its start.
    start: (f64, u64),
    has_left_ground: bool,
}

/// A node that has not been continued yet.
struct Open {
    node: usize,
    bodies: [Body; 3],
}

pub(in crate::level::navigation) struct Search {
    pub from: usize,
    /// If it is set, the search looks only for a way to get the feet into this rectangle.
    goal: Option<Rect>,
    /// For how many ticks each input is held.
    ticks: u32,
    nodes: Vec<Node>,
    open: Vec<Option<Open>>,
    free: Vec<usize>,
    order: BinaryHeap<Reverse<(u32, usize, usize)>>,
    seen: FxHashSet<([i32; 5], u8)>,
    /// The ledges that need no further link.
    linked: Vec<usize>,
}

impl Search {
    /// `linked` are the ledges that `from` already has a link to.
    pub fn new(map: &Map, from: usize, linked: Vec<usize>, goal: Option<Rect>) -> Self {
        let mut search = Self {
            from,
            goal,
            ticks: (map.arcs[0].ticks_to_top() / 6).clamp(2, 30),
            nodes: Vec::new(),
            open: Vec::new(),
            free: Vec::new(),
            order: BinaryHeap::new(),
            seen: FxHashSet::default(),
            linked,
        };
        let ledge = map.ledge(from);
        let arc = map.longest_arc();
        let reach = arc.distance(-arc.height()).unwrap_or(0.0);
        let moving = map.space.moving_in(ledge.bounds.grown(reach, arc.height()));
        let period = moving.map(|it| it.period()).max().unwrap_or(1);
        let (left, right) = goal.map_or((ledge.left, ledge.right), |goal| {
            let around = goal.grown(reach + map.run_up, 0.0);
            (ledge.clamp(around.min.x), ledge.clamp(around.max.x))
        });
        let inset = map.precision().min((right - left) / 2.0);
        let length = right - left - 2.0 * inset;
        let count = (length / search.cell_size(map))
            .ceil()
            .clamp(1.0, MAX_STARTS) as u32;
        for tick in (0..period).step_by(period.div_ceil(MOMENTS) as usize) {
            for number in 0..=count {
                let x = left + inset + length * f64::from(number) / f64::from(count);
                let mut body = map.stand(from, x, tick.into());
                body.period = body.period.max(if tick > 0 { period } else { 1 });
                let [weak, strong, other_weak, other_strong] = map.variants(from, &body);
                // The weak one starts behind, for a jump off the nearer end.
                let bodies = match x > ledge.middle() {
                    true => [body, weak, strong],
                    false => [body, other_weak, other_strong],
                };
                let node = Node {
                    parent: None,
                    controls: Controls::default(),
                    start: (x, tick.into()),
                    has_left_ground: false,
                };
                search.add(node, bodies, u32::from(tick > 0) * search.ticks);
            }
        }
        search
    }

    pub fn is_done(&self) -> bool {
        self.order.is_empty() || self.nodes.len() > MAX_STATES
    }

    /// Continues until it finds a link, is done, or has used up `budget`, which counts states. With
    /// a goal, the link ends at the moment when the goal is touched, and its `to` is its `from`.
    pub fn next_link(&mut self, map: &Map, budget: &mut u32) -> Option<Link> {
        let (mut found, mut options) = (None, Vec::new());
        while found.is_none() && *budget > 0 && !self.is_done() {
            *budget -= 1;
            let Reverse((cost, _, slot)) = self.order.pop()?;
            let Open { node, bodies } = self.open[slot].take()?;
            self.free.push(slot);
            list_options(map, &bodies[0], &mut options);
            for &controls in &options {
                let change = COST_OF_A_CHANGE * u32::from(controls != self.nodes[node].controls);
                let cost = cost + self.ticks + change;
                let link = self.try_input(map, node, bodies, controls, cost, found.is_none());
                found = found.or(link);
            }
        }
        found
    }

    fn cell_size(&self, map: &Map) -> f64 {
        0.7 * map.stride() * f64::from(self.ticks)
    }

    fn try_input(
        &mut self,
        map: &Map,
        parent: usize,
        mut bodies: [Body; 3],
        controls: Controls,
        cost: u32,
        may_finish: bool,
    ) -> Option<Link> {
        let (ticks, goal, mut touches) = (self.ticks, self.goal, 0);
        let mut advance = |body: &mut Body| {
            let (mut has_flown, mut has_touched) = (false, false);
            for _ in 0..ticks {
                map.step(body, controls)?;
                has_flown |= !body.contacts.on_floor;
                has_touched |= goal.is_some_and(|it| it.contains(body.feet));
            }
            touches += u32::from(has_touched);
            Some((has_flown, has_touched))
        };
        let (has_flown, has_touched) = advance(&mut bodies[0])?;
        let ledge = map.ledges.under(&map.space, &bodies[0]);
        let has_left_ground = self.nodes[parent].has_left_ground || has_flown;
        let has_landed = ledge.is_some_and(|it| it != self.from);
        let is_wanted = goal.is_none() && ledge.is_some_and(|it| !self.linked.contains(&it));
        let is_back = ledge == Some(self.from) && has_left_ground;
        if !has_touched && (is_back || (has_landed && !is_wanted)) {
            return None;
        }
        let key = self.key(map, &bodies[0]);
        if !has_landed && !has_touched && self.seen.contains(&key) {
            return None;
        }
        bodies[1..]
            .iter_mut()
            .try_for_each(|it| advance(it).map(drop))?;
        let node = Node {
            parent: Some(parent),
            controls,
            start: self.nodes[parent].start,
            has_left_ground,
        };
        if touches == 3 || has_landed {
            return may_finish
                .then(|| self.finish(map, &node, bodies[0]))
                .flatten();
        }
        if self.seen.insert(key) {
            self.add(node, bodies, cost);
        }
        None
    }

    /// States with the same key count as one.
    fn key(&self, map: &Map, body: &Body) -> ([i32; 5], u8) {
        let (profile, motion) = (map.profile(), &body.motion);
        let size = self.cell_size(map);
        let row = match motion.is_climbing() {
            true => 0.7 * profile.climb_speed * profile.tick() * f64::from(self.ticks),
            false => map.arcs[0].height().max(1.0) / 8.0,
        };
        let speed = motion.velocity.x * f64::from(profile.has_momentum() || motion.is_dashing());
        let speed_step = profile.run(0.0, 1.0) * f64::from(self.ticks);
        let moment = if body.period > 1 {
            body.tick / u64::from(8 * self.ticks)
        } else {
            0
        };
        let numbers = [
            body.feet.x / size,
            body.feet.y / row,
            speed / speed_step.min(profile.run_speed / 2.0),
            motion.velocity.y / (profile.jump_speed / 7.0),
            moment as f64,
        ];
        let flags = [
            motion.holds_jump(),
            motion.is_climbing(),
            motion.memory.has_dashed,
            body.contacts.wall != 0,
        ];
        let flags = flags.iter().fold(motion.memory.air_jumps_used, |all, &it| {
            all << 1 | u8::from(it)
        });
        (numbers.map(|it| it.round() as i32), flags)
    }

    fn add(&mut self, node: Node, bodies: [Body; 3], cost: u32) {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.open.push(None);
            self.open.len() - 1
        });
        self.open[slot] = Some(Open {
            node: self.nodes.len(),
            bodies,
        });
        self.order.push(Reverse((cost, self.nodes.len(), slot)));
        self.nodes.push(node);
    }

    fn finish(&mut self, map: &Map, last: &Node, body: Body) -> Option<Link> {
        let nodes = std::iter::successors(Some(last), |it| it.parent.map(|it| &self.nodes[it]));
        let steps: Vec<_> = nodes.filter(|it| it.parent.is_some()).collect();
        let mut inputs: Vec<Input> = Vec::new();
        for node in steps.iter().rev() {
            append(&mut inputs, node.controls, self.ticks);
        }
        let ((start_x, tick), from) = (last.start, self.from);
        let first = inputs[0].controls;
        let mut link = Link {
            flight: Default::default(),
            from,
            to: from,
            start_x,
            take_off_x: start_x,
            timing: None,
            kind: kind_of(&inputs, last.has_left_ground),
            // A jump in the middle of the inputs has no known timing window.
            slack: if first.jump || inputs.iter().all(|it| !it.controls.jump) {
                MAX_SLACK
            } else {
                1
            },
            inputs,
            end_x: body.feet.x,
        };
        if let Some(goal) = self.goal {
            link.timing = (body.period > 1).then(|| Timing {
                period: body.period,
                phase: (tick % u64::from(body.period)) as u32,
            });
            link.slack = link
                .slack
                .min(link.timing.map_or(MAX_SLACK, |_| LEAST_SLACK));
            return (map.is_allowed(&link.inputs) && map.touches_in_time(&link, goal))
                .then_some(link);
        }
        let landing = map.come_to_rest(body, |it| append(&mut link.inputs, it, 1))?;
        let link = if landing.body.period > 1 {
            map.timed_link(
                from,
                start_x,
                tick,
                link.inputs,
                landing,
                last.has_left_ground,
            )?
        } else {
            let start = map.stand(from, start_x, 0);
            let works = map.is_allowed(&link.inputs)
                && map.has_margin(from, &start, &link.inputs, landing.ledge);
            works.then_some(Link {
                to: landing.ledge,
                end_x: landing.body.feet.x,
                ..link
            })?
        };
        self.linked.push(link.to);
        Some(link)
    }
}

/// The inputs that can make a difference to `body` now.
fn list_options(map: &Map, body: &Body, options: &mut Vec<Controls>) {
    let (
        profile,
        Body {
            motion, contacts, ..
        },
    ) = (map.profile(), body);
    let directions = &[1.0, 0.0, -1.0][..2 + usize::from(map.rules.may_go_left)];
    options.clear();
    let mut add = |vertical, jump, dash| {
        options.extend(directions.iter().map(|&direction| Controls {
            direction,
            vertical,
            jump,
            dash,
        }));
    };
    // A jump that has a delay is still on the floor while its button is held.
    let is_held = motion.holds_jump() && (motion.velocity.y < 0.0 || motion.is_about_to_jump());
    add(0.0, is_held, false);
    if is_held && (profile.can_cut_jump() || profile.air_jumps > 0) {
        add(0.0, false, false);
    }
    let can_jump = contacts.on_floor
        || motion.is_climbing()
        || (contacts.wall != 0 && profile.has_wall_jump() && map.rules.may_go_left)
        || motion.memory.coyote_ticks > 2
        || i64::from(motion.memory.air_jumps_used) < profile.air_jumps;
    if can_jump && !motion.holds_jump() {
        add(0.0, true, false);
    }
    if contacts.on_platform && profile.drops_through_platforms && !motion.holds_jump() {
        add(1.0, true, false);
    }
    if contacts.on_ladder && profile.climb_speed > 0.0 {
        add(-1.0, false, false);
        add(1.0, false, false);
    }
    if profile.has_dash() && !motion.memory.has_dashed {
        add(0.0, false, true);
        if profile.dash_in_eight_directions {
            add(-1.0, false, true);
            add(1.0, false, true);
        }
    }
}
