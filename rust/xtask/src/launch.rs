//! The commands that hand the terminal to the engine: `play`, `editor` and `godot`.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::repo::Repo;
use crate::{display, process, setup};

const BOT_FLAGS: [&str; 2] = ["--autoplay", "--showdown"];

pub fn play(repo: &Repo, flags: &[String]) -> Result<ExitCode> {
    let has_display = display::exists();
    if !has_display {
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
    let is_headless = !has_display || flags.iter().any(|flag| flag == "--headless");
    let names_a_bot = |flag: &String| BOT_FLAGS.iter().any(|bot| flag.starts_with(bot));
    let mut arguments = Vec::new();
    if is_headless {
        // With a fixed step the engine does not wait for the clock.
        arguments.extend(["--headless", "--fixed-fps", "60"]);
    }
    arguments.push("--");
    if is_headless && !flags.iter().any(names_a_bot) {
        arguments.push("--autoplay=expert");
    }
    let game_flags = flags.iter().map(String::as_str);
    arguments.extend(game_flags.filter(|&flag| flag != "--headless" && flag != "--"));
    arguments.into_iter().map(String::from).collect()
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
}
