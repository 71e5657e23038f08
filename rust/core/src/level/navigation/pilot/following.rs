//! Plays a route that a pilot was given, instead of planning one.

use super::{Pilot, Progress, tolerance};
use crate::level::Controls;
use crate::level::navigation::Navigation;
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::{Move, MoveKind, running};
use crate::level::navigation::playback::{Observation, Playback};

impl Pilot {
    /// Forgets its plan, and starts to play `route`.
    pub fn follow(&mut self, route: Vec<Move>) {
        *self = Self {
            playback: Playback::new(route),
            motion: self.motion,
            is_chasing: self.is_chasing,
            ..Self::default()
        };
    }

    /// This tick's inputs for the route that was given to [`Self::follow`].
    pub fn play(
        &mut self,
        navigation: Option<&Navigation>,
        seen: &Observation,
    ) -> (Controls, Progress) {
        let map = navigation.map(Navigation::bold_map);
        loop {
            if let Some(controls) = map.and_then(|map| self.line_up(map, seen)) {
                return (controls, Progress::Moving);
            }
            let Some(done) = self.playback.pop_finished(seen) else {
                break;
            };
            let run = self.playback.moves().next().map(|next| match next.kind {
                MoveKind::Walk => (next.to.x - seen.feet.x) * (next.to.x - next.from.x).signum(),
                _ => 0.0,
            });
            // A long walk makes up for a landing that was a little off. Any other move does not.
            let is_flight = matches!(done.kind, MoveKind::Jump | MoveKind::Drop | MoveKind::Climb);
            let needs_its_place = map.zip(run).is_some_and(|(map, run)| run <= map.run_up);
            self.lining_up = (is_flight && needs_its_place).then_some((done.to.x, 0));
            let (planned, miss) = ((done.to - done.from).length(), done.to - seen.feet);
            // On a slope, a miss to the side is also one in height.
            let spare = 8.0 + 0.25 * planned.min(256.0);
            let is_short = done.kind == MoveKind::Walk && miss.x.abs() > spare;
            if seen.on_floor && (is_short || miss.y.abs() > spare / 2.0 + miss.x.abs()) {
                return (Controls::default(), Progress::OffRoute);
            }
        }
        match (self.playback.press(seen), self.playback.moves().next()) {
            (Some(controls), _) => (controls, Progress::Moving),
            (None, Some(_)) => (Controls::default(), Progress::OffRoute),
            (None, None) => (Controls::default(), Progress::Arrived),
        }
    }

    /// Walks to the place from which the next move of a route was planned.
    fn line_up(&mut self, map: &Map, seen: &Observation) -> Option<Controls> {
        let (x, ticks) = self
            .lining_up
            .take()
            .filter(|it| it.1 < map.profile().ticks(2.0))?;
        let ledge = map
            .ledges
            .near(&map.space, seen.feet, seen.tick, tolerance(map));
        let ledge = ledge.filter(|&it| map.ledge(it).platform.is_none())?;
        let direction = map.direction_to(ledge, seen.feet.x, seen.velocity.x, x);
        let is_there =
            direction == 0.0 && (seen.velocity.x == 0.0 || !map.profile().has_momentum());
        self.lining_up = (!is_there).then_some((x, ticks + 1));
        self.lining_up.map(|_| running(direction))
    }
}
