//! Finds Godot's export templates, and has the editor export a project with one.

use std::env::{
    self,
    consts::{ARCH, OS},
};
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

use crate::engine::Engine;
use crate::engine::debian::{self, Unpacked};
use crate::platform::Platform;
use crate::{files, process, repo};

pub enum Template {
    /// Needs nothing beside it.
    Standalone(PathBuf),
    /// For Linux. It needs Debian testing's libraries.
    Debian(Unpacked),
}

/// Who a template is for.
#[derive(Clone, Copy)]
pub enum Audience {
    /// They get the release template, if there is one.
    Players,
    /// They get the debug template, if there is one, as it reports more errors.
    Tests,
}

impl Template {
    /// Looks in `CRIPTA_TEMPLATES`, then among the official templates of this engine, then in Debian.
    /// It also returns an editor of the template's version, to export with.
    pub fn find(engine: Engine, platform: Platform, audience: Audience) -> Result<(Engine, Self)> {
        ensure!(
            (OS, ARCH) == ("linux", "x86_64"),
            "xtask exports only on Linux x86_64, and this is {OS} {ARCH}"
        );
        let version = &engine.version;
        let official = dirs::data_dir().unwrap_or_default();
        let official = official.join(format!("godot/export_templates/{version}"));
        let chosen = env::var_os("CRIPTA_TEMPLATES").filter(|it| !it.is_empty());
        let chosen = chosen.map(std::path::absolute).transpose()?;
        if let Some(folder) = &chosen {
            ensure!(
                folder.is_dir(),
                "CRIPTA_TEMPLATES is {}, which is not a folder",
                folder.display()
            );
        }
        let (folders, names) = (
            chosen.into_iter().chain([official]),
            file_names(platform, audience)?,
        );
        let mut places: Vec<_> = folders
            .flat_map(|it| names.iter().map(move |name| it.join(name)))
            .collect();
        if let Some(found) = places.iter().find(|it| it.is_file()) {
            process::step(format!("Using the template {}", found.display()));
            return Ok((engine, Self::Standalone(unpacked(platform, found)?)));
        }
        if platform == Platform::Linux && debian::is_this_system() {
            let unpacked = debian::install(&repo::cache()?)?;
            return Ok((Engine::at(&unpacked.editor())?, Self::Debian(unpacked)));
        }
        places.retain(|it| it.ends_with(&names[0]));
        bail!(
            "there is no export template for {platform}, such as {}. Install those of Godot {version}: \
             run `cargo xtask editor`, then choose Editor > Manage Export Templates. Or set \
             CRIPTA_TEMPLATES to a folder of your own templates",
            places[0].display()
        )
    }

    pub fn path(&self) -> PathBuf {
        match self {
            Self::Standalone(path) => path.clone(),
            Self::Debian(debian) => debian.export_template(),
        }
    }

    /// The options of an export preset that choose this template. What an export carries depends
    /// on its mode and not on its template, so one template serves both modes.
    pub fn preset_options(&self) -> Result<String> {
        let path = serde_json::to_string(&self.path())?;
        Ok(format!(
            "custom_template/debug={path}\ncustom_template/release={path}\n"
        ))
    }

    /// Returns the program and arguments that start a Linux game which the editor exported.
    pub fn launcher(&self, game: &Path) -> Result<Vec<OsString>> {
        let Self::Debian(debian) = self else {
            return Ok(vec![game.into()]);
        };
        // The engine looks for its pack and its extensions beside the running program.
        let loader = game.with_extension("loader");
        files::copy(&debian.loader(), &loader)?;
        let search_path = debian.library_path().into();
        Ok(vec![
            loader.into(),
            "--library-path".into(),
            search_path,
            game.into(),
        ])
    }
}

/// Godot's names for the platform's templates, the best first.
fn file_names(platform: Platform, audience: Audience) -> Result<Vec<String>> {
    let modes = match audience {
        Audience::Players => ["release", "debug"],
        Audience::Tests => ["debug", "release"],
    };
    let both = |patterns: &[&str]| {
        let with = |mode| patterns.iter().map(move |it| it.replace("MODE", mode));
        modes.into_iter().flat_map(with).collect()
    };
    Ok(match platform {
        // docs/contributors/platforms.md says why the release template is not used.
        Platform::Linux => vec!["linux_debug.x86_64".into()],
        Platform::Windows => both(&["windows_MODE_x86_64.exe", "windows_MODE_x86_64.zip"]),
        Platform::Web => both(&["web_dlink_nothreads_MODE.zip"]),
        Platform::Macos => vec!["macos.zip".into()],
        Platform::WebThreads | Platform::Android => {
            bail!("xtask exports for linux, windows, web and macos, and not for {platform}")
        }
    })
}

/// The editor takes a Windows template only as a program, so a zipped one goes to the cache.
fn unpacked(platform: Platform, template: &Path) -> Result<PathBuf> {
    if platform != Platform::Windows || !files::has_extension(template, "zip") {
        return Ok(template.into());
    }
    let folder = tempfile::tempdir()?;
    let name = template.with_extension("exe");
    let name = name.file_name().unwrap_or_default();
    let extracted = ZipArchive::new(File::open(template)?).and_then(|mut it| it.extract(&folder));
    extracted.with_context(|| format!("cannot unzip {}", template.display()))?;
    let program = repo::cache()?.join("templates").join(name);
    files::copy(&folder.path().join(name), &program)?;
    Ok(program)
}
