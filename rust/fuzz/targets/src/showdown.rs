//! Fuzzes Showdown's rules with every value that a decoded network message could give them.

use std::collections::BTreeMap;

use showdown_rules::{
    Arm, Arrow, Belts, Bounds, Fuse, Gearbox, HitClaim, Referee, Rockfall, RunnerTick, Shifts,
    Tournament, deal,
};

use crate::{Choices, Target};

/// It has no document: the choices are the calls and their arguments.
pub const TARGET: Target = Target {
    name: "showdown",
    documents: 0,
    run,
    samples: || vec![Vec::new(); 8],
};

fn run(_: &[&[u8]], choices: &mut Choices) -> bool {
    let (mut referee, mut fuse, mut gearbox) = Default::default();
    while let Some(call) = choices.call(8) {
        match call {
            0..=2 => use_referee(&mut referee, choices),
            3 => use_fuse(&mut fuse, choices),
            4 | 5 => use_gearbox(&mut gearbox, choices),
            6 => play_tournament(choices),
            _ => read_schedule(choices),
        }
    }
    true
}

fn use_referee(referee: &mut Referee, it: &mut Choices) {
    let (seat, hazard_id, time) = (it.integer(4), it.integer(2), it.number(4.0));
    let [x, y, width, height] = [(); 4].map(|()| it.number(60.0));
    let body = Bounds {
        x,
        y,
        width,
        height,
    };
    match it.below(6) {
        0 => drop(referee.start(it.integer(5))),
        1 => drop(referee.see_hazard(hazard_id, body, it.integer(120), time)),
        2 => drop(referee.see_body(seat, body, time)),
        3 => drop(referee.wound(seat, it.integer(120), time)),
        _ => drop(referee.claim_hit(
            HitClaim {
                seat,
                hazard_id,
                body,
                time,
            },
            it.number(5.0),
        )),
    }
    assert!(referee.health(seat).unwrap_or_default() >= 0);
}

fn use_fuse(fuse: &mut Fuse, it: &mut Choices) {
    if it.below(4) == 0 {
        drop(fuse.resume(it.number(3.0)));
    }
    drop(fuse.step(RunnerTick {
        delta: it.number(1.0),
        stick: it.number(2.0) - 1.0,
        is_braking: it.flag(),
        moved: it.number(80.0) - 40.0,
        carried: it.number(4.0),
    }));
    assert!((0.0..=fuse.rules.seconds).contains(&fuse.time_left()));
}

fn use_gearbox(gearbox: &mut Gearbox, it: &mut Choices) {
    let arrows = [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down];
    let (count, time) = (it.below(arrows.len()), it.number(6.0));
    match it.below(6) {
        0 => drop(gearbox.ask(it.integer(6), &arrows[..count], time, it.number(4.0))),
        1 => drop(gearbox.advance(time)),
        2 => drop(gearbox.resume(it.integer(6), it.integer(3))),
        _ => drop(gearbox.press(arrows[count], time)),
    }
}

fn play_tournament(it: &mut Choices) {
    let counts = (0..it.below(5)).map(|name| (name.to_string(), it.integer(4)));
    let counts: BTreeMap<_, _> = counts.collect();
    let (seats, seed) = (it.integer(5), it.integer(240));
    drop(deal(seed, seats, &counts));
    let Ok(mut tournament) = Tournament::new(&counts, seats, seed, it.integer(3)) else {
        return;
    };
    for _ in 0..it.below(12) {
        tournament.round_seed();
        let scores: Vec<_> = (0..seats)
            .map(|_| vec![it.number(2.0); it.below(3)])
            .collect();
        let finish: Vec<_> = match tournament.rank(&scores) {
            Ok(ranked) => ranked.into_iter().map(|seat| seat as i64).collect(),
            Err(_) => (0..it.below(6)).map(|_| it.integer(4)).collect(),
        };
        drop(tournament.record(&finish));
        assert_eq!(tournament.standings().len() as i64, seats);
    }
}

fn read_schedule(it: &mut Choices) {
    let (seed, time) = (it.integer(240), it.number(60.0));
    match it.below(4) {
        0 => drop(Arm::default().next_change(seed, time)),
        1 => drop(Belts::default().next_change(seed, it.integer(4), time)),
        2 => drop(Shifts::default().shift(seed, it.integer(20))),
        _ => {
            let rockfall = Rockfall {
                columns: it.integer(40),
                first_gap: it.integer(17),
                last_gap: it.integer(17),
                stand_seconds: it.number(60.0),
                ..Rockfall::default()
            };
            drop(rockfall.drops(seed, time));
        }
    }
}
