//! Checks what went into the game's `.pck`.

use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files;

pub fn check(project: &Path, pack: &Path) -> Result<()> {
    let packed = list(&files::read(pack)?).context("cannot read the pack's list of files")?;
    for name in &packed {
        ensure!(!name.starts_with("tests/"), "the pack holds a test: {name}");
        // Converting saves a scene anew, which can change it from the one that was tested.
        ensure!(
            !name.ends_with(".tscn.remap"),
            "the pack holds a converted scene: {name}. \
             Turn off editor/export/convert_text_resources_to_binary"
        );
    }
    for file in files::list(&project.join("datos"))? {
        let name = files::portable_name(&file, project)?;
        let is_missing = files::has_extension(&file, "json") && !packed.contains(&name);
        ensure!(!is_missing, "the pack lacks {name}");
    }
    Ok(())
}

/// Reads the directory of a pack in the format of Godot 4.5 and later.
fn list(pack: &[u8]) -> Result<Vec<String>> {
    const DIRECTORY_POINTER: u64 = 32;
    /// An offset, a size, an MD5 sum and flags follow each name.
    const ENTRY_TAIL: usize = 8 + 8 + 16 + 4;

    let mut reader = Cursor::new(pack);
    ensure!(&take(&mut reader)? == b"GDPC", "it is not a Godot pack");
    let format = u32::from_le_bytes(take(&mut reader)?);
    ensure!(format >= 3, "its format, {format}, is too old");
    reader.set_position(DIRECTORY_POINTER);
    let directory = u64::from_le_bytes(take(&mut reader)?);
    reader.set_position(directory);
    let mut names = Vec::new();
    for _ in 0..u32::from_le_bytes(take(&mut reader)?) {
        let length = u32::from_le_bytes(take(&mut reader)?);
        let mut name = String::new();
        (&mut reader)
            .take(length.into())
            .read_to_string(&mut name)?;
        take::<ENTRY_TAIL>(&mut reader)?;
        names.push(
            name.trim_end_matches('\0')
                .trim_start_matches("res://")
                .into(),
        );
    }
    Ok(names)
}

fn take<const N: usize>(reader: &mut impl Read) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    reader.read_exact(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{log, scratch};
    use crate::sandbox::{ENGINE, REPO, Sandbox};

    /// Packs a small project with the real preset, after changing what that leaves out.
    fn pack_excluding(filter: &str, converts: bool) -> Result<()> {
        let preset = files::read_text(&REPO.project().join("export_presets.cfg"))?;
        // One project for each case, so that the tests do not wait for each other.
        let case = filter.replace(['/', '*', ','], "");
        let sandbox = Sandbox::new(&format!("pack-{case}-{converts}"));
        sandbox.write("datos/tree.json", "{}");
        sandbox.write("game/hero.gd", "extends Node\n");
        sandbox.write(
            "game/hero.tscn",
            "[gd_scene format=3]\n[node name=\"Hero\" type=\"Node\"]\n",
        );
        let settings = files::read_text(&sandbox.project.join("project.godot"))?;
        let conversion = format!("[editor]\nexport/convert_text_resources_to_binary={converts}");
        sandbox.write("project.godot", format!("{settings}\n{conversion}\n"));
        sandbox.import();
        sandbox.write("export_presets.cfg", preset.replace("tests/*", filter));
        let folder = tempfile::tempdir()?;
        let pack = folder.path().join("game.pck");
        let mut command = ENGINE.command(&sandbox.project);
        command.args(["--headless", "--export-pack", "Linux"]);
        let _user_folder = scratch::isolate(command.arg(&pack))?;
        log::run_clean(&mut command, crate::package::ENGINE_LIMIT, |_| ())?;
        check(&sandbox.project, &pack)
    }

    #[test]
    fn a_pack_with_tests_is_refused() {
        let error = pack_excluding("", false).unwrap_err().to_string();
        assert!(error.contains("holds a test: tests/runner/"), "{error}");
    }

    #[test]
    fn scenes_must_be_packed_as_they_are() {
        pack_excluding("tests/*", false).unwrap();
        let error = pack_excluding("tests/*", true).unwrap_err().to_string();
        assert!(error.contains("converted scene: game/hero"), "{error}");
    }

    #[test]
    fn a_pack_without_the_data_is_refused() {
        let error = pack_excluding("tests/*,datos/*", false)
            .unwrap_err()
            .to_string();
        assert!(error.contains("lacks datos/tree.json"), "{error}");
    }
}
