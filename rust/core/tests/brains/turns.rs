//! A group of enemies takes turns to attack.

use cripta_core::{Action, AttackHistory, Brain, RuleBook, Situation, Turns};

use crate::support::{TICK, at, book_of};

struct Group {
    brains: Vec<Brain>,
    book: RuleBook,
    turns: Turns,
    time: f64,
}

impl Group {
    fn of(count: i64) -> Self {
        let brains = (0..count).map(|seed| Brain::new(seed % 3 + 1, seed).unwrap());
        Self {
            brains: brains.collect(),
            book: RuleBook::default(),
            turns: Turns::default(),
            time: 0.0,
        }
    }

    /// The most that wound up at once, and who dealt each blow.
    fn run(&mut self, seconds: f64) -> (usize, Vec<usize>) {
        let (mut history, mut most, mut blows) = (AttackHistory::default(), 0, Vec::new());
        for _ in 0..(seconds / TICK) as u32 {
            self.time += TICK;
            let (seen, mut attackers) = (
                Situation {
                    time: Some(self.time),
                    ..at(1.0)
                },
                0,
            );
            for (member, brain) in self.brains.iter_mut().enumerate() {
                let seat = Some(self.turns.seat(member as u64));
                let decision = brain.decide(&seen, &mut history, &self.book, seat).unwrap();
                attackers += usize::from(decision.action == Action::Attack);
                blows.extend(decision.struck.map(|_| member));
            }
            most = most.max(attackers);
        }
        (most, blows)
    }
}

#[test]
fn no_more_attack_at_once_than_are_allowed_and_all_get_their_share() {
    for allowed in [1, 2, 3] {
        let mut group = Group::of(9);
        group.turns.set_max_attackers(allowed).unwrap();
        let (most, blows) = group.run(120.0);
        assert_eq!(most, allowed as usize);
        for member in 0..9 {
            let own = blows.iter().filter(|&&striker| striker == member).count();
            assert!(
                own * 9 * 4 >= blows.len() * 3,
                "{member} of {allowed}: {own} of {}",
                blows.len()
            );
        }
        assert!(blows.len() as i64 >= 110 * allowed, "{} blows", blows.len());
    }
}

#[test]
fn a_member_that_vanishes_blocks_nobody() {
    for tenths in 1..30 {
        let mut group = Group::of(3);
        group.run(f64::from(tenths) / 10.0);
        group.brains.truncate(1);
        assert!(!group.run(3.0).1.is_empty());
    }
}

#[test]
fn a_pattern_keeps_the_turn() {
    let mut group = Group::of(3);
    group.book = book_of(
        r#"{"rules": [{"id": "one", "action": "attack", "then": "two"},
            {"id": "two", "action": "attack", "weight": 0}]}"#,
    );
    let (most, blows) = group.run(12.0);
    assert_eq!((most, &blows[..6]), (1, &[0, 0, 1, 1, 2, 2][..]));
}

#[test]
fn turns_from_before_a_step_back_in_time_are_void() {
    let mut group = Group::of(2);
    group.time = 500.0;
    group.run(0.2);
    group.time = 0.0;
    assert_eq!(group.run(1.6).1, [0, 1]);
}

#[test]
fn all_get_their_turn_however_seldom_they_are_asked() {
    for step in [None, Some(0.6), Some(3.0)] {
        let Group {
            mut brains,
            book,
            mut turns,
            ..
        } = Group::of(4);
        let (mut history, mut blows) = (AttackHistory::default(), [0; 4]);
        for call in 0..200 {
            let seen = Situation {
                time: step.map(|step| step * f64::from(call)),
                ..at(1.5)
            };
            for (member, brain) in brains.iter_mut().enumerate() {
                let decision =
                    brain.decide(&seen, &mut history, &book, Some(turns.seat(member as u64)));
                blows[member] += usize::from(decision.unwrap().struck.is_some());
            }
        }
        assert!(blows.iter().all(|&own| own >= 15), "{step:?}: {blows:?}");
    }
}
