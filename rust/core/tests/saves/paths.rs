use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use cripta_core::SaveFile;
use cripta_core::SaveState::{Good, Missing, Recovered};
use tempfile::TempDir;

use crate::support::{content, data, names, outcome, saved};

/// Saves, recovers from damage, saves as a newer version and deletes. False if the first save is refused.
fn lives_a_whole_life(path: &Path) -> bool {
    let mut file = SaveFile::new(path);
    if file.write(data(1, 0)).is_err() {
        return false;
    }
    (2..=6).for_each(|n| drop(file.write(data(n, 0)).unwrap()));
    fs::write(path, "damage").unwrap();
    assert_eq!(outcome(file.load(content)), (Recovered, Some(5)));
    file.version = 2;
    file.write(data(7, 0)).unwrap();
    assert_eq!(outcome(file.load(content)), (Good, Some(7)));
    file.delete().unwrap();
    assert_eq!(outcome(file.load(content)), (Missing, None));
    true
}

#[test]
fn any_name_that_the_file_system_accepts_works() {
    let long = [236, 237, 238, 251, 255].map(|length| "a".repeat(length).into_bytes());
    let accented = "ñ".repeat(127).into_bytes();
    let odd = [
        &b" a "[..],
        b".hidden",
        b"a.",
        b"a\\",
        b"*?:\n",
        b"\xff",
        &[0xff; 255],
    ];
    for name in long.iter().chain([&accented]).map(Vec::as_slice).chain(odd) {
        let (folder, name) = (TempDir::new().unwrap(), OsStr::from_bytes(name));
        assert!(lives_a_whole_life(&folder.path().join(name)), "{name:?}");
    }
}

#[test]
fn a_path_near_the_limit_works_every_time_or_is_refused_the_first_time() {
    let folder = TempDir::new().unwrap();
    assert!(!lives_a_whole_life(&folder.path().join("a".repeat(256))));
    let mut deep = folder.path().canonicalize().unwrap();
    while deep.as_os_str().len() < 3900 {
        deep.push("d".repeat(100));
    }
    let paths = (4070..4100).map(|length| deep.join("n".repeat(length - deep.as_os_str().len())));
    // `lives_a_whole_life` panics if a later step fails. Other systems have lower limits than Linux.
    let worked: Vec<_> = paths.map(|path| lives_a_whole_life(&path)).collect();
    assert_eq!(worked[0], cfg!(target_os = "linux"));
    assert!(!worked[29]);
}

#[test]
fn long_names_that_begin_alike_share_no_backup() {
    let folder = TempDir::new().unwrap();
    let files = [1, 2].map(|n| (n, SaveFile::new(folder.path().join(format!("{n:0255}")))));
    for (n, file) in files.iter().chain(&files) {
        file.write(data(*n, 0)).unwrap();
    }
    for (n, file) in files {
        fs::remove_file(&file.path).unwrap();
        assert_eq!(outcome(file.load(content)), (Recovered, Some(n)));
    }
}

#[test]
fn a_link_stays_a_link_to_the_save_even_before_that_exists() {
    let folder = TempDir::new().unwrap();
    let at = |name| folder.path().join(name);
    symlink("cloud/game.save", at("near")).unwrap();
    symlink(at("near"), at("far")).unwrap();
    for _ in 0..2 {
        assert!(lives_a_whole_life(&at("far")));
    }
    SaveFile::new(at("far")).write(data(8, 0)).unwrap();
    let behind = SaveFile::new(at("cloud/game.save"));
    assert_eq!(outcome(behind.load(content)), (Good, Some(8)));
    assert_eq!(names(&folder), ["cloud", "far", "near"]);
    assert!(at("far").is_symlink() && at("near").is_symlink());
}

#[test]
fn a_loop_of_links_is_refused() {
    let folder = TempDir::new().unwrap();
    let file = SaveFile::new(folder.path().join("loop"));
    symlink("loop", &file.path).unwrap();
    let error = file.write(data(1, 0)).unwrap_err();
    assert!(error.to_string().contains("links form a loop"), "{error}");
}

#[test]
fn a_private_save_stays_private() {
    let (folder, mut file) = saved(1);
    fs::set_permissions(&file.path, Permissions::from_mode(0o600)).unwrap();
    file.version = 2;
    (2..=3).for_each(|n| drop(file.write(data(n, 0)).unwrap()));
    for name in names(&folder) {
        let mode = fs::metadata(folder.path().join(&name))
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_path_with_thousands_of_folders_is_refused() {
    let folder = TempDir::new().unwrap();
    let file = SaveFile::new(folder.path().join("a/".repeat(100_000)).join("game.save"));
    let error = file.write(data(1, 0)).unwrap_err().to_string();
    assert!(error.ends_with("it is more than 256 folders deep"));
    assert_eq!(outcome(file.load(content)), (Missing, None));
}
