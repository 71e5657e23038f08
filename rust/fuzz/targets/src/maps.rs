//! Fuzzes the file of a hand-made map, and the check of its text rooms.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use cripta_core::{Explorer, MapFile, MovementProfile};

use crate::{Choices, Target, source};

/// The check of a longer file takes too long.
const LONGEST_CHECKED: usize = 1000;
const SAMPLE: &str = r##########"{
  "upgrades": {"wings": {"air_jumps": 1}},
  "rooms": [{
    "id": "cave",
    "rows": ["#########", "#kS.w.###", "#####.###", "#####.DE#", "#########"],
    "items": [{"id": "key", "at": "k"}, {"id": "wings", "at": "w"}],
    "locks": [{"at": "D", "keys": ["key"]}]
  }]
}"##########;

/// The document is a map. Each of its upgrades gives an air jump.
pub const TARGET: Target = Target {
    name: "maps",
    documents: 1,
    run,
    samples: || vec![vec![SAMPLE.into()]],
};

fn run(documents: &[&[u8]], _: &mut Choices) -> bool {
    let Ok(file) = MapFile::read(&source(documents[0])) else {
        return false;
    };
    let upgrade = |it: &MovementProfile, _| {
        Ok(MovementProfile {
            air_jumps: 1,
            ..*it
        })
    };
    if let Ok(explorer) = Explorer::new(MovementProfile::default(), file.upgrades.len(), upgrade)
        && let Ok(map) = file.build(BTreeMap::new(), vec![explorer])
        && documents[0].len() <= LONGEST_CHECKED
    {
        drop(map.check(&AtomicBool::new(false)));
    }
    true
}
