//! Says where a character can stop, and how far it can walk without leaving firm ground.

use super::Navigation;
use super::ledges::Ledge;
use crate::level::Vec2;

impl Navigation {
    /// Whether a character can stand at `feet` for as long as it likes.
    pub fn can_wait_at(&self, feet: Vec2, tick: u64) -> bool {
        self.firm_ledge_at(feet, tick).is_some()
    }

    /// The same for a character that runs at `speed`, and so may slide on before it stands.
    pub fn can_stop_at(&self, feet: Vec2, speed: f64, tick: u64) -> bool {
        let slide = self.profile().braking(speed).0;
        self.firm_ledge_at(feet, tick).is_some_and(|ledge| {
            let is_held = ledge.ends_at_wall(slide) && !self.crumbles_within(feet, slide);
            slide == 0.0 || is_held || self.room_to_walk(feet, slide, tick) + 0.1 >= slide.abs()
        })
    }

    /// How many pixels a character at `feet` can walk on firm ground towards `direction`.
    pub fn room_to_walk(&self, feet: Vec2, direction: f64, tick: u64) -> f64 {
        let Some(ledge) = self.firm_ledge_at(feet, tick) else {
            return 0.0;
        };
        let (side, half) = (
            1.0_f64.copysign(direction),
            self.profile().body_size.x / 2.0,
        );
        let floors = (self.geometry.crumbling.iter()).map(|it| it.grown(half, 1.0));
        let ends = floors
            .filter(|it| it.touches(&ledge.bounds))
            .map(|it| (it.nearest_to(feet).x - feet.x) * side)
            .filter(|&room| room > 0.0);
        ends.fold((ledge.end(side) - feet.x) * side, f64::min)
            .max(0.0)
    }

    fn crumbles_within(&self, feet: Vec2, distance: f64) -> bool {
        let end = feet + Vec2::new(distance, 0.0);
        (self.bold_map()).is_on_crumbling(end, &self.geometry.crumbling)
    }

    fn firm_ledge_at(&self, feet: Vec2, tick: u64) -> Option<&Ledge> {
        let map = self.bold_map();
        let ledge = map.ledge(map.ledges.near(&map.space, feet, tick, 1.0)?);
        (ledge.platform.is_none() && !map.is_on_crumbling(feet, &self.geometry.crumbling))
            .then_some(ledge)
    }
}
