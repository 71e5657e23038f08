//! Has the engine compile the source with untyped declarations as errors.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::engine::{Engine, log, scratch};
use crate::{files, setup};

/// Addons are exempt by default: through `exclude_addons` in 4.5, `directory_rules` since 4.6.
const STRICT_SETTINGS: &str = "[debug]
gdscript/warnings/enable=true
gdscript/warnings/untyped_declaration=2
gdscript/warnings/exclude_addons=false
gdscript/warnings/directory_rules={}
";

pub fn run(engine: &Engine, project: &Path) -> Result<()> {
    // The settings go in a mirror of the project, where the untyped tests never meet them.
    let mirror = setup::mirror::create(project, &[])?;
    files::write(&mirror.path().join("override.cfg"), STRICT_SETTINGS)?;

    let mut command = engine.command(mirror.path());
    command.args(["--headless", "--script", "res://tests/runner/type_check.gd"]);
    let _user_folder = scratch::isolate(&mut command)?;
    let lines = log::run_clean(&mut command, Duration::from_secs(120), |_| ())?;
    eprintln!("{}", lines.last().map_or("", String::as_str));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::{ENGINE, Sandbox};

    #[test]
    fn untyped_source_fails_and_untyped_tests_do_not() {
        let (typed, untyped) = ("extends Node\nvar a := 1\n", "extends Node\nvar a = 1\n");
        let source = ["game/hero.gd", "addons/kit/tool.gd"];
        let sandbox = Sandbox::new("types");
        let write_source = |text| source.iter().for_each(|file| sandbox.write(file, text));
        sandbox.write("tests/game/test_hero.gd", untyped);
        write_source(typed);
        sandbox.import();
        run(&ENGINE, &sandbox.project).unwrap();

        write_source(untyped);
        let error = run(&ENGINE, &sandbox.project).unwrap_err().to_string();
        assert!(error.contains("has no static type"), "{error}");
        for file in source {
            assert!(error.contains(&format!("res://{file}:2")), "{error}");
        }
    }
}
