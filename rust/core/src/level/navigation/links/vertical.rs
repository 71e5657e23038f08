//! Lists the ways straight up and down: through one-way platforms, and on ladders.

use super::aim::{Aim, Ascent, Start};
use super::attempts::Attempt;
use crate::level::navigation::arc::JumpButtons;
use crate::level::navigation::map::Map;
use crate::level::{Material, Rect};

impl Map {
    /// Places at which one of the ledges is over the other, and can be passed through.
    pub(super) fn places_under_or_over(
        &self,
        from: usize,
        to: usize,
        start_x: Option<f64>,
    ) -> Vec<f64> {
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

    pub(super) fn add_ways_through(
        &self,
        from: usize,
        to: usize,
        x: f64,
        group: &mut Vec<Attempt>,
    ) {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let is_moving = here.platform.or(there.platform).is_some();
        let up = if is_moving {
            0.0
        } else {
            here.height_at(x) - there.height_at(x)
        };
        let target = (to, if is_moving { there.middle() } else { x });
        let mut add = |start, buttons| {
            let ascent = Ascent::Direct;
            let aim = Aim {
                start,
                ascent,
                buttons,
                target,
            };
            group.push(Attempt {
                from,
                direction: 0.0,
                take_off_x: x,
                start_x: None,
                aim,
            });
        };
        let clears = |air_moves: &u32| self.arcs[*air_moves as usize].height() > up;
        if up >= 0.0 && there.has_one_way_part {
            for air_moves in (0..=self.profile().air_moves()).filter(clears).take(2) {
                add(Start::Jump, JumpButtons::full(air_moves));
            }
            // A full jump may end on a platform further up.
            if self.profile().can_cut_jump() && !is_moving && up < 0.7 * self.arcs[0].height() {
                for hold in [4, 2].map(|it| self.arcs[0].ticks_to_top().div_ceil(it)) {
                    add(Start::Jump, JumpButtons { hold, air_moves: 0 });
                }
            }
        }
        if up <= 0.0 && here.has_one_way_part && self.profile().drops_through_platforms {
            add(
                Start::DropThrough,
                JumpButtons {
                    hold: 0,
                    air_moves: 0,
                },
            );
        }
    }

    /// The ladders that can be taken hold of from a ledge, with at most one jump.
    pub(super) fn ladders_near(&self, ledge: usize) -> impl Iterator<Item = Rect> + use<> {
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
    pub(super) fn around_ladder(&self, ladder: Rect) -> Rect {
        ladder.grown(self.half_window(), 2.0)
    }

    pub(super) fn add_climbs(
        &self,
        from: usize,
        to: usize,
        ladder: Rect,
        group: &mut Vec<Attempt>,
    ) {
        let (here, there) = (self.ledge(from), self.ledge(to));
        let x = (ladder.min.x + ladder.max.x) / 2.0;
        if there.platform.is_some() || !self.around_ladder(ladder).touches(&there.bounds) {
            return;
        }
        let target = (to, there.clamp_inside(x, 4.0 * self.stride()));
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
