use std::env;
use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use cripta_core::{SaveError, SaveFile, SaveState};
use tempfile::TempDir;

use crate::child;
use crate::support::{content, data, names, outcome, saved};

const NOBODY: u32 = 65534;

fn assert_write_fails(file: &SaveFile, kind: ErrorKind) {
    let error = file.write(data(3, 1 << 20)).unwrap_err();
    let is_expected = matches!(&error, SaveError::Disk { cause, .. } if cause.kind() == kind);
    assert!(is_expected, "{error}");
}

fn assert_child_leaves_all_whole(command: &mut Command, folder: &TempDir, file: &SaveFile) {
    let output = child::assign(command, file).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains(" 1 passed"), "{output:?}");
    assert_eq!(outcome(file.load(content)), (SaveState::Good, Some(2)));
    assert_eq!(names(folder), ["game.save", "game.save.bak1"]);
}

#[test]
fn a_disk_that_fills_halfway_leaves_the_last_save_whole() {
    if let Some(file) = child::assignment() {
        return assert_write_fails(&file, ErrorKind::FileTooLarge);
    }
    let (folder, file) = saved(2);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; ulimit -f 8; exec "$0" "$@""#]);
    assert_child_leaves_all_whole(shell.arg(env::current_exe().unwrap()), &folder, &file);
}

#[test]
fn a_read_only_folder_leaves_the_last_save_whole() {
    if let Some(file) = child::assignment() {
        assert!(file.delete().is_err());
        return assert_write_fails(&file, ErrorKind::PermissionDenied);
    }
    let (folder, file) = saved(2);
    let set_mode = |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode));
    let mut command = Command::new(env::current_exe().unwrap());
    let public = TempDir::new().unwrap();
    if fs::metadata(&file.path).unwrap().uid() == 0 {
        // Root may write anywhere, so the child is another user, with a program that it can reach.
        // `cp` makes the copy: one that this process held open for writing could not be started.
        let program = public.path().join("saves");
        let mut copy = Command::new("cp");
        copy.arg(command.get_program()).arg(&program);
        assert!(copy.status().unwrap().success());
        for path in [public.path(), &program, &file.path] {
            set_mode(path, 0o755).unwrap();
        }
        command = Command::new(program);
        command.uid(NOBODY).gid(NOBODY).current_dir(&public);
    }
    set_mode(folder.path(), 0o555).unwrap();
    assert_child_leaves_all_whole(&mut command, &folder, &file);
    set_mode(folder.path(), 0o755).unwrap();
}
