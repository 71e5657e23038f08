//! Each enemy level chooses the right weapon, counters the player's habits, and can explain its
//! choice.

use cripta_core::{Action, Situation, Weapon};

use crate::support::{Fight, TestRandom, at};

const ALL: [Weapon; 3] = [Weapon::SWORD, Weapon::BOW, Weapon::MAGIC];

#[test]
fn level_3_counters_a_habit_at_any_distance_and_says_so_once() {
    for (habit, counter) in ALL
        .into_iter()
        .zip([Weapon::MAGIC, Weapon::SWORD, Weapon::BOW])
    {
        for distance in [1.0, 5.0, 20.0] {
            let mut fight = Fight::new(3, 1);
            fight.show(habit, 5);
            let decisions = fight.run(&at(distance), 10.0);
            assert!(decisions.iter().all(|it| it.weapon == counter));
            let read: Vec<_> = decisions.iter().filter_map(|it| it.read_habit).collect();
            assert_eq!(read, [habit]);
            assert!(fight.brain.explain().weapon_reason.starts_with("it beats"));
        }
    }
}

#[test]
fn each_level_has_its_weapons_moves_and_health() {
    let seen_of = |level| {
        let (mut fight, mut random) = (Fight::new(level, 3), TestRandom::new(3));
        let mut decisions = Vec::new();
        for _ in 0..200 {
            let seen = Situation {
                player_attacking: random.unit() < 0.5,
                ..at(9.0 * random.unit())
            };
            decisions.extend(fight.run(&seen, 1.0));
        }
        let holds = ALL.map(|weapon| decisions.iter().any(|it| it.weapon == weapon));
        let moves = [Action::Attack, Action::Guard, Action::Dodge];
        let does = moves.map(|action| decisions.iter().any(|it| it.action == action));
        assert_eq!(holds, does, "level {level}");
        (holds, fight.brain.max_health())
    };
    assert_eq!(seen_of(1), ([true, false, false], 30.0));
    assert_eq!(seen_of(2), ([true, true, false], 50.0));
    assert_eq!(seen_of(3), ([true; 3], 80.0));
}

#[test]
fn level_3_backs_away_to_the_range_of_its_weapon() {
    let mut fight = Fight::new(3, 1);
    fight.show(Weapon::MAGIC, 5);
    assert!(fight.rules(&at(1.0), 10.0).contains(&"keep_range".into()));
    fight.run(&at(6.0), 1.0);
    assert!(!fight.actions(&at(6.0), 10.0).contains(&Action::Retreat));
}

#[test]
fn a_player_whom_the_sword_cannot_reach_is_shot_at() {
    for (level, has_habit) in [(2, false), (3, false), (3, true)] {
        for distance in [0.0, 1.0, 2.2, 2.8, 6.0] {
            let ledge = Situation {
                can_advance: false,
                ..at(distance)
            };
            let [above, below] = [3.0, -3.0].map(|height| Situation {
                height,
                ..at(distance)
            });
            for seen in [ledge, above, below] {
                let mut fight = Fight::new(level, 1);
                fight.show(Weapon::BOW, 5 * usize::from(has_habit));
                let blows = fight
                    .run(&seen, 30.0)
                    .into_iter()
                    .filter_map(|it| it.struck);
                assert!(blows.count() >= 5, "level {level}: {seen:?}");
            }
        }
    }
}

#[test]
fn a_jump_does_not_make_it_put_the_counter_away() {
    let mut fight = Fight::new(3, 1);
    fight.show(Weapon::BOW, 5);
    for height in [0.0, 3.0].repeat(10) {
        let decisions = fight.run(&Situation { height, ..at(1.0) }, 0.7);
        assert!(decisions.iter().all(|it| it.weapon == Weapon::SWORD));
    }
}

#[test]
fn another_games_weapons_are_countered_under_the_built_in_rules() {
    let elements = r#"{"weapons": [
        {"id": "fire", "beats": ["air", "wood"], "range": [0, 5]},
        {"id": "air", "beats": ["water"], "range": [0, 5]},
        {"id": "wood", "beats": ["air"], "range": [0, 2]},
        {"id": "water", "beats": ["fire"], "range": [0, 5]}]}"#;
    for (habit, counter) in [(0, 3), (2, 0), (3, 1)] {
        let mut fight = Fight::under(elements, 3);
        fight.history.adopt(fight.book.rules()).unwrap();
        fight.show(Weapon(habit), 6);
        let decision = fight.tick(&at(1.0));
        assert_eq!(
            (decision.action, decision.weapon),
            (Action::Attack, Weapon(counter))
        );
    }
}

#[test]
fn an_explanation_accounts_for_every_rule_of_the_level() {
    let mut fight = Fight::new(2, 4);
    assert_eq!(fight.brain.explain().reason, "it has not decided yet");
    fight.run(
        &Situation {
            can_advance: false,
            ..at(1.0)
        },
        1.0,
    );
    let why = fight.brain.explain();
    assert_eq!(
        why.considered,
        [("stand_ground".into(), 3.0), ("back_off".into(), 1.0)]
    );
    let chance = if why.rule == "back_off" { 25 } else { 75 };
    assert_eq!(
        why.reason,
        format!("it was drawn from 2 rules, with a chance of {chance}%")
    );
    assert_eq!(why.rejected[0], ("strike".into(), "needs rested".into()));
    assert_eq!(why.rejected[1], ("close_in".into(), "needs too_far".into()));
    assert_eq!(
        why.considered.len() + why.rejected.len(),
        fight.book.weights(2).unwrap().len()
    );
}

#[test]
fn a_seed_decides_the_choices() {
    let choices = |seed| {
        Fight::new(3, seed).run(
            &Situation {
                player_attacking: true,
                ..at(3.0)
            },
            20.0,
        )
    };
    assert_eq!(choices(1), choices(1));
    assert_ne!(choices(1), choices(2));
}
