//! Keeps the ledges that the character is known to reach, and chooses where to search from next.

use super::level::TextLevel;
use super::options::MoveSet;
use super::search::{Landing, Outcome, Search};
use crate::level::navigation::Graph;
use crate::level::physics::Space;
use crate::level::reach::{Goal, Origin, Prover, Span};
use crate::level::{Rect, Vec2};

/// Feet that are this near to a ledge are on it.
const ON_LEDGE: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Exit,
    /// A ledge that is nearer to the exit than any that is known.
    NearerLedge,
}

/// A ledge, or `None` for the start.
type Source = Option<usize>;

pub(super) struct Frontier<'l> {
    level: &'l TextLevel,
    graph: Graph,
    prover: Prover<'l>,
    /// For each ledge that is reached, the leftmost x at which it is.
    lefts: Vec<Option<f64>>,
    /// For each of the prover's supports, the ledge that it belongs to.
    ledge_of: Vec<Option<usize>>,
    /// The searches that have tried everything.
    finished: Vec<(Source, MoveSet)>,
    /// The search with the usual moves goes on from source to source.
    usual: Option<Search<'l>>,
    steps: u64,
}

impl<'l> Frontier<'l> {
    /// `walled` is the level for the upper bound.
    pub fn new(level: &'l TextLevel, graph: Graph, walled: &'l Space) -> Self {
        let goal = Goal::Touch(level.exit.bounds);
        let prover = Prover::new(walled, level.geometry.bottom, level.start.feet, goal);
        let map = &graph.map;
        let ledge_of = prover.supports().iter().map(|support| {
            let Rect { min, max } = support.floor()?;
            map.ledges.near(&map.space, (min + max) * 0.5, 0, ON_LEDGE)
        });
        let mut frontier = Self {
            ledge_of: ledge_of.collect(),
            lefts: vec![None; map.ledges.all.len()],
            finished: Vec::new(),
            usual: None,
            steps: 0,
            level,
            graph,
            prover,
        };
        frontier.follow_links(level.start.feet);
        frontier
    }

    pub fn is_exit_walled_off(&self) -> bool {
        self.prover.is_walled_off()
    }

    /// With a limit on going back, it matters how a ledge was reached. So every search then begins at
    /// the start.
    fn starts_from_ledges(&self) -> bool {
        self.level.backtrack.is_infinite()
    }

    /// Notes the ledges that the usual links lead to from `feet`.
    fn follow_links(&mut self, feet: Vec2) {
        let is_reached = self.graph.reached_from(feet);
        for ledge in (0..is_reached.len()).filter(|&it| is_reached[it]) {
            let side = if self.starts_from_ledges() { -1.0 } else { 1.0 };
            self.lefts[ledge].get_or_insert(self.graph.map.ledge(ledge).end(side));
        }
    }

    /// The point of a ledge, from `left` on, that is nearest to the exit, and its distance.
    fn approach(&self, number: usize, left: f64) -> (f64, Vec2) {
        let (ledge, exit) = (self.graph.map.ledge(number), self.level.exit_feet);
        let (left, right) = (left.max(ledge.left).min(ledge.right), ledge.right);
        // Away from the very ends, so that the point is over the ledge's own tiles.
        let inset = self.level.space.profile.body_size.x / 2.0 + 1.0;
        let inset = inset.min((right - ledge.left) / 2.0);
        let x = exit.x.max(left + inset).min(right - inset);
        let feet = Vec2::new(x, ledge.height_at(x));
        ((feet - exit).length(), feet)
    }

    fn nearest_with_distance(&self) -> Option<(f64, Vec2)> {
        let known = (self.lefts.iter().enumerate()).filter_map(|(it, left)| Some((it, (*left)?)));
        let points = known.map(|(ledge, left)| self.approach(ledge, left));
        points.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// The known place that is nearest to the exit.
    pub fn nearest(&self) -> Option<Vec2> {
        self.nearest_with_distance().map(|it| it.1)
    }

    /// Searches until the exit is touched, nothing more can be gained, or `budget` ticks are spent.
    pub fn advance(&mut self, aim: Aim, budget: u64) -> Outcome {
        let mut is_useless = vec![false; self.lefts.len() + 1];
        let slot = |source: Source| source.map_or(0, |it| it + 1);
        self.steps = 0;
        'ledges: loop {
            let known = (0..self.lefts.len()).filter(|&it| self.lefts[it].is_some());
            let mut ledges: Vec<_> = known.filter(|_| self.starts_from_ledges()).collect();
            let distance = |&ledge: &usize| self.approach(ledge, f64::MIN).0;
            ledges.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
            for &move_set in MoveSet::all_of(&self.level.space.profile) {
                let sources = ledges.iter().map(|&it| Some(it)).chain([None]);
                let is_open = |&it: &Source| {
                    !is_useless[slot(it)] && !self.finished.contains(&(it, move_set))
                };
                // Most sources lead nowhere new, so the bound rules out many of them at a time.
                let sources: Vec<_> = sources.filter(is_open).collect();
                let mut groups = vec![&sources[..]];
                while let Some(group) = groups.pop().filter(|it| !it.is_empty()) {
                    if self.steps > budget {
                        return Outcome::GaveUp;
                    }
                    if !self.may_gain(group, aim) {
                        group.iter().for_each(|&it| is_useless[slot(it)] = true);
                    } else if let &[source] = group {
                        match self.search(source, move_set, budget) {
                            Outcome::TriedEverything => self.finished.push((source, move_set)),
                            Outcome::Stopped => continue 'ledges,
                            outcome => return outcome,
                        }
                    } else {
                        let (near, far) = group.split_at(group.len() / 2);
                        groups.extend([far, near]);
                    }
                }
            }
            return Outcome::TriedEverything;
        }
    }

    /// Whether a body that lands on a ledge can do only what the searches from that ledge try. On a
    /// short ledge, it may be faster than a body that starts there.
    fn is_covered(&self, number: usize) -> bool {
        let (ledge, profile) = (self.graph.map.ledge(number), &self.level.space.profile);
        self.starts_from_ledges()
            && self.lefts[number].is_some()
            && ledge.right - ledge.left >= 2.0 * profile.run_up()
    }

    /// Whether the bound leaves any hope for `aim`, from `sources` and over no other known ledge.
    fn may_gain(&mut self, sources: &[Source], aim: Aim) -> bool {
        let mut is_source = vec![false; self.lefts.len()];
        sources
            .iter()
            .flatten()
            .for_each(|&it| is_source[it] = true);
        let ledges = || self.ledge_of.iter();
        let own = (0..)
            .zip(ledges())
            .filter(|it| it.1.is_some_and(|it| is_source[it]));
        let origin = Origin {
            has_start: sources.contains(&None),
            supports: own.map(|it| it.0).collect(),
            is_closed: ledges()
                .map(|it| it.is_some_and(|it| self.is_covered(it)))
                .collect(),
        };
        let best = self.nearest_with_distance().map_or(f64::MAX, |it| it.0);
        let is_nearer = |it: usize| aim == Aim::NearerLedge && self.approach(it, f64::MIN).0 < best;
        let is_wanted: Vec<_> = ledges().map(|it| it.is_some_and(is_nearer)).collect();
        self.prover.renew_budget();
        let (before, passes) = match sources {
            [_] => (self.prover.budget(), Prover::FINEST),
            _ => (self.prover.budget(), 1),
        };
        let hope = self.prover.search(&origin, passes, |it| is_wanted[it]);
        // A step of the bound takes far less time than a tick.
        self.steps += ((before - self.prover.budget()) / 4 + self.ledge_of.len()) as u64;
        hope.is_some()
    }

    /// It stops as soon as it finds a new ledge.
    fn search(&mut self, source: Source, move_set: MoveSet, budget: u64) -> Outcome {
        let level = self.level;
        let body = source.map_or(level.start, |ledge| {
            let map = &self.graph.map;
            let ledge = map.ledge(ledge);
            level
                .space
                .place(ledge.feet(&map.space, ledge.middle(), 0), 0)
        });
        let kept = self.usual.take_if(|_| move_set == MoveSet::Usual);
        let mut search = kept.unwrap_or_else(|| Search::new(level, move_set));
        search.start_at(body);
        let (before, mut found) = (search.steps(), Vec2::ZERO);
        let left = budget.saturating_sub(self.steps);
        let outcome = search.run(left, |y, span: Span, is_at_rest| {
            let (map, feet) = (
                &self.graph.map,
                Vec2::new(f64::midpoint(span.left, span.right), y),
            );
            let Some(ledge) = map.ledges.near(&map.space, feet, 0, ON_LEDGE) else {
                return Landing::GoOn;
            };
            if source != Some(ledge) && self.is_covered(ledge) {
                return Landing::Skip;
            }
            if !is_at_rest {
                return Landing::GoOn;
            }
            if !self.starts_from_ledges() {
                self.lefts[ledge] = Some(span.left.min(self.lefts[ledge].unwrap_or(f64::MAX)));
            } else if self.lefts[ledge].is_none() {
                let place = map.ledge(ledge);
                found = place.feet(&map.space, place.middle(), 0);
                self.lefts[ledge] = Some(place.left);
                return Landing::Stop;
            }
            Landing::GoOn
        });
        self.steps += search.steps() - before;
        if move_set == MoveSet::Usual {
            self.usual = Some(search);
        }
        if outcome == Outcome::Stopped {
            self.follow_links(found);
        }
        outcome
    }
}
