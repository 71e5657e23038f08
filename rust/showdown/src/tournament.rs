//! Gives scripts the order of play and the scores of a tournament.

use std::collections::BTreeMap;

use cripta_core::Error;
use cripta_support::convert::{dictionary, number, type_name, whole_number};
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use cripta_support::text::ToText;
use godot::prelude::*;
use showdown_rules::{HEAT_POINTS, PLACE_POINTS, Tournament, TournamentEvent};

use super::each;

/// The order of play and the score of a tournament for up to four seats. Make one with `create`.
///
/// Places give 10, 6, 3 and 1 points. In a minigame with heats each heat gives 4, 3, 2 and 1, the sum
/// decides the place, and equal sums go to the better place in the last heat. Signals are emitted
/// once the tournament has moved on to the next round.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct ShowdownTournament {
    /// Each minigame once, in the order of play.
    #[var(get, no_set)]
    order: PhantomVar<PackedStringArray>,
    /// The seed that it was made with.
    #[var(get, no_set)]
    seed: PhantomVar<i64>,
    /// How many tournaments of this seed came before.
    #[var(get, no_set)]
    rematch: PhantomVar<i64>,
    /// How many minigames are over, and so the position of `minigame` in `order`.
    #[var(get, no_set)]
    game_index: PhantomVar<i64>,
    /// The minigame in play; empty once all are over.
    #[var(get, no_set)]
    minigame: PhantomVar<GString>,
    /// The heat in play, from 0.
    #[var(get, no_set)]
    heat: PhantomVar<i64>,
    /// How many heats `minigame` has: 1 if it has none, and 0 once all are over.
    #[var(get, no_set)]
    heats: PhantomVar<i64>,
    /// How many rounds have been recorded. A round is a heat, or a minigame without heats.
    #[var(get, no_set)]
    round_index: PhantomVar<i64>,
    /// A seed for the round in play, from 0 to 2^31 − 1. No other round or rematch has the same.
    #[var(get, no_set)]
    round_seed: PhantomVar<i64>,
    /// Whether every minigame has been scored.
    #[var(get, no_set)]
    is_over: PhantomVar<bool>,
    /// Each seat's points.
    #[var(get, no_set)]
    points: PhantomVar<PackedInt32Array>,
    /// Each seat's sum over the heats of the minigame in play.
    #[var(get, no_set)]
    heat_points: PhantomVar<PackedInt32Array>,
    core: Option<Tournament>,
    base: Base<RefCounted>,
}

#[godot_api]
impl ShowdownTournament {
    /// A heat was recorded, in a minigame that has several. `finish` lists the seats, best first, and
    /// `heat_points` has each seat's sum with this heat.
    #[signal]
    fn heat_scored(
        minigame: GString,
        heat: i64,
        finish: PackedInt32Array,
        heat_points: PackedInt32Array,
    );

    /// A minigame is over. `finish` lists the seats, best first, and `gained` has each seat's points.
    #[signal]
    fn game_scored(minigame: GString, finish: PackedInt32Array, gained: PackedInt32Array);

    /// The last minigame is over.
    #[signal]
    fn finished(standings: PackedInt32Array);

    /// A tournament for 1 to 4 seats. `minigames` gives each name its number of heats, or 1 for none;
    /// its order does not matter. A `rematch`, up to 65,535, never opens with the minigame that
    /// closed the one before, unless there is no other.
    #[func]
    fn create(
        minigames: AnyDictionary,
        seats: i64,
        seed: i64,
        #[opt(default = 0)] rematch: i64,
    ) -> Option<Gd<Self>> {
        let core = counts("minigames", &minigames)
            .and_then(|minigames| Tournament::new(&minigames, seats, seed, rematch))
            .or_log("ShowdownTournament.create")?;
        let mut tournament = Self::new_gd();
        tournament.bind_mut().core = Some(core);
        Some(tournament)
    }

    /// Deals out looks. `choices` gives each trait its number of options, and each seat gets a
    /// dictionary of its option, from 0, for each trait. Seats differ wherever there are options
    /// enough, and adding a trait or a seat changes nothing else.
    #[func]
    fn deal(seed: i64, seats: i64, choices: AnyDictionary) -> Array<VarDictionary> {
        let hands =
            counts("choices", &choices).and_then(|it| showdown_rules::deal(seed, seats, &it));
        let hands = hands.or_log("ShowdownTournament.deal").unwrap_or_default();
        hands.into_iter().map(dictionary).collect()
    }

    /// What each place in a minigame is worth.
    #[func]
    fn points_by_place() -> PackedInt32Array {
        PLACE_POINTS.into()
    }

    /// What each place in a heat is worth.
    #[func]
    fn heat_points_by_place() -> PackedInt32Array {
        HEAT_POINTS.into()
    }

    /// The seats, best first, for `record`. `scores` has an array of numbers for each seat, compared
    /// from left to right; higher is better, and any number beats a missing one.
    ///
    /// A tie goes to the seat with fewer `heat_points`, then with fewer `points`, then by a seeded lot.
    #[func]
    fn rank(&self, scores: Variant) -> PackedInt32Array {
        let score = |it: &Variant| each("a seat's score", it, |it| number("a score", it));
        let ranked = each("scores", &scores, score)
            .and_then(|scores| self.core.as_ref().ok_or_else(not_created)?.rank(&scores));
        seat_list(&ranked.or_log("ShowdownTournament.rank").unwrap_or_default())
    }

    /// Scores the round in play and moves on. `finish` is an array of every seat once, best first;
    /// anything else returns `false`.
    #[func(gd_self)]
    fn record(mut this: Gd<Self>, finish: Variant) -> bool {
        let events = each("finish", &finish, |it| whole_number("a seat", it)).and_then(|finish| {
            this.bind_mut()
                .core
                .as_mut()
                .ok_or_else(not_created)?
                .record(&finish)
        });
        let Some(events) = events.or_log("ShowdownTournament.record") else {
            return false;
        };
        announce(&this, events);
        true
    }

    /// The seats, best first: by `points`, then by more firsts, seconds and thirds, then by the place
    /// in the latest minigame. Before any, they are in their own order.
    #[func]
    fn standings(&self) -> PackedInt32Array {
        seat_list(&self.read(Tournament::standings))
    }

    #[func]
    fn get_order(&self) -> PackedStringArray {
        self.read(|it| it.order().map(GString::from).collect())
    }

    #[func]
    fn get_seed(&self) -> i64 {
        self.read(Tournament::seed)
    }

    #[func]
    fn get_rematch(&self) -> i64 {
        self.read(|it| it.rematch() as i64)
    }

    #[func]
    fn get_game_index(&self) -> i64 {
        self.read(|it| it.game_index() as i64)
    }

    #[func]
    fn get_minigame(&self) -> GString {
        self.read(|it| it.current().unwrap_or_default().0.into())
    }

    #[func]
    fn get_heat(&self) -> i64 {
        self.read(|it| it.heat() as i64)
    }

    #[func]
    fn get_heats(&self) -> i64 {
        self.read(|it| it.current().unwrap_or_default().1 as i64)
    }

    #[func]
    fn get_round_index(&self) -> i64 {
        self.read(|it| it.round_index() as i64)
    }

    #[func]
    fn get_round_seed(&self) -> i64 {
        self.read(|it| it.round_seed().into())
    }

    #[func]
    fn get_is_over(&self) -> bool {
        !self.read(|it| it.current().is_some())
    }

    #[func]
    fn get_points(&self) -> PackedInt32Array {
        self.read(|it| it.points().into())
    }

    #[func]
    fn get_heat_points(&self) -> PackedInt32Array {
        self.read(|it| it.heat_points().into())
    }
}

impl ShowdownTournament {
    fn read<T: Default>(&self, read: impl FnOnce(&Tournament) -> T) -> T {
        self.core.as_ref().map(read).unwrap_or_default()
    }
}

fn not_created() -> Error {
    Error::Impossible("the tournament has no minigames; make it with create(), not new()".into())
}

/// A dictionary from names to whole numbers.
fn counts(name: &str, entries: &AnyDictionary) -> Result<BTreeMap<String, i64>, Error> {
    let count = |(key, value): (Variant, Variant)| match key.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok((
            key.to_text(),
            whole_number(&format!("{name}[\"{key}\"]"), &value)?,
        )),
        other => Err(Error::invalid(
            &format!("a key of {name}"),
            "a name",
            type_name(other),
        )),
    };
    entries.iter_shared().map(count).collect()
}

fn seat_list(seats: &[usize]) -> PackedInt32Array {
    seats.iter().map(|&seat| seat as i32).collect()
}

fn announce(tournament: &Gd<ShowdownTournament>, events: Vec<TournamentEvent>) {
    let mut signals = Signals::default();
    for event in events {
        match event {
            TournamentEvent::HeatScored {
                minigame,
                heat,
                finish,
                heat_points,
            } => {
                let (finish, sums) = (seat_list(&finish), PackedInt32Array::from(heat_points));
                signals.add(
                    tournament,
                    "heat_scored",
                    vslice![minigame, heat as i64, finish, sums],
                );
            }
            TournamentEvent::GameScored {
                minigame,
                finish,
                gained,
            } => {
                let (finish, gained) = (seat_list(&finish), PackedInt32Array::from(gained));
                signals.add(tournament, "game_scored", vslice![minigame, finish, gained]);
            }
            TournamentEvent::Finished(standings) => {
                signals.add(tournament, "finished", vslice![seat_list(&standings)]);
            }
        }
    }
    signals.emit();
}
