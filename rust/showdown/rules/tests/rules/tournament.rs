//! Tests the order of play and the scoring of a tournament.

use std::collections::{BTreeMap, BTreeSet};

use showdown_rules::{Tournament, TournamentEvent, deal};

pub fn named(counts: &[i64]) -> BTreeMap<String, i64> {
    ('a'..)
        .map(String::from)
        .zip(counts.iter().copied())
        .collect()
}

fn played(heats: &[i64], finishes: &[&[i64]]) -> Tournament {
    let mut tournament = Tournament::new(&named(heats), finishes[0].len() as i64, 1, 0).unwrap();
    for finish in finishes {
        tournament.record(finish).unwrap();
    }
    tournament
}

#[test]
fn each_minigame_comes_once_and_never_twice_running() {
    for count in 1..=7 {
        let games = named(&vec![1; count]);
        for seed in -20..20 {
            let mut last = String::new();
            for rematch in (0..30).chain(65_534..=65_535) {
                let tournament = Tournament::new(&games, 4, seed, rematch).unwrap();
                let mut order: Vec<_> = tournament.order().collect();
                assert!(order[0] != last || count == 1 || rematch == 65_534);
                last = order[count - 1].into();
                order.sort_unstable();
                assert!(games.keys().eq(order));
            }
        }
    }
}

#[test]
fn neighbouring_seeds_open_with_every_minigame_about_as_often() {
    for rematch in 0..2 {
        let mut openings = BTreeMap::<String, i32>::new();
        for seed in 0..7000 {
            let tournament = Tournament::new(&named(&[1; 7]), 4, seed, rematch).unwrap();
            *openings
                .entry(tournament.current().unwrap().0.into())
                .or_default() += 1;
        }
        assert!(
            openings.values().all(|count| (880..1120).contains(count)),
            "{openings:?}"
        );
    }
}

#[test]
fn no_two_rounds_share_a_seed() {
    let mut seeds = BTreeSet::new();
    for rematch in (0..500).chain([65_535]) {
        let mut tournament = Tournament::new(&named(&[3, 1, 99]), 1, 9, rematch).unwrap();
        while tournament.current().is_some() {
            assert!(tournament.round_seed() < 1 << 31 && seeds.insert(tournament.round_seed()));
            tournament.record(&[0]).unwrap();
        }
    }
}

#[test]
fn equal_sums_of_heats_go_to_the_last_heat() {
    let mut tournament = played(&[2], &[&[0, 1, 2, 3]]);
    assert_eq!(tournament.points(), [0; 4]);
    let events = tournament.record(&[1, 0, 3, 2]).unwrap();
    let (minigame, finish) = (String::from("a"), vec![1, 0, 3, 2]);
    assert_eq!(
        events,
        [
            TournamentEvent::HeatScored {
                minigame: minigame.clone(),
                heat: 1,
                finish: finish.clone(),
                heat_points: vec![7, 7, 3, 3]
            },
            TournamentEvent::GameScored {
                minigame,
                finish: finish.clone(),
                gained: vec![6, 10, 1, 3]
            },
            TournamentEvent::Finished(finish),
        ]
    );
    assert!(tournament.record(&[0, 1, 2, 3]).is_err());
}

#[test]
fn the_sum_of_heats_outweighs_the_last() {
    assert_eq!(played(&[3], &[&[0, 1], &[0, 1], &[1, 0]]).points(), [10, 6]);
}

#[test]
fn equal_points_go_to_more_firsts_and_then_to_the_latest_minigame() {
    let firsts = played(&[1; 3], &[&[0, 1, 2, 3], &[2, 3, 1, 0], &[2, 1, 3, 0]]);
    assert_eq!(
        (firsts.points(), firsts.standings()),
        (&[12, 15, 23, 10][..], vec![2, 1, 0, 3])
    );
    let firsts = played(&[1; 3], &[&[0, 1, 2, 3], &[2, 3, 1, 0], &[2, 3, 1, 0]]);
    assert_eq!(
        (firsts.points(), firsts.standings()),
        (&[12, 12, 23, 13][..], vec![2, 3, 0, 1])
    );
    assert_eq!(played(&[1; 2], &[&[0, 1], &[1, 0]]).standings(), [1, 0]);
}

#[test]
fn a_tie_in_a_round_goes_to_whoever_is_behind() {
    let tied = vec![vec![1.0]; 3];
    assert_eq!(
        played(&[1; 2], &[&[1, 2, 0]]).rank(&tied),
        Ok(vec![0, 2, 1])
    );
    let in_heats = played(&[2; 2], &[&[1, 2, 0], &[1, 2, 0], &[0, 1, 2]]);
    assert_eq!(in_heats.rank(&tied), Ok(vec![2, 1, 0]));
    let scores = [vec![1.0, 0.0], vec![0.5, f64::INFINITY], vec![1.0]];
    assert_eq!(in_heats.rank(&scores), Ok(vec![0, 2, 1]));
}

#[test]
fn the_lot_favours_no_seat() {
    let mut wins = [0; 4];
    for seed in 0..4000 {
        let tournament = Tournament::new(&named(&[1]), 4, seed, 0).unwrap();
        wins[tournament.rank(&vec![vec![]; 4]).unwrap()[0]] += 1;
    }
    assert!(
        wins.iter().all(|count| (900..1100).contains(count)),
        "{wins:?}"
    );
}

#[test]
fn options_are_dealt_evenly_whatever_else_is_dealt() {
    let choices = named(&[1, 2, 3, 4, 5, 99]);
    for seed in 0..200 {
        let hands = deal(seed, 4, &choices).unwrap();
        assert_eq!(deal(seed, 2, &choices).unwrap(), hands[..2]);
        for (name, &options) in &choices {
            let alone = deal(seed, 4, &BTreeMap::from([(name.clone(), options)])).unwrap();
            assert!(alone.iter().zip(&hands).all(|(a, b)| a[name] == b[name]));
            let mut uses = vec![0; options as usize];
            hands.iter().for_each(|hand| uses[hand[name] as usize] += 1);
            assert!(uses.iter().max().unwrap() - uses.iter().min().unwrap() <= 1);
        }
    }
}
