//! Implements `cargo xtask test-platforms`. It runs the addon's tests and bots' runs with the
//! libraries that users get, under Wine and in Chromium, and compares the results with Linux.

pub mod browser;
mod wine;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::engine::{Engine, log, scratch};
use crate::package::template::{Audience, Template};
use crate::package::trial::Trial;
use crate::package::{addon, export};
use crate::platform::Platform;
use crate::repo::Repo;
use crate::setup::extension::Library;
use crate::testing::gdscript::{self, Selection};
use crate::testing::report::Case;
use crate::{cross, files, process, setup};
use wine::Wine;

/// The folders of `tests/` that test the addon.
const FOLDERS: [&str; 9] = [
    "addon",
    "characters",
    "dungeons",
    "enemies",
    "levels",
    "native",
    "platforms",
    "progression",
    "save",
];
/// A file with this line needs the editor or the game, so it cannot run in an export of the addon.
const PROJECT_ONLY: &str = "const PROJECT_ONLY = true";
const SAMPLE_TILES: [&str; 2] = [
    "game/assets/tiles/dungeon.tres",
    "game/assets/tiles/dungeon.png",
];
const BOT: &str = "novice";
const BOT_LIMIT: Duration = Duration::from_secs(900);

#[derive(clap::Args)]
pub struct Options {
    /// Run only the addon's tests whose name contains this, and show what they print
    filter: Option<String>,
    /// The platforms to compare with Linux
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "windows,web",
        hide_possible_values = true
    )]
    platforms: Vec<Platform>,
    /// How many seeds of the game a bot plays on each platform. The default is 3, or 0 with a filter
    #[arg(long)]
    seeds: Option<u32>,
    /// Take the libraries from this folder instead of building them
    #[arg(long, value_name = "FOLDER")]
    libraries: Option<PathBuf>,
}

/// A platform, and what runs its programs here.
enum Host {
    Wine(Wine),
    Chromium,
}

pub fn run(repo: &Repo, options: &Options) -> Result<()> {
    let (engine, linux) = Template::find(Engine::find()?, Platform::Linux, Audience::Tests)?;
    let mut others = Vec::new();
    for &platform in options
        .platforms
        .iter()
        .filter(|&&it| it != Platform::Linux)
    {
        let (_, template) = Template::find(engine.clone(), platform, Audience::Tests)?;
        let host = match platform {
            Platform::Windows => Host::Wine(Wine::set_up()?),
            Platform::Web => browser::find().map(|_| Host::Chromium)?,
            _ => anyhow::bail!("only windows and web can be run here, and not {platform}"),
        };
        others.push((platform, template, host));
    }
    let built = tempfile::tempdir()?;
    let libraries = options.libraries.as_deref().unwrap_or(built.path());
    if options.libraries.is_none() {
        let mut platforms = vec![Platform::Linux];
        platforms.extend(others.iter().map(|it| it.0));
        cross::build(repo, &platforms, &Library::ALL, libraries)?;
    }
    let filter = options.filter.as_deref().unwrap_or_default();
    let mut failures = test_addon(repo, &engine, libraries, &others, filter)?;
    let seeds = options
        .seeds
        .unwrap_or(if filter.is_empty() { 3 } else { 0 });
    if seeds > 0 {
        let game = tempfile::tempdir()?;
        let export = |platform, template| {
            export::write(repo, &engine, platform, template, libraries, game.path())
        };
        export(Platform::Linux, &linux)?;
        let play_all = |host| {
            (1..=seeds)
                .map(|seed| play(game.path(), host, seed))
                .collect()
        };
        let expected: Result<Vec<_>> = play_all(None);
        let expected = expected?;
        for (platform, template, host) in &others {
            export(*platform, template)?;
            match play_all(Some(host)) {
                Ok(lines) if lines == expected => {}
                Ok(_) => failures.push(format!("{platform}: the bots' lines differ from Linux's")),
                Err(error) => failures.push(format!("{platform}: {error:#}")),
            }
        }
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    process::step("Every platform agrees with Linux");
    Ok(())
}

/// Unzips the addon into an empty project, and runs its tests there and in that project's exports.
fn test_addon(
    repo: &Repo,
    engine: &Engine,
    libraries: &Path,
    others: &[(Platform, Template, Host)],
    filter: &str,
) -> Result<Vec<String>> {
    let trial = Trial::open(engine.clone(), &addon::pack(repo, libraries)?)?;
    trial.add_tests(repo, |name| can_be_exported(repo, name))?;
    // The tests use the game's data files and tiles as samples.
    for file in files::list(&repo.root.join("data"))? {
        if files::has_extension(&file, "json") || is_resource_without_the_game(&file)? {
            let name = file.strip_prefix(repo.root.join("data"))?;
            files::copy(&file, &trial.project.join("datos").join(name))?;
        }
    }
    for name in SAMPLE_TILES {
        files::copy(&repo.project().join(name), &trial.project.join(name))?;
    }
    add_showdown(repo, libraries, &trial.project)?;
    trial.editor(&["--import"])?;

    let selection = Selection {
        folder: "res://tests",
        filter,
        verbose: false,
    };
    let ids = |cases: &[Case]| cases.iter().map(Case::id).collect::<Vec<_>>();
    process::step("Running the addon's tests on linux");
    let linux = gdscript::run(
        || gdscript::runner_command(engine, &trial.project),
        &selection,
    );
    ensure!(!linux.cases.is_empty(), "no test's name contains {filter}");
    let mut reports = vec![(Platform::Linux, linux)];
    for (platform, template, host) in others {
        process::step(format!("Running the addon's tests on {platform}"));
        let program = trial.export(repo, *platform, template, "debug")?;
        let runner = || match host {
            Host::Wine(wine) => wine.command(&program),
            Host::Chromium => browser::command(&program.with_file_name(""), ""),
        };
        reports.push((*platform, gdscript::run(runner, &selection)));
    }
    let mut failures = Vec::new();
    for (platform, report) in &reports {
        println!("{platform}: {}", report.summary());
        if report.has_failures() {
            failures.push(format!("{platform}: some of the addon's tests failed"));
        } else if ids(&report.cases) != ids(&reports[0].1.cases) {
            failures.push(format!(
                "{platform}: it did not run the same tests as Linux"
            ));
        }
    }
    Ok(failures)
}

/// The tests of every native method cover Showdown's classes too.
fn add_showdown(repo: &Repo, libraries: &Path, project: &Path) -> Result<()> {
    let native = Library::Showdown.manifest(repo).with_file_name("");
    let copy = project.join("showdown");
    files::copy_folder(&native, &copy)?;
    for library in files::list(libraries)? {
        let name = library.file_name().unwrap_or_default();
        if name.to_string_lossy().contains("showdown") {
            files::copy(&library, &copy.join("bin").join(name))?;
        }
    }
    setup::import::announce_extensions(project)
}

fn can_be_exported(repo: &Repo, name: &str) -> bool {
    let folder = name.split('/').nth(1).unwrap_or_default();
    let script = repo.root.join(name.trim_end_matches(".uid"));
    let is_project_only = files::read_text(&script).is_ok_and(|it| it.contains(PROJECT_ONLY));
    FOLDERS.contains(&folder) && !name.contains("/reports/") && !is_project_only
}

fn is_resource_without_the_game(file: &Path) -> Result<bool> {
    Ok(files::has_extension(file, "tres") && !files::read_text(file)?.contains("res://game/"))
}

/// Has a bot play the exported game, and returns its line of JSON. `host` is `None` for Linux.
fn play(game: &Path, host: Option<&Host>, seed: u32) -> Result<String> {
    let mut command = match host {
        None => Command::new(game.join(export::NAME)),
        Some(Host::Wine(wine)) => wine.command(&game.join(export::NAME).with_extension("exe")),
        Some(Host::Chromium) => {
            browser::command(game, &format!("autoplay={BOT}&seed={seed}&fast=1"))
        }
    };
    if !matches!(host, Some(Host::Chromium)) {
        command.args(["--headless", "--fixed-fps", "60", "--"]);
        command.args([format!("--autoplay={BOT}"), format!("--seed={seed}")]);
    }
    let _user_folder = scratch::isolate(&mut command)?;
    let lines = log::run_clean(&mut command, BOT_LIMIT, |_| ())?;
    let line = lines.into_iter().rfind(|line| line.contains("\"outcome\""));
    let line = line.with_context(|| format!("the bot printed no result for seed {seed}"))?;
    println!("seed {seed}: {line}");
    Ok(line)
}
