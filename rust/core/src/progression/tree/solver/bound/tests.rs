//! A plane that dips below the goal would make the solver call a wrong answer exact.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::super::score::{Names, Score};
use super::{Bound, Limit, Range};
use crate::{Effect, Formula, Mode, Progression, Stats};

fn below(random: &mut Pcg32, limit: usize) -> usize {
    random.next_u32() as usize % limit
}

fn formula(random: &mut Pcg32, depth: usize) -> String {
    const LEAVES: [&str; 8] = ["a", "b", "c", "a", "b", "unlocked(u)", "2", "-1.5"];
    let shapes = "(x + x);(x - x);(x * x);(x * x);(x / (1 + abs(x)));(x % 3);(x < x);(x >= x);(x == x);\
        (x and x);(x or x);(not x);if(x > x, x, x);min(x, x);max(x, x);clamp(x, x, x);floor(x);ceil(x);\
        round(x);pow(x, 2);pow(1.1, x);sqrt(abs(x));log(1 + abs(x))";
    let shapes: Vec<&str> = shapes.split(';').collect();
    if depth == 0 {
        return LEAVES[below(random, LEAVES.len())].into();
    }
    let shape = shapes[below(random, shapes.len())].replace("max", "MAX");
    let mut parts = shape.split('x');
    let first = parts.next().unwrap().to_string();
    let filled = parts.fold(first, |text, part| {
        let depth = depth - 1 - below(random, depth) / 2;
        text + &formula(random, depth) + part
    });
    filled.replace("MAX", "max")
}

#[test]
fn some_part_of_every_split_stays_above_the_goal() {
    let (mut stats, progression) = (Stats::empty(), Progression::default());
    for (key, base) in [("a", 10.0), ("b", 0.0), ("c", 2.0)] {
        stats.define(key, base).unwrap();
    }
    stats.stat_mut("c").unwrap().set_limits(-5.0, 4.0).unwrap();
    let names = Names {
        stats: &stats,
        progression: &progression,
        unlocks: vec!["u"],
    };
    let (mut bounded, mut splits) = (0, 0);
    for seed in 0..1500 {
        let random = &mut Pcg32::new(seed, 1);
        let (text, mut score) = (formula(random, 3), Score::default());
        let Ok(goal) = score.add(&Formula::new(&text), &names) else {
            continue;
        };
        let nodes: Vec<_> = (0..7)
            .map(|node| {
                let (mode, values) = [
                    (Mode::Flat, [1.0, 2.5, -2.0]),
                    (Mode::Percent, [0.1, 0.5, -0.6]),
                    (Mode::Multiplier, [1.5, 0.5, 0.0]),
                ][below(random, 4) % 3];
                let effect = Effect::new(
                    ["a", "b", "c"][below(random, 3)],
                    mode,
                    values[below(random, 3)],
                );
                score.amounts_of(&[effect], (node == 0).then_some("u").into_iter())
            })
            .collect();
        let mut whole = vec![Range::new(0.0, 0.0); score.total_count];
        for &(total, amount) in nodes.iter().flatten() {
            whole[total].low += 3.0 * amount.min(0.0);
            whole[total].high += 3.0 * amount.max(0.0);
        }
        let Some(bound) = Bound::new(&score, &goal, whole.clone()) else {
            continue;
        };
        bounded += 1;
        let mut build = || {
            let mut totals = vec![0.0; whole.len()];
            for amounts in &nodes {
                let rank = below(random, 4) as f64;
                amounts.iter().for_each(|it| totals[it.0] += rank * it.1);
            }
            totals
        };
        let mut parts: Vec<Vec<Limit>> = vec![Vec::new()];
        for _ in 0..5 {
            let planes = parts.iter().filter_map(|limits| {
                let ranges = bound.ranges(&whole, limits)?;
                Some((
                    bound.plane_at(&build(), &ranges, limits),
                    bound.highest(&ranges),
                    limits,
                ))
            });
            let planes: Vec<_> = planes.collect();
            for _ in 0..10 {
                let totals = build();
                let value = goal.result(&score.values(&totals), &totals).expect(&text);
                let heights = planes.iter().map(|it| it.0.height(&totals).min(it.1));
                let most = bound.value_of(heights.fold(f64::NEG_INFINITY, f64::max));
                assert!(
                    most >= value - 1e-9 * (1.0 + value.abs()),
                    "{seed}: {text}: {most} < {value}"
                );
            }
            splits += planes.iter().filter(|it| it.0.split.is_some()).count();
            let smaller = planes
                .iter()
                .flat_map(|(plane, _, limits)| match plane.split {
                    Some(split) => split
                        .halves
                        .map(|it| [&limits[..], &[it]].concat())
                        .to_vec(),
                    None => vec![limits.to_vec()],
                });
            parts = smaller.collect();
        }
    }
    assert!(
        bounded > 1000 && splits > 3000,
        "{bounded} goals, {splits} splits"
    );
}
