//! Chooses the beats: two or three that rise, a rest, and so on up to a climax.

use super::{Draft, Family};
use crate::level::{Beat, Theme};

/// How many choices are tried for a beat before it is taken that none fits.
const TRIES: usize = 10;
/// An idea that has not been seen for this many beats is new again.
const MEMORY: usize = 64;
/// What each beat of a phrase adds to the challenge of the one before.
const RISE: f64 = 0.17;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Idea {
    Family(Family),
    /// By its place in the theme.
    Own(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Rise,
    Rest,
    Climax,
}

/// What the level has shown so far.
#[derive(Clone)]
pub(in crate::level) struct Rhythm<'t> {
    theme: &'t Theme,
    /// Every beat but the rests.
    shown: Vec<Idea>,
    last: Option<Idea>,
    was_new: bool,
}

impl<'t> Rhythm<'t> {
    pub fn new(theme: &'t Theme) -> Self {
        Self {
            theme,
            shown: Vec::new(),
            last: None,
            was_new: false,
        }
    }

    /// Lays a phrase and its rest, or the climax if there is no room for both before column `end`.
    /// `progress` is the share of the level that is behind. Returns whether it was the climax.
    pub fn compose(&mut self, draft: &mut Draft, end: i32, progress: f64) -> bool {
        let leap = draft.reach.widest_gap(0, draft.slack).max(2) + draft.foothold();
        let phrase_end = end - 4 * leap - 4 * draft.foothold() - 6;
        let (rises, base) = (draft.random.between(2, 3), 0.15 + 0.4 * progress);
        let laid = (0..rises).take_while(|&rise| {
            self.beat(draft, Part::Rise, base + RISE * f64::from(rise), phrase_end)
        });
        if laid.count() >= 2 {
            self.rest(draft, end);
            return false;
        }
        while self.beat(draft, Part::Climax, 1.0, end) {}
        true
    }

    fn rest(&mut self, draft: &mut Draft, end: i32) {
        if !self.beat(draft, Part::Rest, 0.0, end) {
            let from = draft.width();
            draft.flat(draft.foothold());
            draft.stretch.beats.push(Beat {
                family: Family::Hall.name().into(),
                from,
                to: draft.width(),
                challenge: 0.0,
            });
        }
    }

    fn beat(&mut self, draft: &mut Draft, part: Part, challenge: f64, end: i32) -> bool {
        let families = Family::ALL.iter().map(|&family| Idea::Family(family));
        let ideas: Vec<_> = families
            .chain((0..self.theme.pieces.len()).map(Idea::Own))
            .collect();
        let mut weights: Vec<_> = ideas
            .iter()
            .map(|&idea| self.weight(draft, idea, part))
            .collect();
        let (before, from) = (draft.stretch.clone(), draft.width());
        draft.challenge = challenge;
        for _ in 0..TRIES {
            let Some(index) = draft.random.weighted(&weights) else {
                break;
            };
            let family = self.lay(draft, ideas[index], part);
            if draft.width() <= end {
                draft.stretch.beats.push(Beat {
                    family,
                    from,
                    to: draft.width(),
                    challenge,
                });
                self.remember(ideas[index], part);
                return true;
            }
            draft.stretch.clone_from(&before);
            weights[index] /= 50.0;
        }
        false
    }

    fn lay(&self, draft: &mut Draft, idea: Idea, part: Part) -> String {
        let name = match idea {
            Idea::Family(family) => {
                draft.lay(family);
                family.name()
            }
            Idea::Own(index) => {
                draft.lay_own(&self.theme.pieces[index]);
                &self.theme.pieces[index].id
            }
        };
        let breather = match part {
            Part::Rise => draft.random.between(2, 6),
            Part::Rest => 1,
            Part::Climax => 1 + (4.0 * (1.0 - draft.difficulty)) as i32,
        };
        draft.flat(draft.foothold() + breather);
        name.into()
    }

    fn remember(&mut self, idea: Idea, part: Part) {
        self.was_new = part != Part::Rest && self.is_new(idea);
        if part != Part::Rest {
            if self.shown.len() == MEMORY {
                self.shown.remove(0);
            }
            self.shown.push(idea);
        }
        self.last = Some(idea);
    }

    /// Plain steps need no introduction.
    fn is_new(&self, idea: Idea) -> bool {
        !self.shown.contains(&idea)
            && !matches!(idea, Idea::Family(Family::Stairs | Family::Terraces))
    }

    fn weight(&self, draft: &Draft, idea: Idea, part: Part) -> f64 {
        let (weight, family) = match idea {
            Idea::Family(family) => (
                self.theme.weight(family) * draft.suitability(family),
                Some(family),
            ),
            Idea::Own(index) => {
                let piece = &self.theme.pieces[index];
                (
                    if piece.fits(draft.floor(), &draft.floors) {
                        piece.weight
                    } else {
                        0.0
                    },
                    None,
                )
            }
        };
        let (is_new, is_opening) = (self.is_new(idea), self.shown.is_empty());
        let uses = self.shown.iter().filter(|&&shown| shown == idea).count() as f64;
        let is_first_of_phrase = draft.stretch.beats.is_empty();
        let is_rest = family.is_some_and(Family::is_rest);
        let taste = match part {
            _ if is_rest != (part == Part::Rest) => 0.0,
            Part::Rest => 1.0,
            _ if is_opening => f64::from(family.is_none_or(Family::needs_a_jump)),
            // Two new ideas never follow each other, unless nothing else fits here.
            _ if is_new && self.was_new => 1e-9,
            Part::Climax if family.is_some_and(Family::is_perilous) => {
                if is_new {
                    1.0
                } else {
                    30.0
                }
            }
            Part::Climax => {
                if is_new {
                    1e-3
                } else {
                    0.02
                }
            }
            // Each phrase is likely to move to another height first.
            Part::Rise if is_first_of_phrase && family.is_some_and(Family::changes_height) => {
                6.0 / (1.0 + uses)
            }
            Part::Rise => 1.0 / (1.0 + uses * uses),
        };
        weight * taste * if self.last == Some(idea) { 0.4 } else { 1.0 }
    }
}
