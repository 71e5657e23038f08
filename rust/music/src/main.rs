//! Writes each score as an Ogg Vorbis file in the folder given as the only argument.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use cripta_music::ogg;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let folder = match arguments.as_slice() {
        [folder] if !folder.starts_with('-') => Path::new(folder),
        _ => bail!("usage: cripta-music <folder>, usually godot_project/game/assets/music"),
    };
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for (name, score) in cripta_music::scores()? {
        let path = folder.join(format!("{name}.ogg"));
        let frames = cripta_music::play(&score);
        if !fs::read(&path).is_ok_and(|old| ogg::is_made_from(&old, &frames)) {
            fs::write(&path, ogg::encode(&frames)?)
                .with_context(|| format!("cannot write {}", path.display()))?;
            println!("wrote {}", path.display());
        }
    }
    println!("the music is up to date in {}", folder.display());
    Ok(())
}
