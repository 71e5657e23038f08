//! Shares out the options for the runners' looks, so that players differ where possible.

use std::collections::BTreeMap;

use cripta_core::{Error, not_empty, within};

use super::rng::{Purpose, below, stream};
use super::seat_count;

const MAX_OPTIONS: i64 = 1_000_000;

/// Each seat's option for each trait, given how many options each has. No option is dealt twice until
/// all have been, and neither other traits nor later seats change it.
pub fn deal(
    seed: i64,
    seats: i64,
    choices: &BTreeMap<String, i64>,
) -> Result<Vec<BTreeMap<String, i64>>, Error> {
    let mut hands = vec![BTreeMap::new(); seat_count(seats)?];
    for (name, &options) in choices {
        not_empty("a trait", name)?;
        let options = within(
            &format!("the options of \"{name}\""),
            options,
            1,
            MAX_OPTIONS,
        )? as usize;
        let mut random = stream(
            seed,
            Purpose::Traits,
            crc32fast::hash(name.as_bytes()).into(),
        );
        let mut taken = Vec::new();
        for hand in &mut hands {
            if taken.len() == options {
                taken.clear();
            }
            let among_free = below(&mut random, options - taken.len());
            let skip = |option, &gone: &usize| option + usize::from(gone <= option);
            let option = taken.iter().fold(among_free, skip);
            taken.push(option);
            taken.sort_unstable();
            hand.insert(name.clone(), option as i64);
        }
    }
    Ok(hands)
}
