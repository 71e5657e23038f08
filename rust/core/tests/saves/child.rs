//! A test that needs a process to kill or to restrict starts itself again, as the child.

use std::process::Command;
use std::{env, thread};

use cripta_core::SaveFile;

const SAVE_PATH: &str = "CRIPTA_TEST_CHILD_SAVE";

/// The file to write, if this process is the child.
pub fn assignment() -> Option<SaveFile> {
    env::var_os(SAVE_PATH).map(SaveFile::new)
}

/// Makes `harness`, a command that starts this test program, run the current test as the child.
pub fn assign<'c>(harness: &'c mut Command, file: &SaveFile) -> &'c mut Command {
    let test = thread::current().name().unwrap().to_owned();
    harness
        .args(["--nocapture", "--exact", &test])
        .env(SAVE_PATH, &file.path)
}
