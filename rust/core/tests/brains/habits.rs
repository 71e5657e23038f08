use cripta_core::{Action, AttackHistory, Brain, Situation, Weapon};

use crate::support::{Dice, Fight, at};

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
        let (mut fight, mut dice) = (Fight::new(level, 3), Dice::new(3));
        let mut decisions = Vec::new();
        for _ in 0..200 {
            let seen = Situation {
                player_attacking: dice.unit() < 0.5,
                ..at(9.0 * dice.unit())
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
fn a_counter_that_cannot_reach_across_a_gap_gives_way_to_a_shot() {
    let mut fight = Fight::new(3, 1);
    fight.show(Weapon::BOW, 5);
    let across = Situation {
        can_advance: false,
        ..at(7.0)
    };
    let decisions = fight.run(&across, 1.2);
    assert_eq!(
        decisions.iter().find_map(|it| it.struck).unwrap().0,
        Weapon::BOW
    );
    assert_eq!(fight.brain.weapon(), Weapon::SWORD);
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
        let refusal = Brain::check(&at(1.0), &fight.history, &fight.book).unwrap_err();
        assert!(
            refusal
                .to_string()
                .ends_with("set the history's weapon_count to 4")
        );
        fight.history = AttackHistory::new(4).unwrap();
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
