use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use cripta_core::{SaveFile, SaveState};

use crate::child;
use crate::support::{content, data, names, outcome, saved};

const KILLS: u64 = 200;
const SIZE: usize = 16 << 10;

/// Saves ever higher numbers, and prints each once it is saved. It ends if the parent does.
fn keep_saving(file: &SaveFile) {
    for n in outcome(file.load(content)).1.unwrap() + 1.. {
        file.write(data(n, SIZE)).unwrap();
        println!("\nsaved {n}");
    }
}

#[test]
fn two_hundred_kills_during_writing_lose_nothing() {
    if let Some(file) = child::assignment() {
        return keep_saving(&file);
    }
    let ((folder, file), mut interrupted) = (saved(1), 0);
    for kill in 0..KILLS {
        let mut command = Command::new(env::current_exe().unwrap());
        let writer = child::assign(&mut command, &file).stdout(Stdio::piped());
        let mut writer = writer.spawn().unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap()).lines();
        let mut confirmed =
            lines.filter_map(|line| line.ok()?.strip_prefix("saved ")?.parse::<i64>().ok());
        let first = confirmed.next();
        thread::sleep(Duration::from_micros(kill * 20));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let last = confirmed.last().or(first).expect("the child never saved");

        interrupted += u64::from(names(&folder).contains(&"game.save.tmp".into()));
        let loaded = file.load(content);
        assert_eq!(loaded.state, SaveState::Good, "{}", loaded.message);
        let found = loaded.data.unwrap();
        assert!(found == data(last, SIZE) || found == data(last + 1, SIZE));
    }
    println!("{interrupted} of {KILLS} kills left a temporary file");
    assert!(interrupted > 0, "no kill came in the middle of a write");
}

#[test]
fn writers_on_several_threads_never_show_a_reader_half_a_save() {
    let (_folder, file) = saved(1);
    thread::scope(|scope| {
        for n in 0..4 {
            let file = &file;
            scope.spawn(move || {
                for _ in 0..20 {
                    file.write(data(n, SIZE)).unwrap();
                    assert_eq!(file.load(content).state, SaveState::Good);
                }
            });
        }
    });
}
