//! Makes each step on disk fail in turn, and checks what is left. The other steps use the real disk.

use std::cell::RefCell;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::envelope;
use super::paths::Paths;
use super::{SaveFile, SaveState};

/// Given the number of a step and the files that it uses, says whether it fails.
type Failure = Box<dyn Fn(usize, &[&Path]) -> Option<ErrorKind>>;

thread_local! {
    static PLAN: RefCell<Option<(usize, Failure)>> = const { RefCell::new(None) };
}

pub(super) fn next(files: &[&Path]) -> io::Result<()> {
    PLAN.with_borrow_mut(|plan| {
        let Some((steps, failure)) = plan else {
            return Ok(());
        };
        *steps += 1;
        failure(*steps - 1, files).map_or(Ok(()), |kind| Err(kind.into()))
    })
}

/// Runs `work` with `failure`, and also returns how many steps it took.
fn failing<R>(
    failure: impl Fn(usize, &[&Path]) -> Option<ErrorKind> + 'static,
    work: impl FnOnce() -> R,
) -> (R, usize) {
    PLAN.set(Some((0, Box::new(failure))));
    (work(), PLAN.take().unwrap().0)
}

/// A file with the saves 1 to 4: the last, and three backups.
fn saved() -> (TempDir, SaveFile) {
    let folder = TempDir::new().unwrap();
    let file = SaveFile::new(folder.path().join("game.save"));
    (1..=4).for_each(|n| drop(file.write(json!({ "n": n })).unwrap()));
    (folder, file)
}

/// As `saved`, but another process, with an older version of the game, has since saved 5.
fn saved_by_another() -> (TempDir, SaveFile) {
    let (folder, file) = saved();
    let body = json!({"version": 1, "fecha": 0, "datos": {"n": 5}});
    let sum = crc32fast::hash(format!("1\n{body}").as_bytes());
    fs::write(&file.path, format!("CRIPTA-SAVE 1 {sum:08x}\n{body}\n")).unwrap();
    (folder, SaveFile { version: 2, ..file })
}

fn number_in(path: &Path) -> Option<i64> {
    let bytes = fs::read(path).ok()?;
    let save = envelope::decode(&bytes).ok()?;
    serde_json::from_str::<Value>(&save.json).ok()?["n"].as_i64()
}

/// The numbers of the save and its backups, in the order in which a load tries them.
fn copies(file: &SaveFile) -> Vec<i64> {
    let paths = Paths::of(&file.path).unwrap();
    paths.copies().filter_map(|it| number_in(&it)).collect()
}

fn write_9(file: &SaveFile) -> bool {
    file.write(json!({"n": 9})).is_ok()
}

fn steps_of(start: fn() -> (TempDir, SaveFile), work: fn(&SaveFile) -> bool) -> usize {
    let (_folder, file) = start();
    let (worked, steps) = failing(|_, _| None, || work(&file));
    assert!(worked && steps > 5);
    steps
}

fn holding(name: &'static str) -> impl Fn(usize, &[&Path]) -> Option<ErrorKind> {
    move |_, files| {
        let is_held = files.iter().any(|file| file.ends_with(name));
        is_held.then_some(ErrorKind::ResourceBusy)
    }
}

#[test]
fn a_file_that_is_held_briefly_at_any_step_is_waited_for() {
    for step in 0..steps_of(saved, write_9) {
        let (folder, file) = saved();
        let held = move |now, _: &[&Path]| (now == step).then_some(ErrorKind::ResourceBusy);
        assert!(failing(held, || write_9(&file)).0, "step {step}");
        assert_eq!(copies(&file), [9, 4, 3, 2], "step {step}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 4, "step {step}");
    }
}

/// One step fails, or every step from it on does, as when the process dies.
fn each_failure(steps: usize) -> impl Iterator<Item = (String, Failure)> {
    let spans = (0..steps).flat_map(|step| [step..step + 1, step..usize::MAX]);
    spans.map(|span| {
        let name = format!("steps {span:?}");
        let fails = move |now, _: &[&Path]| span.contains(&now).then_some(ErrorKind::StorageFull);
        (name, Box::new(fails) as Failure)
    })
}

#[test]
fn a_failure_at_any_step_leaves_the_new_save_or_all_of_the_old_ones() {
    for (name, failure) in each_failure(steps_of(saved, write_9)) {
        let (folder, file) = saved();
        let (worked, _) = failing(failure, || write_9(&file));
        let mut left = copies(&file);
        left.dedup();
        if worked {
            assert!(left[0] == 9 && left.len() >= 3, "{name}: {left:?}");
            assert!(left.is_sorted_by(|a, b| a > b), "{name}: {left:?}");
        } else {
            assert_eq!(left, [4, 3, 2, 1], "{name}");
        }
        assert_eq!(file.load(|_| Ok(())).state, SaveState::Good, "{name}");
        assert!(write_9(&file), "{name}: the next save");
        for ending in ["tmp", "lock", "bak0"] {
            let leftover = folder.path().join("game.save").with_added_extension(ending);
            assert!(!leftover.exists(), "{name}: .{ending} is left");
        }
    }
}

#[test]
fn a_failure_at_any_step_never_costs_another_process_its_save() {
    let delete = |file: &SaveFile| file.delete().is_ok();
    for work in [write_9, delete] {
        for (name, failure) in each_failure(steps_of(saved_by_another, work)) {
            let (_folder, file) = saved_by_another();
            let (worked, _) = failing(failure, || work(&file));
            let holder = match worked {
                true => file.conflicts().remove(0),
                false => file.path.clone(),
            };
            assert_eq!(number_in(&holder), Some(5), "{name}");
        }
    }
}

#[test]
fn a_backup_that_stays_held_does_not_stop_the_save() {
    for name in ["game.save.bak0", "game.save.bak1", "game.save.bak3"] {
        let (_folder, file) = saved();
        assert!(failing(holding(name), || write_9(&file)).0, "{name}");
        let left = copies(&file);
        assert!(left[0] == 9 && left.is_sorted_by(|a, b| a > b), "{left:?}");
    }
}

#[test]
fn a_save_that_was_held_during_the_load_is_not_lost_to_its_own_backup() {
    let (_folder, file) = saved();
    let (loaded, _) = failing(holding("game.save"), || file.load(|_| Ok(())));
    assert_eq!(loaded.state, SaveState::Recovered);
    let kept = file.write(json!({"n": 9})).unwrap().unwrap();
    assert_eq!(number_in(&kept), Some(4));
}
