//! The reaction delay: what the player does reaches a brain late.

use std::collections::VecDeque;

use crate::brain::Situation;

/// Glimpses closer than this share of the delay are merged, which bounds their number.
const RESOLUTION: f64 = 1.0 / 16.0;
/// Sums of frame times fall short of round numbers by less than this.
pub(super) const INSTANT: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glimpse {
    pub distance: f64,
    pub height: f64,
    pub player_health: f64,
    pub player_attacking: bool,
    time: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Senses {
    noticed: Glimpse,
    on_the_way: VecDeque<Glimpse>,
    latest: Option<Glimpse>,
    /// When the first of the glimpses merged into the newest was taken.
    newest_began: f64,
}

impl Senses {
    /// Takes in the present, and returns how things stood `delay` seconds ago.
    pub fn observe(&mut self, seen: &Situation, time: f64, delay: f64) -> Glimpse {
        let present = Glimpse {
            distance: seen.distance,
            height: seen.height,
            player_health: seen.player_health,
            player_attacking: seen.player_attacking,
            time,
        };
        let previous = self.latest.replace(present);
        if previous.is_none_or(|previous| time - previous.time >= delay - INSTANT) {
            // Nothing was seen in between, so the present is the best guess of where the player was.
            // An attack must still have been seen before, or a guard would be instant.
            let was_attacking = delay == 0.0 || previous.is_some_and(|it| it.player_attacking);
            self.on_the_way.clear();
            self.noticed = Glimpse {
                player_attacking: present.player_attacking && was_attacking,
                ..present
            };
        }
        self.remember(present, delay);
        let mut attacked = false;
        while let Some(due) = self
            .on_the_way
            .pop_front_if(|it| it.time + delay <= time + INSTANT)
        {
            attacked |= due.player_attacking;
            self.noticed = due;
        }
        Glimpse {
            player_attacking: attacked || self.noticed.player_attacking,
            ..self.noticed
        }
    }

    fn remember(&mut self, present: Glimpse, delay: f64) {
        match self.on_the_way.back_mut() {
            Some(newest) if present.time - self.newest_began < delay * RESOLUTION => {
                *newest = Glimpse {
                    player_attacking: newest.player_attacking || present.player_attacking,
                    ..present
                };
            }
            _ => {
                self.newest_began = present.time;
                self.on_the_way.push_back(present);
            }
        }
    }
}
