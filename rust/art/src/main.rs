//! Writes every generated asset into the folder given as the only argument.

use std::{env, fs, io, path::Path, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let folder = match arguments.as_slice() {
        [folder] if !folder.starts_with('-') => folder,
        _ => {
            eprintln!("usage: cripta-art <folder>, usually godot_project/game/assets");
            return ExitCode::from(2);
        }
    };
    match write_all(Path::new(folder)) {
        Ok(count) => {
            println!("{count} assets are up to date in {folder}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("cannot write the assets to {folder}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write_all(folder: &Path) -> io::Result<usize> {
    let assets = cripta_art::generate();
    for asset in &assets {
        let path = folder.join(&asset.path);
        let bytes = asset.encode()?;
        // Untouched files spare Godot a reimport.
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(assets.len())
}
