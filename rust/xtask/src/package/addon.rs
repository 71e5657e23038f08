//! The zip that other games install.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::notices;
use crate::engine::Engine;
use crate::repo::Repo;
use crate::{files, process, setup};

const CHECK_SCRIPT: &str = include_str!("../../assets/addon_check.gd");

pub fn build(repo: &Repo) -> Result<()> {
    let engine = setup::prepare(repo)?;
    process::step("Packing the addon");
    let archive = pack(repo)?;
    process::step("Loading it in an empty project");
    check(&engine, &archive).context("the addon does not work in an empty project")?;
    let path = repo.output("dist/cripta-addon.zip");
    files::write(&path, archive)?;
    process::step(format!("Wrote {}", path.display()));
    Ok(())
}

fn pack(repo: &Repo) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, contents: &[u8]| -> Result<()> {
        zip.start_file(
            format!("addons/cripta/{name}"),
            SimpleFileOptions::default(),
        )?;
        Ok(zip.write_all(contents)?)
    };
    for file in files::list(&repo.addon())? {
        add(
            &files::portable_name(&file, &repo.addon())?,
            &files::read(&file)?,
        )?;
    }
    add("LICENSE", &files::read(&repo.root.join("LICENSE"))?)?;
    add(notices::FILE_NAME, notices::generate(repo)?.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

fn check(engine: &Engine, archive: &[u8]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let project = folder.path();
    ZipArchive::new(Cursor::new(archive))?.extract(project)?;
    super::write_empty_project(project)?;
    setup::import::refresh(engine, project)?;
    let mut resources = Vec::new();
    for file in files::list(project)?
        .iter()
        .filter(|file| is_resource(file))
    {
        resources.push(format!("res://{}", files::portable_name(file, project)?));
    }
    super::run_script(engine, project, CHECK_SCRIPT, &resources)
}

fn is_resource(file: &Path) -> bool {
    let kinds = ["gd", "tscn", "tres"];
    kinds.iter().any(|kind| files::has_extension(file, kind))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::{ENGINE, REPO};

    #[test]
    fn the_zip_has_its_licences_and_loads_in_an_empty_project() {
        let engine = &*ENGINE;
        let archive = pack(&REPO).unwrap();
        let zip = ZipArchive::new(Cursor::new(&archive)).unwrap();
        for name in ["cripta.gdextension", "LICENSE", notices::FILE_NAME] {
            assert!(
                zip.index_for_name(&format!("addons/cripta/{name}"))
                    .is_some()
            );
        }
        check(engine, &archive).unwrap();
    }
}
