//! Chooses the order of the pieces. A beat is one piece. A phrase is two or three beats that get
//! harder, and a rest follows each phrase. The level ends with its hardest beats, the climax.

use std::sync::Arc;

use super::{Family, StretchBuilder};
use crate::level::{Beat, Theme};

/// How many pieces are tried for a beat before giving up.
const TRIES: usize = 10;
/// A kind of piece that has not been used for this many beats counts as new again.
const MEMORY: usize = 64;
/// What each beat of a phrase adds to the challenge of the one before.
const RISE: f64 = 0.17;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PieceKind {
    Family(Family),
    /// By its place in the theme.
    Custom(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BeatRole {
    Rise,
    Rest,
    Climax,
}

/// What the level has shown so far.
#[derive(Clone)]
pub(in crate::level) struct Rhythm {
    theme: Arc<Theme>,
    /// Every beat but the rests.
    shown: Vec<PieceKind>,
    last: Option<PieceKind>,
    was_new: bool,
}

impl Rhythm {
    pub fn new(theme: Arc<Theme>) -> Self {
        Self {
            theme,
            shown: Vec::new(),
            last: None,
            was_new: false,
        }
    }

    /// Adds a phrase and its rest, or the climax if there is no room for both before column `end`.
    /// `progress` is the fraction of the level that is already built. Returns whether it was the
    /// climax.
    pub fn compose(&mut self, builder: &mut StretchBuilder, end: i32, progress: f64) -> bool {
        let leap = builder.reach.widest_gap(0, builder.slack).max(2) + builder.foothold();
        let phrase_end = end - 4 * leap - 4 * builder.foothold() - 6;
        let (rises, base) = (builder.random.between(2, 3), 0.15 + 0.4 * progress);
        let added = (0..rises).take_while(|&rise| {
            self.beat(
                builder,
                BeatRole::Rise,
                base + RISE * f64::from(rise),
                phrase_end,
            )
        });
        if added.count() >= 2 {
            self.rest(builder, end);
            return false;
        }
        while self.beat(builder, BeatRole::Climax, 1.0, end) {}
        true
    }

    fn rest(&mut self, builder: &mut StretchBuilder, end: i32) {
        if !self.beat(builder, BeatRole::Rest, 0.0, end) {
            let from = builder.width();
            builder.flat(builder.foothold());
            builder.stretch.beats.push(Beat {
                family: Family::Hall.name().into(),
                from,
                to: builder.width(),
                challenge: 0.0,
            });
        }
    }

    fn beat(
        &mut self,
        builder: &mut StretchBuilder,
        role: BeatRole,
        challenge: f64,
        end: i32,
    ) -> bool {
        let families = Family::ALL.iter().map(|&family| PieceKind::Family(family));
        let kinds: Vec<_> = families
            .chain((0..self.theme.pieces.len()).map(PieceKind::Custom))
            .collect();
        let mut weights: Vec<_> = kinds
            .iter()
            .map(|&kind| self.weight(builder, kind, role))
            .collect();
        let (before, from) = (builder.stretch.clone(), builder.width());
        builder.challenge = challenge;
        for _ in 0..TRIES {
            let Some(index) = builder.random.weighted(&weights) else {
                break;
            };
            let family = self.add_piece(builder, kinds[index], role);
            if builder.width() <= end {
                builder.stretch.beats.push(Beat {
                    family,
                    from,
                    to: builder.width(),
                    challenge,
                });
                self.remember(kinds[index], role);
                return true;
            }
            builder.stretch.clone_from(&before);
            weights[index] /= 50.0;
        }
        false
    }

    fn add_piece(&self, builder: &mut StretchBuilder, kind: PieceKind, role: BeatRole) -> String {
        let name = match kind {
            PieceKind::Family(family) => {
                builder.add_piece(family);
                family.name()
            }
            PieceKind::Custom(index) => {
                builder.add_custom_piece(&self.theme.pieces[index]);
                &self.theme.pieces[index].id
            }
        };
        let extra_floor = match role {
            BeatRole::Rise => builder.random.between(2, 6),
            BeatRole::Rest => 1,
            BeatRole::Climax => 1 + (4.0 * (1.0 - builder.difficulty)) as i32,
        };
        builder.flat(builder.foothold() + extra_floor);
        name.into()
    }

    fn remember(&mut self, kind: PieceKind, role: BeatRole) {
        self.was_new = role != BeatRole::Rest && self.is_new(kind);
        if role != BeatRole::Rest {
            if self.shown.len() == MEMORY {
                self.shown.remove(0);
            }
            self.shown.push(kind);
        }
        self.last = Some(kind);
    }

    /// Whether the player has not seen this kind of piece yet. Simple steps never count as new.
    fn is_new(&self, kind: PieceKind) -> bool {
        !self.shown.contains(&kind)
            && !matches!(kind, PieceKind::Family(Family::Stairs | Family::Terraces))
    }

    fn weight(&self, builder: &StretchBuilder, kind: PieceKind, role: BeatRole) -> f64 {
        let (weight, family) = match kind {
            PieceKind::Family(family) => (
                self.theme.weight(family) * builder.suitability(family),
                Some(family),
            ),
            PieceKind::Custom(index) => {
                let piece = &self.theme.pieces[index];
                (
                    if piece.fits(builder.floor(), &builder.floors) {
                        piece.weight
                    } else {
                        0.0
                    },
                    None,
                )
            }
        };
        let (is_new, is_opening) = (self.is_new(kind), self.shown.is_empty());
        let uses = self.shown.iter().filter(|&&shown| shown == kind).count() as f64;
        let is_first_of_phrase = builder.stretch.beats.is_empty();
        let is_rest = family.is_some_and(Family::is_rest);
        let preference = match role {
            _ if is_rest != (role == BeatRole::Rest) => 0.0,
            BeatRole::Rest => 1.0,
            _ if is_opening => f64::from(family.is_none_or(Family::needs_a_jump)),
            // Two new kinds of piece never follow each other, unless nothing else fits here.
            _ if is_new && self.was_new => 1e-9,
            BeatRole::Climax if family.is_some_and(Family::is_dangerous) => {
                if is_new {
                    1.0
                } else {
                    30.0
                }
            }
            BeatRole::Climax => {
                if is_new {
                    1e-3
                } else {
                    0.02
                }
            }
            // Each phrase is likely to move to another height first.
            BeatRole::Rise if is_first_of_phrase && family.is_some_and(Family::changes_height) => {
                6.0 / (1.0 + uses)
            }
            BeatRole::Rise => 1.0 / (1.0 + uses * uses),
        };
        weight * preference * if self.last == Some(kind) { 0.4 } else { 1.0 }
    }
}
