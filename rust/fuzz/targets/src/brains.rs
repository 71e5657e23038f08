//! Fuzzes rule files, the saves of a rule book and of a history, and the fights that use them.

use cripta_core::{
    AttackHistory, BUILT_IN_RULES, Brain, Moment, RuleBook, Situation, Source, Turns, Weapon,
};

use crate::seeds::{dictionary, file, folder};
use crate::{Choices, Target, source};

const SAVES: &str = "tests/enemies/fixtures/dictionaries_1.json";

/// The documents are a rule file, and the saves of a book and of a history.
pub const TARGET: Target = Target {
    name: "brains",
    documents: 3,
    run,
    samples: || {
        let fixture = file("tests/enemies/fixtures/rules_1.json");
        let files = [fixture, BUILT_IN_RULES.into()].into_iter();
        let sample = |it| vec![it, dictionary(SAVES, "book"), dictionary(SAVES, "history")];
        files.chain(folder("data/rules")).map(sample).collect()
    },
};

fn run(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let (mut book, mut history) = (RuleBook::default(), AttackHistory::default());
    let is_accepted = book.load(&source(documents[0])).is_ok();
    drop(book.restore(&source(documents[1])));
    drop(history.restore(&source(documents[2])));
    let weapons = book.rules().weapon_ids().len();
    if history.set_weapon_count(weapons as i64).is_err() {
        history = AttackHistory::new(weapons as i64).expect("the book has that many");
    }
    let mut brains = [1, 2, 3].map(|level| Brain::new(level, level).expect("a level"));
    let (mut turns, mut time) = (Turns::default(), 0.0);
    while let Some(call) = choices.call(16) {
        let member = choices.below(brains.len());
        let (brain, seat) = (&mut brains[member], Some(turns.seat(member as u64)));
        let later = time + choices.number(1.5);
        time = if later.is_finite() { later } else { 0.0 };
        match call {
            0 | 1 => drop(brain.report(choices.number(30.0), choices.number(30.0), &mut book)),
            2 => drop(brain.interrupt(choices.number(1.0), seat)),
            3 => brain.end_fight(choices.flag(), &mut book),
            4 => drop(book.set_target_win_rate(choices.number(1.0))),
            5..=7 => {
                let moment = Moment {
                    distance: Some(choices.number(12.0)),
                    time: Some(time),
                    target_weapon: Some(brain.weapon()),
                    target_health: Some(choices.number(1.0)),
                    player_health: None,
                };
                drop(history.record(Weapon(choices.below(weapons) as u8), &moment));
                if let Ok(prediction) = history.predict(&moment) {
                    let total: f64 = prediction.chances().iter().sum();
                    assert!((total - 1.0).abs() < 1e-6, "the chances add up to {total}");
                }
            }
            _ => {
                let seen = situation(time, book.rules().fact_names().count(), choices);
                drop(brain.decide(&seen, &mut history, &book, seat));
                brain.explain();
            }
        }
    }
    let (learned, attacks) = (book.save(), history.save());
    (book.restore(&Source::from_value(&learned))).expect("its own save");
    (history.restore(&Source::from_value(&attacks))).expect("its own save");
    is_accepted
}

fn situation(time: f64, fact_count: usize, choices: &mut Choices) -> Situation {
    let bits = choices.below(256);
    let facts = (0..fact_count.min(3)).map(|fact| (fact, choices.number(2.0)));
    Situation {
        facts: facts.collect(),
        distance: choices.number(10.0),
        height: choices.number(2.0),
        health: choices.number(1.0),
        player_health: 1.0,
        time: (bits != 0).then_some(time),
        player_attacking: bits & 1 != 0,
        line_of_sight: bits & 6 != 0,
        can_advance: bits & 24 != 0,
        can_retreat: bits & 96 != 0,
    }
}
