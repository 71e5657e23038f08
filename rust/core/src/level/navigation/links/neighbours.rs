//! Says which ledges are near enough to a ledge to be worth trying.

use crate::level::navigation::map::Map;
use crate::level::navigation::trip::SINK;
use crate::level::{Rect, Vec2};

/// This many of the nearest ledges are aimed at, and as many more that are in plain view.
const MAX_NEIGHBOURS: usize = 16;
/// Wall jumps are tried for ledges that are at most this many jumps higher.
const WALL_JUMP_HEIGHTS: f64 = 8.0;

impl Map {
    /// Everywhere that one link from a ledge can lead: a usual one, or with `is_any`, any link.
    pub(in crate::level) fn surroundings(&self, from: usize, is_any: bool) -> Rect {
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
            .filter(|&(to, _)| to != from && self.may_go_to(to))
            .map(|(to, there)| {
                let gap = |low: f64, high: f64| low.max(high).max(0.0);
                let there = there.bounds;
                let x = gap(there.min.x - here.max.x, here.min.x - there.max.x);
                let y = gap(there.min.y - here.max.y, here.min.y - there.max.y);
                (x + y, to)
            })
            .collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut sorted = found.into_iter().map(|it| it.1);
        let mut found: Vec<_> = sorted.by_ref().take(MAX_NEIGHBOURS).collect();
        // In a level of rooms, the nearest ledges are often behind a floor or a ceiling.
        found.extend(
            sorted
                .filter(|&to| self.is_in_view(from, to))
                .take(MAX_NEIGHBOURS),
        );
        // A fall can be of any length, so the ledge below each end counts however far down it is.
        let beside = self.profile().body_size.x + self.stride();
        for x in [here.min.x - beside, here.max.x + beside] {
            // It starts lower down, or it would find the other side of a narrow hole.
            let start = Vec2::new(x, here.max.y + 2.0 * SINK);
            let below = self.place_below(start, 0).map(|it| it.ledge);
            found.extend(below.filter(|it| *it != from && !found.contains(it)));
        }
        found
    }

    /// Whether an open end of `to` is straight above `from`, or faces it with no wall between them.
    fn is_in_view(&self, from: usize, to: usize) -> bool {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let beside = self.profile().body_size.x + self.stride();
        let mut open_sides = [-1.0, 1.0]
            .into_iter()
            .filter(|&it| !there.ends_at_wall(it));
        open_sides.any(|side| {
            let end = there.feet(&self.space, there.end(side), 0);
            let near = here.feet(&self.space, end.x + side * beside, 0);
            match (near.x - end.x) * side {
                ..=0.0 => false,
                across if across <= beside + 1.0 => {
                    let below = self.place_below(Vec2::new(near.x, end.y), 0);
                    below.is_some_and(|it| it.ledge == from)
                }
                across => {
                    (near.y - end.y).abs() <= self.longest_arc().height()
                        && !here.ends_at_wall(-side)
                        && !(self.space)
                            .has_wall(Vec2::new(end.x, end.y.min(near.y) - 1.0), side * across)
                }
            }
        })
    }
}
