//! Exports the game as a folder that runs on its own.

use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::{libraries, notices, pack};
use crate::engine::debian::{self, Unpacked};
use crate::engine::{Engine, log, scratch};
use crate::repo::{self, Repo};
use crate::setup::extension::Library;
use crate::{files, process, setup};

const NAME: &str = "conqueror-souls";
const LAUNCHER: &str = include_str!("../../assets/launcher.sh");
const LICENCES_SCRIPT: &str = include_str!("../../assets/engine_licences.gd");

/// Always a debug template; docs/contributors/development.md says why.
pub enum Template {
    /// Needs nothing beside it.
    Official(PathBuf),
    Debian(Unpacked),
}

impl Template {
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Official(path) => path.clone(),
            Self::Debian(debian) => debian.export_template(),
        }
    }

    /// Returns the program and arguments that start a game which the editor exported.
    pub fn launcher(&self, game: &Path) -> Result<Vec<OsString>> {
        let Self::Debian(debian) = self else {
            return Ok(vec![game.into()]);
        };
        // The engine looks for its pack and its extensions beside the running program.
        let loader = game.with_extension("loader");
        files::copy(&debian.loader(), &loader)?;
        let search_path = debian.library_path().into();
        Ok(vec![
            loader.into(),
            "--library-path".into(),
            search_path,
            game.into(),
        ])
    }
}

pub fn build(repo: &Repo) -> Result<()> {
    ensure!(
        (OS, ARCH) == ("linux", "x86_64"),
        "the game is exported on and for Linux x86_64, and this is {OS} {ARCH}"
    );
    let (engine, template) = choose_template(Engine::find()?)?;
    setup::prepare_for(repo, &engine)?;
    let _lock = files::lock(&repo.output("export.lock"))?;

    process::step("Exporting the game");
    let draft = repo.output("export-draft");
    files::empty_folder(&draft)?;
    assemble(repo, &engine, &template, &draft)?;
    write_licences(repo, &engine, &draft)?;
    process::step("Starting the exported game");
    check_starts(&draft).context("the exported game does not start cleanly")?;

    let game = repo.output(format!("dist/{NAME}-linux"));
    files::empty_folder(&game)?;
    fs::rename(&draft, &game)?;
    process::step(format!("Wrote {}", game.display()));
    Ok(())
}

/// Returns a template, and an editor of the same version to write the pack.
pub fn choose_template(engine: Engine) -> Result<(Engine, Template)> {
    let version = &engine.version;
    let official = dirs::data_dir().unwrap_or_default().join(format!(
        "godot/export_templates/{version}/linux_debug.x86_64"
    ));
    if official.is_file() {
        return Ok((engine, Template::Official(official)));
    }
    if debian::is_this_system() {
        let unpacked = debian::install(&repo::cache()?)?;
        return Ok((Engine::at(&unpacked.editor())?, Template::Debian(unpacked)));
    }
    bail!(
        "{} is missing. Install the export templates of Godot {version}: \
         run `cargo xtask editor`, then choose Editor > Manage Export Templates",
        official.display()
    )
}

fn assemble(repo: &Repo, engine: &Engine, template: &Template, game: &Path) -> Result<()> {
    let bin = game.join("bin");
    let named = |extension: &str| bin.join(NAME).with_extension(extension);
    // An exported engine looks for an extension's library beside itself.
    let extensions = [Library::Release.path(repo)?, Library::Showdown.path(repo)?];
    for extension in &extensions {
        files::copy(
            extension,
            &bin.join(extension.file_name().unwrap_or_default()),
        )?;
    }
    // The preset leaves the tests out, but the project's caches would still name their classes.
    let without_tests = setup::mirror::create(&repo.project(), &["tests", ".godot"])?;
    setup::import::refresh(engine, without_tests.path())?;
    pack::write(engine, without_tests.path(), &named("pck"))?;
    files::copy(&template.path(), &named(ARCH))?;
    if let Template::Debian(debian) = template {
        libraries::bundle(debian, &extensions, &named("loader"), game)?;
    }
    files::make_executable(&named(ARCH))?;
    files::write(&game.join(NAME), LAUNCHER)?;
    files::make_executable(&game.join(NAME))
}

fn write_licences(repo: &Repo, engine: &Engine, game: &Path) -> Result<()> {
    files::copy(&repo.root.join("LICENSE"), &game.join("LICENSE"))?;
    files::write(&game.join(notices::FILE_NAME), notices::generate(repo)?)?;
    let folder = game.join("licences");
    files::create_folder(&folder)?;
    let project = tempfile::tempdir()?;
    super::write_empty_project(project.path())?;
    super::run_script(
        engine,
        project.path(),
        LICENCES_SCRIPT,
        &[folder.join("godot.txt")],
    )
}

fn check_starts(game: &Path) -> Result<()> {
    let mut command = Command::new(game.join(NAME));
    command.args(["--headless", "--quit-after", "10"]);
    let user_folder = scratch::isolate(&mut command)?;
    let lines = log::capture(
        command.current_dir(&user_folder),
        super::ENGINE_LIMIT,
        |_| (),
    )?;
    let mut problems = log::problems(&lines);
    // Cut off like this, the game has no chance to stop its music, which then counts as leaked.
    problems.retain(|problem| !problem.contains(" at exit"));
    ensure!(problems.is_empty(), "{}", log::summary(&problems));
    Ok(())
}
