//! The reaction delay: an enemy notices what the player does only after a short time.

use std::collections::VecDeque;

use crate::brain::Situation;

/// Observations that are closer in time than this fraction of the delay are merged, so that the
/// queue stays short.
const RESOLUTION: f64 = 1.0 / 16.0;
/// Allows for rounding: 60 frames of 1/60 s add up to slightly less than 1 s.
pub(super) const TIME_TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Observation {
    pub distance: f64,
    pub height: f64,
    pub player_health: f64,
    pub player_attacking: bool,
    time: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ReactionDelay {
    noticed: Observation,
    not_yet_noticed: VecDeque<Observation>,
    latest: Option<Observation>,
    /// The time of the first observation that was merged into the newest one.
    newest_began: f64,
}

impl ReactionDelay {
    /// Records the current situation, and returns the situation of `delay` seconds ago.
    pub fn observe(&mut self, seen: &Situation, time: f64, delay: f64) -> Observation {
        let present = Observation {
            distance: seen.distance,
            height: seen.height,
            player_health: seen.player_health,
            player_attacking: seen.player_attacking,
            time,
        };
        let previous = self.latest.replace(present);
        if previous.is_none_or(|previous| time - previous.time >= delay - TIME_TOLERANCE) {
            // Nothing was seen in between, so the present is the best guess of where the player was.
            // An attack must still have been seen before, or a guard would be instant.
            let was_attacking = delay == 0.0 || previous.is_some_and(|it| it.player_attacking);
            self.not_yet_noticed.clear();
            self.noticed = Observation {
                player_attacking: present.player_attacking && was_attacking,
                ..present
            };
        }
        self.remember(present, delay);
        let mut attacked = false;
        while let Some(due) = self
            .not_yet_noticed
            .pop_front_if(|it| it.time + delay <= time + TIME_TOLERANCE)
        {
            attacked |= due.player_attacking;
            self.noticed = due;
        }
        Observation {
            player_attacking: attacked || self.noticed.player_attacking,
            ..self.noticed
        }
    }

    fn remember(&mut self, present: Observation, delay: f64) {
        match self.not_yet_noticed.back_mut() {
            Some(newest) if present.time - self.newest_began < delay * RESOLUTION => {
                *newest = Observation {
                    player_attacking: newest.player_attacking || present.player_attacking,
                    ..present
                };
            }
            _ => {
                self.newest_began = present.time;
                self.not_yet_noticed.push_back(present);
            }
        }
    }
}
