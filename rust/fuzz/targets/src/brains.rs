//! Fuzzes rule files, the saves of a rule book and of a history, and the fights that use them.

use cripta_core::{
    AttackHistory, BUILT_IN_RULES, Brain, DataFiles, Moment, RuleBook, Situation, Source, Turns,
    Weapon,
};

use crate::seeds::{dictionary, file, folder};
use crate::{Choices, Target, source};

const FIXTURES: &str = "tests/enemies/fixtures/";
const HABITS: [&str; 2] = ["dodge", "combo"];
const CHOICES: [&str; 5] = ["toward", "away", "sword", "bow", "short"];

/// The documents are a rule file, the saves of a book and of a history, the first file that the
/// rules include, and the text of every other.
pub const TARGET: Target = Target {
    name: "brains",
    documents: 5,
    run,
    samples: || {
        let fixture = |name| file(format!("{FIXTURES}{name}.json"));
        let includer = br#"{"include": ["../../tests/enemies/fixtures/rules_1_bets.json"]}"#;
        let with_bets = [fixture("rules_1_bets"), includer.into()];
        let others = [fixture("rules_1"), BUILT_IN_RULES.into()].into_iter();
        // The bets have no attack, so they load only as a part of the files that include them.
        let part = file("data/rules/reads.json");
        let whole = folder("data/rules").into_iter().filter(|it| *it != part);
        let others = others.chain(whole).map(|it| sample(it, 1));
        others.chain(with_bets.map(|it| sample(it, 2))).collect()
    },
};

fn sample(rules: Vec<u8>, format: u32) -> Vec<Vec<u8>> {
    let saves = format!("{FIXTURES}dictionaries_{format}.json");
    let mut files = DataFiles::new(source(&rules));
    let mut documents = vec![
        rules,
        dictionary(&saves, "book"),
        dictionary(&saves, "history"),
    ];
    while let Some(path) = files.wanted() {
        let text = file(format!("data/rules/{path}"));
        files.supply(Source::from_bytes(path, &text));
        documents.push(text);
    }
    documents.resize(TARGET.documents, "{}".into());
    documents
}

fn run(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let (mut book, mut history) = (RuleBook::default(), AttackHistory::default());
    let (mut files, mut text) = (DataFiles::new(source(documents[0])), documents[3]);
    while let Some(included) = files.wanted().map(|it| Source::from_bytes(it, text)) {
        files.supply(included);
        text = documents[4];
    }
    let is_accepted = book.load_all(&files).is_ok();
    drop(book.restore(&source(documents[1])));
    drop(history.restore(&source(documents[2])));
    drop(history.adopt(book.rules()));
    let mut brains = [1, 2, 3, 3, 4].map(|level| Brain::new(level, level).expect("a level"));
    let (mut turns, mut time) = (Turns::default(), 0.0);
    while let Some(call) = choices.call(20) {
        let member = choices.below(brains.len());
        let (brain, seat) = (&mut brains[member], Some(turns.seat(member as u64)));
        let later = time + choices.number(1.5);
        time = if later.is_finite() { later } else { 0.0 };
        match call {
            0 | 1 => drop(brain.report(choices.number(30.0), choices.number(30.0), &mut book)),
            2 => drop(brain.interrupt(choices.number(1.0), seat)),
            3 => brain.end_fight(choices.flag(), &mut book),
            4 => drop(book.set_target_win_rate(choices.number(1.0))),
            5..=8 => observe(&mut history, time, brain.weapon(), choices),
            9 => drop(brain.answer_bet(CHOICES[choices.below(CHOICES.len())], &mut history)),
            10 => {
                let names = &CHOICES[choices.below(CHOICES.len())..];
                let names = names.iter().map(|&it| it.into()).collect();
                drop(history.declare(HABITS[choices.below(HABITS.len())], names));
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

/// Repeats a weapon and a choice a few times, since only a habit leads to bets.
fn observe(history: &mut AttackHistory, time: f64, faced: Weapon, choices: &mut Choices) {
    let moment = Moment {
        distance: Some(choices.number(12.0)),
        time: Some(time),
        target_weapon: Some(faced),
        target_health: Some(choices.number(1.0)),
        player_health: None,
    };
    let weapon = Weapon(choices.below(history.weapon_count()) as u8);
    let (habit, choice) = (choices.below(HABITS.len()), choices.below(CHOICES.len()));
    for _ in 0..=choices.below(8) {
        drop(history.record(weapon, &moment));
        drop(history.observe(HABITS[habit], CHOICES[choice], &moment));
    }
    let weapons = history.predict(&moment).map(|it| it.chances().iter().sum());
    let habit = history.predict_habit(HABITS[habit], &moment);
    let totals: [Result<f64, _>; 2] = [weapons, habit.map(|all| all.iter().map(|it| it.1).sum())];
    for total in totals.into_iter().flatten() {
        assert!((total - 1.0).abs() < 1e-6, "the chances add up to {total}");
    }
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
