//! Lists the running jumps to try from one ledge to another: where to take off, and where to aim.

use super::aim::{Aim, Ascent, Start};
use super::attempts::Attempt;
use crate::level::Rect;
use crate::level::navigation::arc::JumpButtons;
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::Input;
use crate::level::physics::Body;

impl Map {
    /// The inputs of a jump that goes three body widths along `ledge`, if that is safe.
    pub(in crate::level::navigation) fn hop(
        &self,
        ledge: usize,
        body: Body,
        direction: f64,
    ) -> Option<Vec<Input>> {
        let x = self.x_on(ledge, &body) + direction * 3.0 * self.profile().body_size.x;
        let aim = Aim {
            start: Start::Jump,
            ascent: Ascent::Direct,
            buttons: JumpButtons::full(0),
            target: (ledge, x),
        };
        let inputs = self.fly(body, aim).ok()?.inputs;
        self.has_margin(ledge, &body, &inputs, ledge)
            .then_some(inputs)
    }

    /// A jump with every air move as late as is fair, for a gap near the limit of the usual ones.
    pub(super) fn add_stretched_jump(
        &self,
        from: usize,
        to: usize,
        direction: f64,
        group: &mut Vec<Attempt>,
    ) {
        let (here, there, air_moves) =
            (self.ledge(from), self.ledge(to), self.profile().air_moves());
        let (across, up) = self.gap(from, to, direction);
        let is_near_limit = |usual: f64| (0.75 * usual..1.4 * usual).contains(&across);
        if air_moves == 0
            || here.platform.or(there.platform).is_some()
            || !self.longest_arc().distance(up).is_some_and(is_near_limit)
        {
            return;
        }
        let early = self.half_window() / 2.0 + f64::from(self.arcs[0].delay) * self.stride();
        group.extend(self.targets(to, direction).last().map(|target| Attempt {
            from,
            direction,
            take_off_x: here.clamp(here.end(direction) - direction * early),
            start_x: None,
            aim: Aim {
                start: Start::Jump,
                ascent: Ascent::Stretched,
                buttons: JumpButtons::full(air_moves),
                target,
            },
        }));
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

    pub(super) fn add_jumps(
        &self,
        from: usize,
        to: usize,
        direction: f64,
        group: &mut Vec<Attempt>,
    ) {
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
                // The last kick must be towards `to`, and so the first may have to be away from it.
                let (back, ascent) = (-direction, Ascent::BetweenWalls(-direction));
                add(here.clamp(near), back, ascent, JumpButtons::full(0), target);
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
}
