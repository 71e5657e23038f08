//! Prepares everything that the engine needs before it can run the project.

pub mod extension;
pub mod import;
pub mod links;
pub mod manifest;
pub mod mirror;

use std::path::Path;

use anyhow::Result;

use crate::engine::Engine;
use crate::files;
use crate::repo::Repo;

/// Finds the engine and readies the project. It is quick when nothing has changed.
pub fn prepare(repo: &Repo) -> Result<Engine> {
    let engine = Engine::find()?;
    prepare_for(repo, &engine)?;
    Ok(engine)
}

pub fn prepare_for(repo: &Repo, engine: &Engine) -> Result<()> {
    let _lock = files::lock(&repo.output("setup.lock"))?;
    for (name, folder) in [("datos", "data"), ("tests", "tests")] {
        files::create_folder(&repo.root.join(folder))?;
        links::ensure(&repo.project().join(name), &Path::new("..").join(folder))?;
    }
    extension::install(repo)?;
    import::refresh(engine, &repo.project())
}
