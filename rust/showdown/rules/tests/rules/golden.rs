//! Compares seeded results with recorded values, because all computers in an online game must get
//! exactly the same results. If a value here changes, the new version cannot play online with the
//! old.

use std::fmt::Debug;

use showdown_rules::{Arm, Belts, Rockfall, Shifts, Tournament, deal};

use crate::tournament::named;

fn checksum<T: Debug>(of: impl Fn(i64) -> T) -> u32 {
    let results = [0, 1, -7, 123_456_789, i64::MAX].map(of);
    crc32fast::hash(format!("{results:?}").as_bytes())
}

#[test]
fn seeds_give_what_they_always_gave() {
    let tournament = |seed| {
        let it = Tournament::new(&named(&[1; 7]), 4, seed, 3).unwrap();
        (
            it.order().collect::<String>(),
            it.round_seed(),
            it.rank(&vec![vec![]; 4]).unwrap(),
        )
    };
    let checksums = [
        checksum(tournament),
        checksum(|seed| deal(seed, 4, &named(&[3, 8, 99])).unwrap()),
        checksum(|seed| Belts::default().travel(seed, 2, 600.0).unwrap()),
        checksum(|seed| Arm::default().angle(seed, 600.0).unwrap()),
        checksum(|seed| [0, 7, 200].map(|index| Shifts::default().shift(seed, index).unwrap())),
        checksum(|seed| Rockfall::default().drops(seed, 120.0).unwrap()),
    ];
    assert_eq!(
        checksums,
        [
            2279644924, 3390814477, 3344680488, 1746554079, 1910673333, 4015283014
        ]
    );
}
