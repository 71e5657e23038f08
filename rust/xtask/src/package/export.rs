//! Exports the game as a folder that runs on its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::template::{Audience, Template};
use super::{libraries, notices, pack};
use crate::engine::{Engine, log, scratch};
use crate::platform::Platform;
use crate::repo::Repo;
use crate::setup::extension::Library;
use crate::{cross, files, process, setup};

pub const NAME: &str = "conqueror-souls";
const LAUNCHER: &str = include_str!("../../assets/launcher.sh");
const LICENCES_SCRIPT: &str = include_str!("../../assets/engine_licences.gd");

#[derive(clap::Args)]
pub struct Options {
    /// linux, windows, web or macos
    #[arg(long, default_value = "linux", hide_possible_values = true)]
    platform: Platform,
    /// Take the platform's libraries from this folder instead of building them
    #[arg(long, value_name = "FOLDER")]
    libraries: Option<PathBuf>,
}

pub fn build(repo: &Repo, options: Options) -> Result<()> {
    let Options {
        platform,
        libraries,
    } = options;
    let (engine, template) = Template::find(Engine::find()?, platform, Audience::Players)?;
    let _lock = files::lock(&repo.output("export.lock"))?;
    let built = tempfile::tempdir()?;
    let folder = libraries.as_deref().unwrap_or(built.path());
    if libraries.is_none() {
        cross::build(repo, &[platform], &Library::OF_THE_GAME, folder)?;
    }
    let draft = repo.output("export-draft");
    write(repo, &engine, platform, &template, folder, &draft)?;

    let game = repo.output(format!("dist/{NAME}-{platform}"));
    files::empty_folder(&game)?;
    fs::remove_dir(&game)?;
    fs::rename(&draft, &game)?;
    process::step(format!("Wrote {}", game.display()));
    Ok(())
}

/// Makes `game` a folder that players can run. `libraries` holds the platform's libraries.
pub fn write(
    repo: &Repo,
    engine: &Engine,
    platform: Platform,
    template: &Template,
    libraries: &Path,
    game: &Path,
) -> Result<()> {
    setup::prepare_for(repo, engine)?;
    process::step(format!("Exporting the game for {platform}"));
    let project = tempfile::tempdir()?;
    copy_project(repo, platform, libraries, project.path())?;
    choose_template(project.path(), template)?;
    setup::import::refresh(engine, project.path())?;

    let (preset, program) = match platform {
        Platform::Linux => ("Linux", game.join(format!("bin/{NAME}.x86_64"))),
        Platform::Windows => ("Windows", game.join(format!("{NAME}.exe"))),
        Platform::Macos => ("macOS", game.join(format!("{NAME}.app"))),
        _ => ("Web", game.join("index.html")),
    };
    files::empty_folder(game)?;
    files::create_folder(&program.with_file_name(""))?;
    let mut command = engine.command(project.path());
    command.args(["--headless", "--export-release", preset]);
    let _user_folder = scratch::isolate(command.arg(&program))?;
    log::run_clean(&mut command, super::ENGINE_LIMIT, |_| ())?;
    let pack = files::list(game)?
        .into_iter()
        .find(|it| files::has_extension(it, "pck"));
    pack::check(project.path(), &pack.context("the export has no pack")?)?;
    write_licences(repo, engine, game)?;
    if platform == Platform::Linux {
        add_launcher(template, &program, game)?;
        process::step("Starting the exported game");
        check_starts(game).context("the exported game does not start cleanly")?;
    }
    Ok(())
}

/// The copy has the platform's libraries, and no tests. The preset leaves the tests out too, but
/// the project's caches would still name their classes.
fn copy_project(repo: &Repo, platform: Platform, libraries: &Path, copy: &Path) -> Result<()> {
    let project = repo.project();
    for file in files::list(&project)? {
        if !file.starts_with(project.join("tests")) {
            files::copy(&file, &copy.join(file.strip_prefix(&project)?))?;
        }
    }
    for library in Library::OF_THE_GAME {
        let place = library.path_for(repo, &platform.targets()[0])?;
        let built = libraries.join(place.file_name().unwrap_or_default());
        files::copy(&built, &copy.join(place.strip_prefix(&project)?))?;
    }
    Ok(())
}

/// Repeats each preset's section of options at the end of the file, where the later value wins.
fn choose_template(project: &Path, template: &Template) -> Result<()> {
    let file = project.join("export_presets.cfg");
    let (presets, options) = (files::read_text(&file)?, template.preset_options()?);
    let sections = presets.lines().filter(|line| line.ends_with(".options]"));
    let additions: String = sections.flat_map(|it| ["\n", it, "\n", &options]).collect();
    files::write(&file, format!("{presets}{additions}"))
}

fn add_launcher(template: &Template, program: &Path, game: &Path) -> Result<()> {
    if let Template::Debian(debian) = template {
        let mut extensions = files::list(game)?;
        extensions.retain(|file| files::has_extension(file, "so"));
        libraries::bundle(debian, &extensions, &program.with_extension("loader"), game)?;
    }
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
