//! The commands that run one of the project's scripts: `shots`, `bench`, `levels` and `brains game`.

use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::engine::{log, scratch};
use crate::repo::Repo;
use crate::{display, files, process, setup};

const LIMIT: Duration = Duration::from_secs(1200);

pub fn shots(repo: &Repo) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    let folder = repo.output("shots");
    files::empty_folder(&folder)?;
    let _server = (!display::exists())
        .then(|| display::start_virtual(&mut command))
        .transpose()?;
    command.args(["--audio-driver", "Dummy", "--fixed-fps", "60"]);
    command.args(["--script", "res://tests/shots/shots.gd", "--"]);
    run(command.arg(format!("--out={}", folder.display())))?;
    let saved = files::list(&folder)?.len();
    ensure!(
        saved > 0,
        "the script saved nothing in {}",
        folder.display()
    );
    process::step(format!("Saved {saved} files in {}", folder.display()));
    Ok(())
}

pub fn bench(repo: &Repo, filter: Option<String>) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    command.args(["--headless", "--script", "res://tests/bench/bench.gd", "--"]);
    run(command.args(filter))
}

pub fn levels(repo: &Repo, report: &str) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    let folder = repo.output("levels");
    files::create_folder(&folder)?;
    command.args(["--headless", "--fixed-fps", "60", "--script"]);
    command.arg(format!("res://tests/levels/reports/{report}.gd"));
    run(command.arg("--").arg(format!("--out={}", folder.display())))
}

pub fn learning(repo: &Repo, seed: u32) -> Result<()> {
    let mut command = setup::prepare(repo)?.command(&repo.project());
    command.args(["--headless", "--script"]);
    command.args(["res://tests/enemies/reports/learning.gd", "--"]);
    run(command.arg(seed.to_string()))
}

fn run(engine: &mut Command) -> Result<()> {
    let _user_folder = scratch::isolate(engine)?;
    log::run_clean(engine, LIMIT, |line| println!("{line}")).map(drop)
}
