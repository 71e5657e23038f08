//! Creates small Godot projects for xtask's own tests. They stay in `target/`, so that each is
//! imported only once.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::engine::Engine;
use crate::repo::Repo;
use crate::{files, setup};

pub static REPO: LazyLock<Repo> = LazyLock::new(|| Repo::find().unwrap());
pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| setup::prepare(&REPO).unwrap());

/// A project that holds the test runner and nothing else.
pub struct Sandbox {
    pub project: PathBuf,
    _lock: File,
}

impl Sandbox {
    pub fn new(name: &str) -> Self {
        // The real project's import goes first, as it writes beside the linked files.
        LazyLock::force(&ENGINE);
        let project = REPO.output("sandboxes").join(name);
        let _lock = files::lock(&project.with_extension("lock")).unwrap();
        let sandbox = Self { project, _lock };
        sandbox.write("project.godot", "config_version=5\n");
        sandbox.link("tests/runner", &REPO.root.join("tests").join("runner"));
        sandbox
    }

    /// Leaves an unchanged file alone, so that it does not cause an import.
    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.project.join(relative);
        if files::read(&path).ok().as_deref() != Some(contents.as_ref()) {
            files::write(&path, contents).unwrap();
        }
    }

    pub fn link(&self, relative: &str, target: &Path) {
        let link = self.project.join(relative);
        files::create_folder(link.parent().unwrap()).unwrap();
        setup::links::ensure(&link, target).unwrap();
    }

    pub fn import(&self) {
        setup::import::refresh(&ENGINE, &self.project).unwrap();
    }
}
