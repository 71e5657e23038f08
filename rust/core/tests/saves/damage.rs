use std::fs;

use cripta_core::SaveState::{Damaged, Good, Missing, Newer, Recovered};
use cripta_core::{Save, SaveError, SaveFile};

use crate::support::{content, data, names, outcome, saved};

#[test]
fn every_truncation_is_noticed() {
    let (_folder, file) = saved(2);
    let whole = fs::read(&file.path).unwrap();
    // The last byte is a line end, which holds no data.
    for length in 0..whole.len() - 1 {
        fs::write(&file.path, &whole[..length]).unwrap();
        assert_eq!(
            outcome(file.inspect(content)),
            (Recovered, Some(1)),
            "{length}"
        );
    }
}

#[test]
fn every_flipped_bit_and_byte_is_noticed() {
    let (_folder, file) = saved(2);
    let whole = fs::read(&file.path).unwrap();
    for index in 0..whole.len() {
        for mask in [1, 2, 4, 8, 16, 32, 64, 128, 255] {
            let mut flipped = whole.clone();
            flipped[index] ^= mask;
            fs::write(&file.path, flipped).unwrap();
            let found = outcome(file.inspect(content));
            assert_eq!(found, (Recovered, Some(1)), "byte {index} ^ {mask}");
        }
    }
}

#[test]
fn a_save_survives_a_tool_that_changes_line_ends() {
    let (_folder, file) = saved(1);
    let text = fs::read_to_string(&file.path).unwrap();
    fs::write(
        &file.path,
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
    )
    .unwrap();
    assert_eq!(outcome(file.load(content)), (Good, Some(1)));
}

#[test]
fn each_backup_stands_in_for_the_one_before() {
    let (folder, file) = saved(6);
    let slots = names(&folder);
    assert_eq!(slots.len(), 1 + SaveFile::DEFAULT_BACKUPS);
    let outcomes = slots.iter().map(|name| {
        fs::write(folder.path().join(name), "damage").unwrap();
        outcome(file.inspect(content))
    });
    let recovered = [5, 4, 3].map(|n| (Recovered, Some(n)));
    assert!(outcomes.eq(recovered.into_iter().chain([(Damaged, None)])));
}

#[test]
fn fewer_backups_leave_no_stale_ones() {
    let (folder, mut file) = saved(6);
    file.backups = 1;
    file.write(data(7, 0)).unwrap();
    assert_eq!(names(&folder), ["game.save", "game.save.bak1"]);
    file.backups = 0;
    file.write(data(8, 0)).unwrap();
    assert_eq!(names(&folder), ["game.save"]);
}

#[test]
fn a_damaged_save_is_set_aside_and_pushes_out_no_backup() {
    let (folder, file) = saved(2);
    fs::write(&file.path, "damage").unwrap();
    file.write(data(3, 0)).unwrap();
    let backup = SaveFile::new(folder.path().join("game.save.bak1"));
    assert_eq!(outcome(backup.load(content)), (Good, Some(1)));
    file.delete().unwrap();
    assert_eq!(outcome(file.load(content)), (Missing, None));
    let [kept] = &names(&folder)[..] else {
        panic!("only the damaged file stays");
    };
    assert_eq!(fs::read(folder.path().join(kept)).unwrap(), b"damage");
}

#[test]
fn a_newer_version_is_not_overwritten_even_as_a_backup() {
    let (_folder, file) = saved(0);
    let newer = SaveFile {
        version: 2,
        ..file.clone()
    };
    (1..=2).for_each(|n| drop(newer.write(data(n, 0)).unwrap()));
    for expected in [2, 1] {
        assert!(matches!(file.write(data(3, 0)), Err(SaveError::Newer(_))));
        assert_eq!(outcome(file.load(content)), (Newer, Some(expected)));
        fs::write(&file.path, "damage").unwrap();
    }
}

#[test]
fn a_newer_format_is_not_overwritten() {
    let (_folder, file) = saved(0);
    let text = format!(
        "CRIPTA-SAVE 2 {:08x}\nfuture\n",
        crc32fast::hash(b"2\nfuture")
    );
    fs::write(&file.path, &text).unwrap();
    assert!(matches!(file.write(data(1, 0)), Err(SaveError::Newer(_))));
    assert_eq!(outcome(file.load(content)), (Newer, None));
    assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
}

#[test]
fn a_copy_that_the_game_cannot_read_counts_as_damaged() {
    let (_folder, file) = saved(2);
    let only_1 = |save: &Save| {
        content(save).and_then(|it| match it["n"] == 1 {
            true => Ok(it),
            false => Err("it is odd".into()),
        })
    };
    assert_eq!(outcome(file.load(only_1)), (Recovered, Some(1)));
}

#[test]
fn the_last_save_of_an_older_version_outlasts_the_backups() {
    for is_damaged in [false, true] {
        let (folder, mut file) = saved(2);
        if is_damaged {
            fs::write(&file.path, "damage").unwrap();
        }
        file.version = 2;
        (3..9).for_each(|n| drop(file.write(data(n, 0)).unwrap()));
        let old = names(&folder).into_iter().filter(|it| it.contains(".old-"));
        let old = old.map(|name| outcome(SaveFile::new(folder.path().join(name)).load(content)));
        assert!(old.eq([(Good, Some(if is_damaged { 1 } else { 2 }))]));
    }
}
