use std::process::{Child, Command, Stdio};
use std::{env, fs, io};

use cripta_core::{SaveError, SaveFile, SaveState};

use crate::child;
use crate::support::{content, data, names, outcome, saved};

fn start_child(file: &SaveFile) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    let command = child::assign(&mut command, file).stdout(Stdio::null());
    command.spawn().unwrap()
}

fn run_child(file: &SaveFile) {
    assert!(start_child(file).wait().unwrap().success());
}

fn kept_numbers(file: &SaveFile) -> Vec<i64> {
    let number = |path| outcome(SaveFile::new(path).load(content)).1.unwrap();
    let mut numbers: Vec<_> = file.conflicts().into_iter().map(number).collect();
    numbers.sort();
    numbers
}

#[test]
fn what_another_process_saved_is_kept_unless_it_was_loaded() {
    if let Some(file) = child::assignment() {
        return assert_eq!(file.write(data(77, 0)).unwrap(), None);
    }
    type Step = fn(&SaveFile);
    let save: Step = |file| (0..9).for_each(|n| drop(file.write(data(n, 0)).unwrap()));
    let cases: [(&str, Step, Step, &[i64]); 6] = [
        ("a save", |_| (), save, &[77]),
        (
            "a delete",
            |_| (),
            |file| drop(file.delete().unwrap()),
            &[77],
        ),
        (
            "a look in a menu",
            |file| drop(file.inspect(content)),
            save,
            &[77],
        ),
        (
            "a load by another object",
            |file| drop(SaveFile::new(&file.path).load(content)),
            save,
            &[77],
        ),
        (
            "a save by a new object",
            |file| drop(SaveFile::new(&file.path).write(data(1, 0))),
            save,
            &[77],
        ),
        ("a load", |file| drop(file.load(content)), save, &[]),
    ];
    for (name, first, then, kept) in cases {
        for earlier_saves in [0, 1] {
            let (_folder, file) = saved(earlier_saves);
            file.load(content);
            run_child(&file);
            first(&file);
            then(&file);
            assert_eq!(kept_numbers(&file), kept, "{name}");
        }
    }
}

#[test]
fn two_objects_in_one_process_do_not_conflict() {
    let (_folder, file) = saved(1);
    let other = SaveFile::new(&file.path);
    for writer in [&other, &file, &other, &file] {
        assert_eq!(writer.write(data(2, 0)).unwrap(), None);
    }
}

#[test]
fn of_saves_that_replace_each_other_only_the_latest_is_kept() {
    if let Some(file) = child::assignment() {
        for n in 1..=5 {
            if n == 4 {
                file.load(content);
            }
            file.write(data(n, 0)).unwrap();
            fs::copy(&file.path, file.path.with_file_name(n.to_string())).unwrap();
        }
        return;
    }
    let (folder, file) = saved(1);
    run_child(&file);
    for n in 1..=5 {
        fs::rename(folder.path().join(n.to_string()), &file.path).unwrap();
        assert!(file.write(data(0, 0)).unwrap().is_some());
    }
    assert_eq!(kept_numbers(&file), [3, 5]);
}

#[test]
fn four_processes_that_add_to_one_file_lose_nothing() {
    if let Some(file) = child::assignment() {
        for _ in 0..25 {
            let locked = file.lock().unwrap();
            let (_, n) = outcome(locked.load(content).unwrap());
            assert_eq!(locked.write(data(n.unwrap() + 1, 0)).unwrap(), None);
        }
        return;
    }
    let (folder, file) = saved(1);
    for mut child in [(); 4].map(|()| start_child(&file)) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(outcome(file.load(content)), (SaveState::Good, Some(101)));
    assert_eq!(names(&folder).len(), 1 + SaveFile::DEFAULT_BACKUPS);
}

#[test]
fn a_thread_that_holds_the_lock_is_refused_instead_of_waiting_for_itself() {
    let (_folder, file) = saved(1);
    let _locked = file.lock().unwrap();
    let Err(SaveError::Disk { cause, .. }) = file.write(data(2, 0)) else {
        panic!("the save was not refused");
    };
    assert_eq!(cause.kind(), io::ErrorKind::ResourceBusy);
    assert!(cause.to_string().contains("this thread"));
}
