use cripta_core::{Action, Attack, AttackHistory, Brain, Situation, Source, Weapon};

fn history_of(weapons: impl IntoIterator<Item = Weapon>) -> AttackHistory {
    let mut history = AttackHistory::default();
    for weapon in weapons {
        history.record(Attack::with(weapon)).unwrap();
    }
    history
}

/// The decisions of a minute in which only the time changes.
fn actions(brain: &mut Brain, seen: Situation) -> Vec<Action> {
    let history = AttackHistory::default();
    let times = (0..600).map(|tick| f64::from(tick) / 10.0);
    times
        .map(|time| {
            brain
                .decide(&Situation { time, ..seen }, &history)
                .unwrap()
                .action
        })
        .collect()
}

#[test]
fn each_level_answers_a_habit_with_the_best_weapon_it_owns() {
    use Weapon::{Bow, Magic, Sword};
    for (level, answers) in [
        (1, [Sword; 3]),
        (2, [Sword, Sword, Bow]),
        (3, [Magic, Sword, Bow]),
    ] {
        for (habit, answer) in Weapon::ALL.into_iter().zip(answers) {
            let mut brain = Brain::new(level, 1).unwrap();
            brain
                .decide(&Situation::default(), &history_of([habit; 5]))
                .unwrap();
            assert_eq!(brain.weapon(), answer, "level {level} against {habit:?}");
            assert_eq!(brain.explain().habit, Some(habit));
        }
    }
}

#[test]
fn an_old_habit_fades_within_ten_attacks() {
    let history = history_of([Weapon::Sword; 500].into_iter().chain([Weapon::Bow; 10]));
    assert!(history.predict()[Weapon::Bow as usize] > 0.5);
    assert_eq!(history.save()["attacks"].as_array().unwrap().len(), 128);
}

#[test]
fn a_history_survives_saving() {
    let history = history_of([Weapon::Magic, Weapon::Bow, Weapon::Magic]);
    let mut loaded = history_of([Weapon::Sword]);
    loaded
        .restore(&Source::from_value(&history.save()))
        .unwrap();
    assert_eq!(loaded, history);
}

#[test]
fn a_brain_never_does_what_the_ground_or_a_wall_forbids() {
    for distance in [1.0, 6.0, 20.0] {
        let boxed_in = Situation {
            distance,
            player_attacking: true,
            line_of_sight: false,
            can_advance: false,
            can_retreat: false,
            ..Situation::default()
        };
        assert_eq!(
            actions(&mut Brain::new(3, 7).unwrap(), boxed_in),
            [Action::Wait; 600]
        );
    }
}

#[test]
fn higher_levels_have_more_moves() {
    let seen = Situation {
        distance: 1.0,
        player_attacking: true,
        ..Situation::default()
    };
    let moves = |level| {
        let taken = actions(&mut Brain::new(level, 3).unwrap(), seen);
        [Action::Attack, Action::Guard, Action::Dodge].map(|action| taken.contains(&action))
    };
    assert_eq!(
        [1, 2, 3].map(moves),
        [[true, false, false], [true, true, false], [true; 3]]
    );
}

#[test]
fn an_attack_is_committed_to_and_followed_by_a_rest() {
    let taken = actions(
        &mut Brain::new(1, 5).unwrap(),
        Situation {
            distance: 1.0,
            ..Situation::default()
        },
    );
    assert_eq!(taken[..5], [Action::Attack; 5]);
    assert_eq!(taken[5..20], [Action::Wait; 15]);
}

#[test]
fn a_rule_that_pays_gains_weight_up_to_a_limit() {
    let (mut brain, history) = (Brain::new(1, 1).unwrap(), AttackHistory::default());
    let weights: Vec<f64> = (0..30)
        .map(|round| {
            let seen = Situation {
                distance: 1.0,
                time: f64::from(round) * 10.0,
                ..Situation::default()
            };
            brain.decide(&seen, &history).unwrap();
            brain.report(10.0, 0.0).unwrap();
            brain.explain().considered[0].1
        })
        .collect();
    assert_eq!([weights[0], weights[1], weights[29]], [8.0, 8.8, 16.0]);
}
