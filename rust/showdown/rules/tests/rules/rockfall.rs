//! Tests where and when stones fall.

use showdown_rules::{Rock, Rockfall};

fn variants() -> [Rockfall; 4] {
    let stock = Rockfall::default();
    [
        stock,
        Rockfall {
            columns: 13,
            last_gap: 4,
            ..stock
        },
        Rockfall {
            first_gap: 7,
            last_interval: 0.1,
            stand_seconds: 9.0,
            ..stock
        },
        Rockfall {
            columns: 2,
            first_warning: 10.0,
            ramp_seconds: 2.0,
            ..stock
        },
    ]
}

#[test]
fn a_longer_list_starts_with_the_shorter() {
    for rockfall in variants() {
        let all = rockfall.drops(3, 90.0).unwrap();
        assert!(all.is_sorted_by_key(|it| it.warned) && all.is_sorted_by_key(|it| it.lands));
        assert!(all.iter().enumerate().all(|(index, it)| it.index == index));
        for until in [-5.0, 0.0, 1.0, 17.3, 60.0] {
            let count = all.partition_point(|it| it.warned <= until);
            assert_eq!(rockfall.drops(3, until).unwrap(), all[..count]);
        }
    }
}

#[test]
fn pieces_never_overlap_or_leave_a_narrow_gap() {
    for (rockfall, seed) in variants()
        .into_iter()
        .flat_map(|it| (0..30).map(move |seed| (it, seed)))
    {
        let rocks = rockfall.drops(seed, 70.0).unwrap();
        for time in rocks
            .iter()
            .flat_map(|it| [it.warned, it.lands, it.crumbles])
        {
            for since in [|it: &Rock| it.warned, |it: &Rock| it.lands] {
                let there = rocks
                    .iter()
                    .filter(|it| (since(it)..it.crumbles).contains(&time));
                let mut edges = vec![(0, 0), (rockfall.columns, rockfall.columns)];
                edges.extend(there.map(|it| (it.column, it.column + it.width)));
                edges.sort_unstable();
                let least = rockfall.least_gap(time).unwrap();
                let is_fair = |gap| gap == 0 || gap >= least || edges.len() == 2;
                assert!(
                    edges.windows(2).all(|it| is_fair(it[1].0 - it[0].1)),
                    "seed {seed} at {time}: {edges:?}"
                );
            }
        }
    }
}

#[test]
fn no_column_is_a_shelter() {
    // Until the gap is 2, the columns just off a wall are open only beside a piece at that wall.
    for (until, least_share) in [(20.0, 0.6), (45.0, 0.6), (120.0, 0.9)] {
        let mut hits = [0.0; 28];
        for seed in 0..300 {
            for rock in Rockfall::default().drops(seed, until).unwrap() {
                (rock.column..rock.column + rock.width).for_each(|it| hits[it as usize] += 1.0);
            }
        }
        let mean = hits.iter().sum::<f64>() / 28.0;
        let fair = least_share * mean..1.25 * mean;
        assert!(hits.iter().all(|it| fair.contains(it)), "{until}: {hits:?}");
    }
}

#[test]
fn it_gets_harder() {
    let rockfall = Rockfall::default();
    assert_eq!(
        [0.0, 30.0, 45.0].map(|it| rockfall.least_gap(it).unwrap()),
        [4, 3, 2]
    );
    for seed in 0..30 {
        let rocks = rockfall.drops(seed, 60.0).unwrap();
        let count = |from, to| {
            rocks
                .iter()
                .filter(|it| (from..to).contains(&it.warned))
                .count()
        };
        assert!(2 * count(45.0, 60.0) > 3 * count(0.0, 15.0));
        let warnings = [rocks[0], rocks[rocks.len() - 1]].map(|it| it.lands - it.warned);
        assert!(warnings[0] > 1.28 && (warnings[1] - 0.7).abs() < 1e-9);
        assert!(rocks.iter().all(|it| it.crumbles - it.lands > 1.0));
        assert!(
            [2, 5]
                .iter()
                .all(|&height| rocks.iter().any(|it| it.height == height))
        );
    }
}
