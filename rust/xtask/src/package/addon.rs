//! Builds the zip of the addon, which other games install.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{manual, notices, trial};
use crate::platform::Platform;
use crate::repo::Repo;
use crate::setup::extension::Library;
use crate::setup::manifest;
use crate::{cross, files, process};

/// Where the zip's libraries come from.
#[derive(clap::Args)]
pub struct Options {
    /// The platforms to build for
    #[arg(long, value_delimiter = ',', default_values_t = [Platform::host()])]
    platforms: Vec<Platform>,
    /// Build nothing, and take all the libraries in this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "platforms")]
    libraries: Option<PathBuf>,
}

pub fn build(repo: &Repo, options: Options) -> Result<()> {
    let built = tempfile::tempdir()?;
    let folder = options.libraries.as_deref().unwrap_or(built.path());
    if options.libraries.is_none() {
        cross::build(repo, &options.platforms, &Library::OF_THE_ADDON, folder)?;
    }
    process::step("Packing the addon");
    let archive = pack(repo, folder)?;
    let editor = Library::Editor.path(repo)?;
    if folder.join(editor.file_name().unwrap_or_default()).exists() {
        trial::check_opens(&archive).context("the addon does not work in an empty project")?;
    } else {
        process::step("The zip has no library for this system's editor, so it was not opened");
    }
    let path = repo.output("dist/cripta-addon.zip");
    files::write(&path, archive)?;
    process::step(format!("Wrote {}", path.display()));
    Ok(())
}

/// Returns a zip with those of the addon's libraries that `libraries` holds.
pub fn pack(repo: &Repo, libraries: &Path) -> Result<Vec<u8>> {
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
    let manifest_file = Library::Release.manifest(repo);
    for file in files::list(&addon)? {
        if !file.starts_with(addon.join("bin")) && file != manifest_file {
            add(&file, &files::read(&file)?)?;
        }
    }
    for (name, contents) in manual::contents(repo)? {
        add(&addon.join(name), &contents)?;
    }
    let manifest = files::read_text(&manifest_file)?;
    let source = |listed: &Path| libraries.join(listed.file_name().unwrap_or_default());
    let held: Vec<_> = manifest::libraries(&manifest)
        .filter(|it| source(it).exists())
        .collect();
    ensure!(
        !held.is_empty(),
        "{} has none of the addon's libraries",
        libraries.display()
    );
    for listed in &held {
        add(&addon.join(listed), &files::read(&source(listed))?)?;
    }
    add(
        &manifest_file,
        manifest::with_only(&manifest, &held).as_bytes(),
    )?;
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
        trial::run(&REPO, &pack(&REPO, &REPO.addon().join("bin")).unwrap()).unwrap();
    }

    #[test]
    fn the_zip_has_all_that_its_manual_links_to_and_nothing_of_showdown() {
        LazyLock::force(&ENGINE);
        let folder = tempfile::tempdir().unwrap();
        let mut zip =
            ZipArchive::new(Cursor::new(pack(&REPO, &REPO.addon().join("bin")).unwrap())).unwrap();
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
    fn a_zip_lists_the_libraries_that_it_holds_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        let error = pack(&REPO, folder.path()).unwrap_err().to_string();
        assert!(error.contains("none of the addon's libraries"), "{error}");

        let held = ["cripta.windows.x86_64.dll", "cripta.web.nothreads.wasm"];
        for name in held.iter().chain(&["showdown.windows.x86_64.dll"]) {
            files::write(&folder.path().join(name), "").unwrap();
        }
        let archive = pack(&REPO, folder.path()).unwrap();
        ZipArchive::new(Cursor::new(archive))
            .unwrap()
            .extract(&folder)
            .unwrap();
        let addon = folder.path().join("addons/cripta");
        let text = files::read_text(&addon.join("cripta.gdextension")).unwrap();
        let mut listed: Vec<_> = manifest::libraries(&text)
            .map(|it| addon.join(it))
            .collect();
        assert_eq!(listed, held.map(|name| addon.join("bin").join(name)));
        listed.sort();
        assert_eq!(files::list(&addon.join("bin")).unwrap(), listed);
        for name in ["README.md", "LICENSE", notices::FILE_NAME] {
            assert!(addon.join(name).exists(), "{name}");
        }
    }

    #[test]
    fn every_platform_has_a_library_of_its_own_in_each_manifest() {
        let mut paths = std::collections::HashSet::new();
        for &platform in <Platform as clap::ValueEnum>::value_variants() {
            for target in platform.targets() {
                let editor = platform.has_editor().then_some(Library::Editor);
                for library in Library::OF_THE_GAME.into_iter().chain(editor) {
                    let is_new = paths.insert(library.path_for(&REPO, &target).unwrap());
                    assert!(is_new, "{:?}", target.tags);
                }
            }
        }
    }
}
