//! Implements `play`, `editor` and `godot`, the commands that run the engine in this terminal.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::repo::Repo;
use crate::{display, process, setup};

pub fn play(repo: &Repo, flags: &[String]) -> Result<ExitCode> {
    let has_display = display::exists();
    if !has_display && !has_any(flags, &["--server"]) {
        eprintln!("There is no display, so a bot will play headless.");
    }
    godot(repo, &play_arguments(flags, has_display))
}

pub fn editor(repo: &Repo) -> Result<ExitCode> {
    ensure!(
        display::exists(),
        "the editor needs a display, and there is none"
    );
    godot(repo, &["--editor".into()])
}

pub fn godot(repo: &Repo, arguments: &[String]) -> Result<ExitCode> {
    let engine = setup::prepare(repo)?;
    let status = process::status(engine.command(&repo.project()).args(arguments))?;
    ensure!(status.code().is_some(), "the engine was killed ({status})");
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}

fn play_arguments(flags: &[String], has_display: bool) -> Vec<String> {
    let is_headless = !has_display || has_any(flags, &["--headless", "--server"]);
    let is_online = has_any(flags, &["--host", "--join", "--server"]);
    let mut arguments = Vec::new();
    if is_headless {
        arguments.push("--headless");
    }
    if is_headless && !is_online {
        // With a fixed step the engine does not wait for the clock.
        arguments.extend(["--fixed-fps", "60"]);
    }
    arguments.push("--");
    if is_headless && !has_any(flags, &["--autoplay", "--bots", "--server"]) {
        arguments.push(match (is_online, has_any(flags, &["--showdown"])) {
            (true, _) => "--bots=1",
            (false, true) => "--bots=4",
            (false, false) => "--autoplay=expert",
        });
    }
    let game_flags = flags.iter().map(String::as_str);
    arguments.extend(game_flags.filter(|&flag| flag != "--headless" && flag != "--"));
    arguments.into_iter().map(String::from).collect()
}

fn has_any(flags: &[String], names: &[&str]) -> bool {
    let mut given = flags.iter().filter_map(|flag| flag.split('=').next());
    given.any(|name| names.contains(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arguments(flags: &str, has_display: bool) -> String {
        let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
        play_arguments(&flags, has_display).join(" ")
    }

    #[test]
    fn with_a_display_the_person_plays() {
        assert_eq!(arguments("--seed=3", true), "-- --seed=3");
    }

    #[test]
    fn headless_the_expert_plays() {
        let expected = "--headless --fixed-fps 60 -- --autoplay=expert --seed=3";
        assert_eq!(arguments("--seed=3", false), expected);
        assert_eq!(arguments("--headless --seed=3", true), expected);
    }

    #[test]
    fn a_chosen_bot_is_kept() {
        let expected = "--headless --fixed-fps 60 -- --autoplay=novice";
        assert_eq!(arguments("--autoplay=novice", false), expected);
    }

    #[test]
    fn headless_bots_play_showdown() {
        let expected = "--headless --fixed-fps 60 -- --bots=4 --showdown";
        assert_eq!(arguments("--showdown", false), expected);
        assert_eq!(arguments("--bots=4 --showdown", false), expected);
    }

    #[test]
    fn online_play_keeps_real_time() {
        let expected = "--headless -- --bots=1 --showdown --join=pc";
        assert_eq!(arguments("--showdown --join=pc", false), expected);
    }

    #[test]
    fn a_server_has_no_window_and_no_bot() {
        let expected = "--headless -- --showdown --server=4000";
        assert_eq!(arguments("--showdown --server=4000", true), expected);
    }
}
