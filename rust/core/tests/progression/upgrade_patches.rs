//! Random purchases, patches and loads of the upgrade catalogue.

use std::sync::Arc;

use cripta_core::{Catalogue, Meta, Source};
use serde_json::{Value, json};

use crate::support::TestRandom;

const UPGRADES: usize = 6;

#[derive(Clone, Default)]
struct Upgrade {
    renames: usize,
    is_removed: bool,
    costs: Vec<i64>,
    /// Earlier upgrades, by position, with the rank needed.
    all: Vec<(usize, usize)>,
    any: Vec<(usize, usize)>,
}

/// The rules written out naively. `paid` has the price of each rank held, by upgrade.
#[derive(Clone)]
struct Shop {
    upgrades: Vec<Upgrade>,
    paid: Vec<Vec<i64>>,
    fragments: i64,
}

impl Shop {
    fn id(&self, index: usize) -> String {
        format!("u{index}v{}", self.upgrades[index].renames)
    }

    fn catalogue(&self) -> Option<Arc<Catalogue>> {
        let needs = |list: &[(usize, usize)]| -> Value {
            let need =
                |&(other, rank): &(usize, usize)| json!({"nodo": self.id(other), "rango": rank});
            list.iter().map(need).collect()
        };
        let listed = self
            .upgrades
            .iter()
            .enumerate()
            .filter(|it| !it.1.is_removed);
        let entries = listed.map(|(index, it)| {
            json!({
                "id": self.id(index),
                "antes": Vec::from_iter((0..it.renames).map(|old| format!("u{index}v{old}"))),
                "rangos": it.costs.len(),
                "coste": it.costs,
                "requiere": needs(&it.all),
                "requiere_alguno": needs(&it.any),
            })
        });
        let file = Source::from_value(&json!({"mejoras": Vec::from_iter(entries)}));
        Catalogue::read(&file).ok().map(Arc::new)
    }

    /// Removes, restores, renames, reprices or rewires an upgrade, if the file stays valid.
    fn patch(&mut self, random: &mut TestRandom) {
        let (mut patched, index) = (self.clone(), random.below(UPGRADES));
        let upgrade = &mut patched.upgrades[index];
        let needs = |random: &mut TestRandom, most: usize| -> Vec<_> {
            let count = random.below(most + 1).min(index);
            (0..count)
                .map(|_| (random.below(index), 1 + random.below(2)))
                .collect()
        };
        match random.below(5) {
            0 => upgrade.is_removed ^= true,
            1 => upgrade.renames += 1,
            2 => (upgrade.all, upgrade.any) = (needs(random, 1), needs(random, 2)),
            _ => {
                upgrade.costs = (0..=random.below(4))
                    .map(|_| random.below(20) as i64)
                    .collect()
            }
        }
        if patched.catalogue().is_some() {
            *self = patched;
        }
    }

    fn is_open(&self, index: usize) -> bool {
        let Upgrade {
            all,
            any,
            is_removed,
            ..
        } = &self.upgrades[index];
        let has = |&(other, rank): &(usize, usize)| self.paid[other].len() >= rank;
        !is_removed && all.iter().all(has) && (any.is_empty() || any.iter().any(has))
    }

    fn buy(&mut self, index: usize) -> bool {
        let cost = self.upgrades[index].costs.get(self.paid[index].len());
        let cost = cost.filter(|&&cost| cost <= self.fragments && self.is_open(index));
        self.paid[index].extend(cost);
        self.fragments -= cost.unwrap_or(&0);
        cost.is_some()
    }

    /// Refunds what the catalogue no longer allows, and returns the fragments.
    fn settle(&mut self) -> i64 {
        let before: i64 = self.paid.iter().flatten().sum();
        for index in 0..UPGRADES {
            let kept = self.paid[index].iter().zip(&self.upgrades[index].costs);
            let kept = kept.filter(|_| self.is_open(index));
            self.paid[index] = kept.map(|(&paid, &cost)| paid.min(cost)).collect();
        }
        let refund = before - self.paid.iter().flatten().sum::<i64>();
        self.fragments += refund;
        refund
    }
}

/// Loads the catalogue and the save in either order, on a new object or the same one, twice.
fn load(meta: &mut Meta, shop: &Shop, save: &Value, random: &mut TestRandom) {
    if random.one_in(2) {
        *meta = Meta::default();
    } else {
        meta.set_catalogue(shop.catalogue().unwrap());
    }
    for is_save in random.shuffled([true, true, false, false]) {
        if is_save {
            meta.restore(&Source::from_value(save)).unwrap();
        } else {
            meta.set_catalogue(shop.catalogue().unwrap());
        }
    }
}

#[test]
fn no_patch_loses_a_fragment_or_pays_one_twice() {
    let mut refunds = 0;
    for seed in 0..100 {
        let mut random = TestRandom::new(seed);
        let upgrade = Upgrade {
            costs: vec![10; 3],
            ..Upgrade::default()
        };
        let mut shop = Shop {
            upgrades: vec![upgrade; UPGRADES],
            paid: vec![Vec::new(); UPGRADES],
            fragments: 120,
        };
        let mut meta = Meta::default();
        meta.gain_fragments(shop.fragments);
        meta.set_catalogue(shop.catalogue().unwrap());
        let mut saves = vec![(meta.save(), shop.clone())];
        for _ in 0..80 {
            match random.below(10) {
                0 | 1 => {
                    shop.patch(&mut random);
                    let announced = meta.set_catalogue(shop.catalogue().unwrap());
                    let total: i64 = announced.iter().map(|it| it.fragments).sum();
                    assert_eq!(total, shop.settle(), "seed {seed}");
                    refunds += announced.len();
                }
                2 => saves.push((meta.save(), shop.clone())),
                3 => {
                    let (save, then) = saves[random.below(saves.len())].clone();
                    (shop.paid, shop.fragments) = (then.paid, then.fragments);
                    shop.settle();
                    load(&mut meta, &shop, &save, &mut random);
                }
                _ => {
                    let index = random.below(UPGRADES);
                    let is_bought = matches!(meta.buy(&shop.id(index)), Ok(Ok(_)));
                    assert_eq!(is_bought, shop.buy(index), "seed {seed}");
                }
            }
            let held = shop.paid.iter().enumerate().filter(|it| !it.1.is_empty());
            let expected: Vec<_> = held
                .map(|(it, paid)| (shop.id(it), paid.len() as u32))
                .collect();
            let ranks: Vec<_> = meta.ranks().map(|(id, rank)| (id.into(), rank)).collect();
            assert_eq!(
                (meta.fragments(), ranks),
                (shop.fragments, expected),
                "seed {seed}"
            );
        }
    }
    assert!(refunds > 200, "only {refunds} refunds");
}
