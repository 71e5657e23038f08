//! Builds the zip of the addon, which other games install.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{manual, notices, trial};
use crate::repo::Repo;
use crate::setup::extension::{self, Library};
use crate::{files, process, setup};

/// `libraries` is a folder with every platform's. Without it, this system's are built.
pub fn build(repo: &Repo, libraries: Option<&Path>) -> Result<()> {
    if libraries.is_none() {
        setup::prepare(repo)?;
    }
    process::step("Packing the addon");
    let archive = pack(repo, libraries)?;
    trial::check_opens(&archive).context("the addon does not work in an empty project")?;
    let path = repo.output("dist/cripta-addon.zip");
    files::write(&path, archive)?;
    process::step(format!("Wrote {}", path.display()));
    Ok(())
}

fn pack(repo: &Repo, libraries: Option<&Path>) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |place: &Path, contents: &[u8]| -> Result<()> {
        let name = files::portable_name(place, &repo.project())?;
        zip.start_file(name, SimpleFileOptions::default())?;
        if files::has_extension(place, "md") {
            let page = manual::with_links_for_the_zip(str::from_utf8(contents)?);
            return Ok(zip.write_all(page.as_bytes())?);
        }
        Ok(zip.write_all(contents)?)
    };
    let addon = repo.addon();
    for file in files::list(&addon)? {
        if !file.starts_with(addon.join("bin")) {
            add(&file, &files::read(&file)?)?;
        }
    }
    for (name, contents) in manual::contents(repo)? {
        add(&addon.join(name), &contents)?;
    }
    if let Some(folder) = libraries {
        for place in extension::all_libraries(repo)? {
            let file = folder.join(place.file_name().unwrap_or_default());
            add(&place, &files::read(&file)?)?;
        }
    } else {
        for library in Library::OF_THE_ADDON {
            let place = library.path(repo)?;
            add(&place, &files::read(&place)?)?;
        }
    }
    add(
        &addon.join("LICENSE"),
        &files::read(&repo.root.join("LICENSE"))?,
    )?;
    add(
        &addon.join(notices::FILE_NAME),
        notices::generate(repo)?.as_bytes(),
    )?;
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use zip::ZipArchive;

    use super::*;
    use crate::sandbox::{ENGINE, REPO};

    #[test]
    fn the_zip_works_in_an_empty_project_and_in_its_export() {
        LazyLock::force(&ENGINE);
        trial::run(&REPO, &pack(&REPO, None).unwrap()).unwrap();
    }

    #[test]
    fn the_zip_has_all_that_its_manual_links_to_and_nothing_of_showdown() {
        LazyLock::force(&ENGINE);
        let folder = tempfile::tempdir().unwrap();
        let mut zip = ZipArchive::new(Cursor::new(pack(&REPO, None).unwrap())).unwrap();
        zip.extract(&folder).unwrap();
        let mut linked = Vec::new();
        for file in files::list(folder.path()).unwrap() {
            let text = String::from_utf8_lossy(&files::read(&file).unwrap()).into_owned();
            let name = files::portable_name(&file, folder.path()).unwrap();
            // The changelog tells the addon's users that those classes have gone.
            let has_showdown = name.contains("Showdown") || text.contains("Showdown");
            assert!(!has_showdown || name.ends_with("CHANGELOG.md"), "{name}");
            if !files::has_extension(&file, "md") || name.ends_with(notices::FILE_NAME) {
                continue;
            }
            for link in text
                .split("](")
                .skip(1)
                .filter(|it| !it.starts_with("http"))
            {
                let target = link.split([')', '#']).next().unwrap();
                assert!(file.with_file_name(target).exists(), "{name}: {target}");
                linked.push(target.to_owned());
            }
        }
        for kind in ["schemas/", "themes/", "images/", "tutorial.md"] {
            assert!(
                linked.iter().any(|it| it.contains(kind)),
                "no link to {kind}"
            );
        }
    }

    #[test]
    fn a_zip_for_every_platform_has_each_library_and_its_papers() {
        let folder = tempfile::tempdir().unwrap();
        let error = pack(&REPO, Some(folder.path())).unwrap_err();
        assert!(error.to_string().contains("libcripta."), "{error}");

        let mut names = ["README.md", "LICENSE", notices::FILE_NAME]
            .map(String::from)
            .to_vec();
        for library in extension::all_libraries(&REPO).unwrap() {
            files::write(&folder.path().join(library.file_name().unwrap()), "").unwrap();
            names.push(files::portable_name(&library, &REPO.addon()).unwrap());
        }
        let archive = pack(&REPO, Some(folder.path())).unwrap();
        let zip = ZipArchive::new(Cursor::new(archive)).unwrap();
        for name in names {
            let index = zip.index_for_name(&format!("addons/cripta/{name}"));
            assert!(index.is_some(), "{name}");
        }
    }
}
