//! Downloads packages of Debian testing without root, leaving the system's apt state alone.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{files, process};

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
const SUITE: &str = "testing";

/// Fetches `packages` and all that they depend on. `state` keeps finished downloads for a retry.
pub fn download(packages: &[&str], codename: &str, state: &Path) -> Result<Vec<PathBuf>> {
    let sources = process::output(Command::new("apt-get").args([
        "indextargets",
        "--no-release-info",
        "--format",
        "$(REPO_URI) $(RELEASE) $(COMPONENT)",
    ]))?;
    let mirror = mirror(&sources, codename).context("apt's sources name no Debian mirror")?;
    configure(state, mirror)?;
    let apt = |arguments: &[&str]| {
        let mut command = Command::new("apt-get");
        command.arg("-c").arg(state.join("apt.conf"));
        command.args(["-q", "-y"]).args(arguments);
        process::follow(command.env("LC_ALL", "C"), |line| {
            // The indented lines are long lists of package names.
            if !line.starts_with("  ") {
                eprintln!("    {line}");
            }
        })
    };
    apt(&["update", "--error-on=any"]).context("cannot read Debian testing's package list")?;
    // An interrupted run may have left versions that testing has since replaced.
    apt(&["autoclean"])?;
    let install = ["install", "--download-only", "--no-install-recommends"];
    apt(&[&install, packages].concat()).context("cannot download from Debian testing")?;
    let archives = state.join("cache/archives");
    let mut downloaded = files::list(&archives)?;
    downloaded.retain(|file| files::has_extension(file, "deb") && file.parent() == Some(&archives));
    Ok(downloaded)
}

/// Picks Debian's own archive among the sources. Vendors' archives also use its codenames.
fn mirror<'a>(sources: &'a str, codename: &str) -> Option<&'a str> {
    let suites = [codename, "oldstable", "stable", SUITE, "unstable", "sid"];
    let candidates = sources.lines().filter_map(|line| {
        let [uri, suite, "main"] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        suites.contains(&suite).then_some((uri, suite))
    });
    let (uri, _) = candidates.min_by_key(|&(uri, suite)| {
        let has_updates = sources.contains(&format!("{uri} {suite}-updates "));
        (!has_updates, !uri.ends_with("/debian/"))
    })?;
    Some(uri)
}

fn configure(state: &Path, mirror: &str) -> Result<()> {
    for folder in ["lists/partial", "cache/archives/partial", "empty"] {
        files::create_folder(&state.join(folder))?;
    }
    // With nothing marked as installed, apt fetches every dependency.
    files::write(&state.join("status"), "")?;
    let source = format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n");
    files::write(&state.join("sources.list"), source)?;
    let folder = state.display();
    let settings = format!(
        r#"Dir::Etc::SourceList "{folder}/sources.list";
Dir::Etc::SourceParts "{folder}/empty";
Dir::Etc::Preferences "{folder}/empty/none";
Dir::Etc::PreferencesParts "{folder}/empty";
Dir::State "{folder}";
Dir::State::Lists "{folder}/lists";
Dir::State::Status "{folder}/status";
Dir::Cache "{folder}/cache";
Acquire::Languages "none";
Acquire::Retries "3";
APT::Default-Release "";
Debug::NoLocking "true";
#clear APT::Architectures;
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear Acquire::IndexTargets::deb::DEP-11;
"#
    );
    files::write(&state.join("apt.conf"), settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mirror_is_debians_archive_and_not_a_vendors() {
        let sources = "\
http://vendor.example/debian/ bookworm main
http://mirror.example/debian-security/ bookworm-security main
http://mirror.example/pub/ bookworm main
http://mirror.example/pub/ bookworm-updates main";
        let found = mirror(sources, "bookworm");
        assert_eq!(found, Some("http://mirror.example/pub/"));
    }

    #[test]
    fn vendors_alone_give_no_mirror() {
        let sources = "http://a.example/ nodistro main\nhttp://b.example/debian/ bookworm stable";
        assert_eq!(mirror(sources, "bookworm"), None);
    }
}
