//! Implements the commands that run one of the project's scripts in the engine.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use crate::engine::{log, scratch};
use crate::repo::Repo;
use crate::{clip, display, files, listen, process, setup};

const LIMIT: Duration = Duration::from_secs(3600);
/// The reports of `cargo xtask brains` that play the real game.
pub const ENEMY_REPORTS: [&str; 3] = ["learning", "hunting", "bosses"];

pub fn shots(repo: &Repo) -> Result<()> {
    let engine = setup::prepare(repo)?;
    let folder = repo.output("shots");
    let (strips, frames) = (folder.join("strips"), folder.join("clip"));
    files::empty_folder(&folder)?;
    files::create_folder(&strips)?;

    for tour in ["shots.gd", "showdown.gd"] {
        let mut command = engine.command(&repo.project());
        command.args(["--fixed-fps", "60", "--script"]);
        command.arg(format!("res://tests/shots/{tour}"));
        run_in_a_window(&mut command, Some(&folder))?;
    }
    clip::encode(&frames, &folder.join("clip.gif"))?;
    std::fs::remove_dir_all(&frames)?;

    let mut command = engine.command(&repo.project());
    command.args([
        "--fixed-fps",
        "60",
        "--script",
        "res://tests/shots/chase.gd",
    ]);
    run_in_a_window(&mut command, Some(&frames))?;
    clip::encode(&frames, &folder.join("chase.gif"))?;
    std::fs::remove_dir_all(&frames)?;

    let mut command = engine.command(&repo.project());
    command.args([
        "--headless",
        "--script",
        "res://tests/shots/strips.gd",
        "--",
    ]);
    run(command.arg(format!("--out={}", strips.display())))?;
    let saved = files::list(&folder)?.len();
    process::step(format!("Saved {saved} files in {}", folder.display()));
    Ok(())
}

pub fn frames(repo: &Repo) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    run_in_a_window(
        command.args(["--script", "res://tests/bench/frames.gd"]),
        None,
    )
}

pub fn listen(repo: &Repo) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    let folder = repo.output("listen");
    files::empty_folder(&folder)?;
    command.args([
        "--headless",
        "--script",
        "res://tests/audio/listen.gd",
        "--",
    ]);
    run(command.arg(format!("--out={}", folder.display())))?;
    listen::report(&folder)
}

pub fn bench(repo: &Repo, filter: Option<String>) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    command.args(["--headless", "--script", "res://tests/bench/bench.gd", "--"]);
    run(command.args(filter))
}

/// Runs a script in `tests/SUBJECT/reports`, which may write files in `target/SUBJECT`.
pub fn report(repo: &Repo, subject: &str, report: &str, seed: Option<u32>) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    let folder = repo.output(subject);
    files::create_folder(&folder)?;
    command.args(["--headless", "--fixed-fps", "60", "--script"]);
    command.arg(format!("res://tests/{subject}/reports/{report}.gd"));
    command.arg("--").args(seed.map(|it| it.to_string()));
    run(command.arg(format!("--out={}", folder.display())))
}

pub fn enemies(repo: &Repo, report: &str, seed: u32) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    command.args(["--headless", "--fixed-fps", "60", "--script"]);
    command.arg(format!("res://tests/enemies/reports/{report}.gd"));
    run(command.arg("--").arg(seed.to_string()))
}

fn run_in_a_window(engine: &mut Command, output: Option<&Path>) -> Result<()> {
    let _server = (!display::exists())
        .then(|| display::start_virtual(engine))
        .transpose()?;
    engine.args(["--audio-driver", "Dummy", "--"]);
    run(engine.args(output.map(|folder| format!("--out={}", folder.display()))))
}

fn run(engine: &mut Command) -> Result<()> {
    let _user_folder = scratch::isolate(engine)?;
    log::run_clean(engine, LIMIT, |line| println!("{line}")).map(drop)
}
