//! What holds for any data and any sequence of calls.

use std::collections::BTreeSet;
use std::sync::Arc;

use cripta_core::{Sheet, SheetData, SheetEvent, Source};
use serde_json::{Value, json};

use super::random_data::{IDS, random_data};
use super::{World, data, loaded, value};
use crate::support::TestRandom;

const SEEDS: u64 = 100;
const CALLS: usize = 80;

#[derive(Clone)]
enum Call {
    Advance(u32),
    Patch(Arc<SheetData>),
    /// The kind of call, who makes it, on whom, and with which id.
    Other(usize, u64, u64, &'static str),
}

fn scenario(seed: u64) -> (World, Vec<Call>, TestRandom) {
    let mut random = TestRandom::new(seed);
    let mut world = World::new(random_data(&mut random));
    world.0.iter_mut().for_each(|it| it.nearby = vec![0, 1, 2]);
    let mut call = || match random.below(40) {
        0 => Call::Patch(data(&random_data(&mut random))),
        1..10 => Call::Advance(random.below(2500) as u32),
        _ => Call::Other(
            random.below(14),
            random.below(2) as u64,
            random.below(3) as u64,
            IDS[random.below(4)],
        ),
    };
    let calls = (0..CALLS).map(|_| call()).collect();
    (world, calls, random)
}

/// Many of these are refused, which is a part of the test.
fn play(world: &mut World, call: &Call) {
    match *call {
        Call::Advance(milliseconds) => world.advance(f64::from(milliseconds) / 1000.0),
        Call::Patch(ref data) => world
            .0
            .iter_mut()
            .for_each(|it| _ = it.set_data(data.clone()).unwrap()),
        Call::Other(kind, who, other, id) => {
            let sheet = &mut world.0[who as usize];
            match kind {
                0 | 1 => _ = sheet.equip(&format!("item_{id}")),
                2 => _ = sheet.unequip(if other == 0 { "finger" } else { "item_a" }),
                3 | 4 => _ = sheet.buy(&format!("node_{id}")),
                5 if other == 0 => _ = sheet.respec(),
                5 => _ = sheet.refund(&format!("node_{id}")),
                6 => _ = sheet.dispel(&format!("status_{id}"), 1),
                7 => _ = world.combat().add_xp(who, 45),
                8 | 9 => {
                    _ = world
                        .combat()
                        .apply(other, &format!("status_{id}"), Some(who), (1, None))
                }
                10 => _ = world.combat().deal_damage(Some(who), other, 37.0, &[]),
                _ => {
                    _ = world
                        .combat()
                        .use_ability(who, &format!("ability_{id}"), &[other])
                }
            }
        }
    }
}

/// All that a script can see of each character.
fn view(world: &World) -> Value {
    let each = world.0.iter().map(|it| {
        let stats = ["x", "y", "z", "top"].map(|key| value(it, key));
        let pools = ["health", "mana"].map(|key| [it.amount(key).unwrap(), it.maximum(key).unwrap()]);
        json!({"save": it.save(), "stats": stats, "pools": pools, "tags": BTreeSet::from_iter(it.all_tags())})
    });
    each.collect()
}

/// A load starts a pool's regeneration from its saved amount, which may move the last digit.
fn first_difference(a: &Value, b: &Value) -> Option<String> {
    let inside =
        |key: &dyn std::fmt::Display, a, b| first_difference(a, b).map(|it| format!("{key}.{it}"));
    match (a, b) {
        (Value::Number(x), Value::Number(y)) if (x.as_f64()? - y.as_f64()?).abs() < 1e-9 => None,
        (Value::Array(x), Value::Array(y)) if x.len() == y.len() => {
            (0..x.len()).find_map(|it| inside(&it, &x[it], &y[it]))
        }
        (Value::Object(x), Value::Object(y)) if x.len() == y.len() => {
            x.keys().find_map(|it| inside(it, &a[it], &b[it]))
        }
        _ => (a != b).then(|| format!(" {a} against {b}")),
    }
}

/// Plays each scenario in two worlds, the second through `other_way`.
fn compare(is_exact: bool, other_way: impl Fn(&mut World, &Call, &mut TestRandom)) {
    for seed in 0..SEEDS {
        let (mut plain, calls, mut random) = scenario(seed);
        let mut other = plain.clone();
        for (index, call) in calls.iter().enumerate() {
            play(&mut plain, call);
            other_way(&mut other, call, &mut random);
            let (expected, found) = (view(&plain), view(&other));
            assert_eq!(
                first_difference(&expected, &found),
                None,
                "seed {seed}, call {index}"
            );
            assert!(!is_exact || expected == found, "seed {seed}, call {index}");
        }
    }
}

fn reload(world: &mut World, data: &Arc<SheetData>, is_data_first: bool) {
    for sheet in &mut world.0 {
        let mut new = Sheet::default();
        if is_data_first {
            new = loaded(data.clone(), &sheet.save()).0;
        } else {
            new.restore(&Source::from_value(&sheet.save())).unwrap();
            assert_eq!(new.save(), sheet.save());
            new.set_data(data.clone()).unwrap();
        }
        (new.name, new.nearby) = (sheet.name.clone(), sheet.nearby.clone());
        *sheet = new;
    }
}

#[test]
fn a_save_in_the_middle_changes_nothing() {
    compare(false, |world, call, random| {
        play(world, call);
        if random.one_in(4) {
            reload(world, &world.0[0].data().clone(), random.one_in(2));
        }
    });
}

#[test]
fn a_patch_during_play_equals_a_load_with_the_new_data() {
    compare(false, |world, call, random| match call {
        Call::Patch(data) => reload(world, data, random.one_in(2)),
        _ => play(world, call),
    });
}

#[test]
fn the_size_of_the_steps_changes_nothing() {
    compare(true, |world, call, random| match *call {
        Call::Advance(milliseconds) => {
            let count = 1 + random.below(40) as u32;
            (0..count)
                .for_each(|_| world.advance(f64::from(milliseconds) / 1000.0 / f64::from(count)));
        }
        _ => play(world, call),
    });
}

#[test]
fn removing_everything_leaves_no_residue() {
    let mut kinds = BTreeSet::new();
    for seed in 0..SEEDS {
        let (mut world, calls, mut random) = scenario(seed);
        for call in &calls {
            play(&mut world, call);
            for event in world.0.iter_mut().flat_map(Sheet::take_events) {
                assert!(
                    !matches!(&event, SheetEvent::Mistake(_)),
                    "seed {seed}: {event:?}"
                );
                kinds.insert(String::from_iter(
                    format!("{event:?}")
                        .chars()
                        .take_while(|it| it.is_alphabetic()),
                ));
            }
            if random.one_in(20) {
                let data = world.0[0].data().clone();
                reload(&mut world, &data, true);
            }
        }
        for sheet in &mut world.0 {
            for item in Vec::from_iter(sheet.gear(None).unwrap().into_iter().map(String::from)) {
                sheet.unequip(&item).unwrap();
            }
            for tag in ["good", "bad"] {
                sheet.dispel(tag, u32::MAX).unwrap();
            }
            sheet.respec();
            sheet.interrupt();
            sheet.refill();
            let mut new = Sheet::new(sheet.data().clone());
            new.progression.gain_xp(sheet.progression.xp());
            new.progression.apply_level_effects(&mut new.stats);
            for key in new.stats.keys() {
                let [found, expected] = [&*sheet, &new]
                    .map(|it| (value(it, key), it.stats.stat(key).unwrap().breakdown()));
                assert_eq!(found, expected, "seed {seed}: {key}");
            }
            assert_eq!(
                sheet.progression.points(),
                new.progression.points(),
                "seed {seed}"
            );
            assert_eq!(
                (
                    sheet.progression.unlock_ids().count(),
                    sheet.all_tags().count()
                ),
                (0, 0),
                "seed {seed}"
            );
            assert_eq!(
                sheet.amount("health"),
                Ok(value(&new, "top")),
                "seed {seed}"
            );
        }
    }
    // The scenarios must really do things, or the properties say little.
    for kind in [
        "AbilityUsed",
        "CastInterrupted",
        "Damaged",
        "Died",
        "Dodged",
        "Recharged",
        "Unequipped",
    ] {
        assert!(kinds.contains(kind), "{kind} never happened");
    }
}
