//! Fuzzes the first line and the outer JSON of a save file, and the recovery from a backup.

use std::fs;

use cripta_core::{SaveFile, SaveState};
use serde_json::{Value, json};

use crate::seeds::file;
use crate::{Choices, Target};

/// The documents are a save and its backup.
pub const TARGET: Target = Target {
    name: "saves",
    documents: 2,
    run,
    samples: || {
        let saves = [
            "tests/save/fixtures/format_1.save",
            "tests/game/fixtures/3/profile.save",
            "tests/game/fixtures/3/run.save",
            "tests/save/fixtures/catalogo_1.json",
        ];
        saves.map(|save| vec![file(save), file(saves[1])]).into()
    },
};

fn run(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, &bytes) in ["a.save", "a.save.bak1"].into_iter().zip(documents) {
        let repaired = with_right_checksum(bytes).filter(|_| choices.below(8) > 0);
        let bytes = repaired.as_deref().unwrap_or(bytes);
        fs::write(folder.path().join(name), bytes).expect("a temporary file");
    }
    let file = SaveFile {
        version: choices.integer(3).max(0).saturating_add(3),
        ..SaveFile::new(folder.path().join("a.save"))
    };
    let inspect = || {
        file.inspect(|save| serde_json::from_str::<Value>(&save.json).map_err(|it| it.to_string()))
    };
    let found = inspect();
    // Writing waits for the disk, so it is done seldom.
    if choices.below(16) == 0 && file.write(json!({"n": 1})).is_ok() {
        assert_ne!(found.state, SaveState::Newer);
        assert_eq!(inspect().data, Some(json!({"n": 1})));
    }
    found.state == SaveState::Good
}

/// The fuzzer would never guess a checksum, and so would never reach the code after it.
fn with_right_checksum(bytes: &[u8]) -> Option<Vec<u8>> {
    let (header, body) = str::from_utf8(bytes).ok()?.split_once('\n')?;
    let (format, _) = header.strip_prefix("CRIPTA-SAVE ")?.split_once(' ')?;
    let sum = crc32fast::hash(format!("{format}\n{}", body.trim_ascii()).as_bytes());
    Some(format!("CRIPTA-SAVE {format} {sum:08x}\n{body}").into())
}
