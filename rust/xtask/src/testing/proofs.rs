//! Proves in the real engine that each kind of failure fails the command.
//! The tests that are run here are in `tests/runner/fixtures`.

use std::env::consts::{DLL_EXTENSION, OS};

use super::*;
use crate::cargo;
use crate::sandbox::{ENGINE, REPO, Sandbox};
use crate::setup::extension::Library;

const FIXTURES: &str = "res://tests/runner/fixtures";

/// What a caller of the command sees.
struct Run {
    exit: ExitCode,
    junit: String,
}

impl Run {
    fn observe(command: impl FnOnce(&Path) -> Result<ExitCode>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let junit_file = folder.path().join("junit.xml");
        let exit = command(&junit_file).unwrap();
        let junit = files::read_text(&junit_file).unwrap();
        Self { exit, junit }
    }

    fn of_command(fixture: &str, filter: Option<&str>) -> Self {
        Self::observe(|junit_file| {
            let options = Options {
                filter: filter.map(String::from),
                folder: Some(format!("{FIXTURES}/{fixture}")),
                verbose: false,
                jobs: NonZero::new(2),
                junit: Some(junit_file.into()),
            };
            run(&REPO, options)
        })
    }

    fn in_project(project: &Path, fixture: &str) -> Self {
        let selection = Selection {
            folder: &format!("{FIXTURES}/{fixture}"),
            filter: "",
            verbose: false,
        };
        let report = gdscript::run(|| gdscript::runner_command(&ENGINE, project), &selection);
        Self::observe(|junit_file| conclude(&report, junit_file))
    }

    fn of(fixture: &str) -> Self {
        Self::in_project(&REPO.project(), fixture)
    }

    fn assert_passes(&self, totals: &str) {
        assert_eq!(self.exit, ExitCode::SUCCESS);
        assert!(self.junit.contains(&format!("<testsuites {totals}>")));
    }

    /// The failures must be exactly these `(test, part of the reason)`, in order.
    fn assert_fails(&self, expected: &[(&str, &str)]) {
        assert_eq!(self.exit, ExitCode::FAILURE);
        let document = roxmltree::Document::parse(&self.junit).unwrap();
        let nodes = document.descendants();
        let failures: Vec<_> = nodes.filter(|node| node.has_tag_name("failure")).collect();
        assert_eq!(failures.len(), expected.len());
        for (failure, &(name, reason)) in failures.iter().zip(expected) {
            assert_eq!(failure.parent().unwrap().attribute("name"), Some(name));
            assert!(failure.text().unwrap().contains(reason), "{name}: {reason}");
        }
    }
}

#[test]
fn sound_tests_pass() {
    Run::of_command("passing", None).assert_passes(r#"tests="10" failures="0" skipped="2""#);
}

#[test]
fn a_filter_chooses_tests() {
    let run = Run::of_command("failing", Some("test_failing.gd::test_too_far"));
    run.assert_fails(&[("test_too_far", "within 0.01")]);
}

#[test]
fn a_filter_that_matches_nothing_fails() {
    Run::of_command("passing", Some("nowhere")).assert_fails(&[("(run)", "no test matches")]);
}

#[test]
fn failed_checks_and_logged_errors_fail() {
    Run::of("failing").assert_fails(&[
        ("test_false_check", "test_failing.gd:6: the label"),
        ("test_int_is_not_float", "[0]: expected 3.0, got 3"),
        ("test_other_keys", "expected {"),
        ("test_longer_array", "expected [1], got [1, 2]"),
        ("test_object_is_not_null", "expected null"),
        ("test_too_far", "expected 1.1 within 0.01, got 1.0"),
        ("test_nan_is_near_nothing", "got nan"),
        ("test_absent_text", "expected \"two\" in"),
        ("test_no_check", "made no check"),
        ("test_skip_hides_nothing", "check failed"),
        ("test_script_error", ":49: unexpected script error"),
        ("test_script_error_after_await", "unexpected script error"),
        ("test_failed_assert", "the assertion"),
        ("test_unexpected_warning", ":66: unexpected warning: a bell"),
        ("test_error_logged_twice", "unexpected error: twice"),
        ("test_error_never_logged", "no logged error contains"),
        (
            "test_condition_never_holds",
            ":80: still false after 3 ticks",
        ),
        ("test_orphan_node", "leaked a node"),
        ("(run)", "leaked at exit"),
    ]);
}

#[test]
fn a_failed_check_names_the_expression_that_failed() {
    Run::of("naming").assert_fails(&[
        ("test_one_value", ":8: bag.size(): expected 3, got 2"),
        ("test_one_of_several", ":12: bag.size(): expected 3, got 2"),
        (
            "test_two_of_several",
            ":16: the label: bag[0]: expected 5, got 1; bag[1]: expected 6, got 2",
        ),
        ("test_many_lines", ":20: max(bag[0], 7): expected 8, got 7"),
        ("test_nested", ": bag.back(): expected 3, got 2"),
        (
            "test_indexed_literal",
            ": [bag, 0][0][1]: expected 3, got 2",
        ),
        ("test_two_checks_on_a_line", ": [1]: expected 3, got 2"),
        ("test_condition", "check failed: bag.is_empty()"),
        ("test_near", ": bag[0] / 2.0: expected 1.0 within"),
    ]);
}

#[test]
fn real_time_tests_run_beside_others_in_engines_with_their_own_user_folders() {
    let meeting = REPO.output("shards-meeting");
    let _lock = files::lock(&meeting.with_extension("lock")).unwrap();
    files::empty_folder(&meeting).unwrap();
    Run::of_command("parallel", None).assert_passes(r#"tests="3" failures="0" skipped="0""#);
}

#[test]
fn files_that_cannot_run_fail() {
    Run::of("unloadable").assert_fails(&[
        ("(loading)", "no test_* method"),
        ("(loading)", "test_parse_error.gd:5"),
        ("(loading)", "does not extend TestCase"),
    ]);
}

#[test]
fn a_hang_quit_or_crash_fails_and_the_rest_still_run() {
    let run = Run::of("stopping");
    run.assert_fails(&[
        ("test_endless_await", "hung"),
        ("test_endless_loop", "hung"),
        ("test_quit", "quit early"),
        ("test_crash", if cfg!(unix) { "crashed" } else { "engine" }),
    ]);
    assert!(run.junit.contains("test_survivor"));
}

#[test]
fn a_leaked_object_fails() {
    Run::of("leaking").assert_fails(&[("(run)", "leaked at exit")]);
}

#[test]
fn a_missing_extension_fails() {
    let sandbox = Sandbox::new("no-extension");
    sandbox.import();
    Run::in_project(&sandbox.project, "passing")
        .assert_fails(&[("(run)", "extension is not loaded")]);
}

#[test]
fn a_rust_panic_fails() {
    let sandbox = Sandbox::new("panic");
    // Built together, the two extensions share one build of gdext.
    let packages = [
        &Library::ALL.map(Library::package)[..],
        &[cargo::PANIC_FIXTURE],
    ]
    .concat();
    let built = cargo::build_release(&REPO, &packages).unwrap();
    let library = cargo::library(
        &built,
        "cripta_panic_fixture",
        std::env::consts::DLL_EXTENSION,
    )
    .unwrap();
    sandbox.write(
        &format!("panic.{DLL_EXTENSION}"),
        files::read(&library).unwrap(),
    );
    let manifest = format!(
        "[configuration]\nentry_symbol = \"panic_fixture_init\"\ncompatibility_minimum = 4.5\n\
         [libraries]\n{OS} = \"panic.{DLL_EXTENSION}\"\n"
    );
    sandbox.write("panic.gdextension", manifest);
    sandbox.link("addons/cripta", &REPO.addon());
    sandbox.import();
    Run::in_project(&sandbox.project, "panicking").assert_fails(&[
        ("test_panic_in_call", "panic in a call"),
        ("test_panic_in_thread", "panic in a thread"),
    ]);
}
