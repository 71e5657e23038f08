//! Checks gates and drops with the verdicts of navigation through the whole dungeon, which know
//! nothing of rooms.

use cripta_core::{Answer, DoorKind, DungeonSettings, MovementProfile};

use crate::support::{assert_explorable, feet, hero, navigation, settings, stock};

#[test]
fn each_kind_of_upgrade_opens_a_gate_that_holds_without_it() {
    let cases: [(MovementProfile, &[&str]); 6] = [
        (MovementProfile::default(), &["boots"]),
        (MovementProfile::default(), &["wings", "dash", "claws"]),
        (hero(), &["wings", "dash", "claws"]),
        (hero(), &["claws"]),
        (hero(), &["gloves", "boots"]),
        (hero(), &["shrink"]),
    ];
    for (seed, (movement, upgrades)) in (0..).zip(cases) {
        let settings = DungeonSettings {
            room_count: 13,
            ..settings(&[movement], &[], upgrades)
        };
        let dungeon = settings.generate(seed).unwrap();
        assert_explorable(&settings, &dungeon, &format!("{upgrades:?}"));
        for count in 0..upgrades.len() {
            let mut navigation = navigation(&dungeon, &settings.characters[0], count);
            let behind = dungeon
                .rooms
                .iter()
                .find(|it| it.region == count + 1)
                .unwrap();
            let (start, goal) = (
                feet(&navigation, dungeon.grid.start),
                feet(&navigation, behind.spot),
            );
            assert_eq!(
                navigation.check(start, goal, 0).answer,
                Answer::No,
                "{upgrades:?}, with {count}"
            );
        }
    }
}

/// Ledges in the rooms above and below are nearer than the top of a chimney.
#[test]
fn navigation_finds_the_way_through_a_gate_between_other_rooms() {
    let settings = stock(&[], &["wings", "dash", "claws"]);
    for seed in 0..3 {
        assert_explorable(
            &settings,
            &settings.generate(seed).unwrap(),
            &format!("seed {seed}"),
        );
    }
}

#[test]
fn upgrades_keep_their_order_unless_an_earlier_one_makes_a_later_one_useless() {
    let order = |upgrades| {
        let items = stock(&[], upgrades).generate(1).unwrap().items;
        items.into_iter().map(|it| it.id).collect::<Vec<_>>()
    };
    assert_eq!(order(&["boots", "wings"]), ["boots", "wings"]);
    assert_eq!(order(&["wings", "boots"]), ["wings", "boots"]);
    assert_eq!(order(&["claws", "gloves"]), ["gloves", "claws"]);
}

#[test]
fn a_drop_leads_down_and_not_up() {
    let (settings, mut drops) = (DungeonSettings::default(), 0);
    for seed in 0..4 {
        let dungeon = settings.generate(seed).unwrap();
        for drop in dungeon.doors.iter().filter(|it| it.kind == DoorKind::Drop) {
            let others = dungeon.doors.iter().filter(|it| *it != drop);
            let mut alone = dungeon.clone();
            alone.grid = dungeon.grid.closed(others.map(|it| it.rect));
            let mut navigation = navigation(&alone, &settings.characters[0], 0);
            let [above, below] = drop.spots.map(|it| feet(&navigation, it));
            assert!(navigation.can_reach(above, below, 0), "seed {seed}");
            assert_eq!(
                navigation.check(below, above, 0).answer,
                Answer::No,
                "seed {seed}"
            );
            drops += 1;
        }
    }
    assert!(drops >= 3);
}
