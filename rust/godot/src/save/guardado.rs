//! Defines `Guardado`, which saves and loads a dictionary.

use std::io::ErrorKind;
use std::path::PathBuf;

use cripta_core::{Error, Loaded, MAX_BACKUPS, SaveError, SaveFile, SaveState, SeenSaves};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::strings;
use cripta_support::enums::ScriptEnum;
use cripta_support::report::OrLog;
use godot::classes::{Os, ProjectSettings};
use godot::global::Error as Code;
use godot::prelude::*;

use super::browser_storage::{self, IS_BROWSER};
use super::decode;
use super::encode::Data;
use super::migrations::{Empty, Migrations, change, migrate};

pub const ESTADO: ScriptEnum<SaveState> = ScriptEnum {
    name: "Estado",
    members: &[
        ("CORRECTO", SaveState::Good),
        ("NO_EXISTE", SaveState::Missing),
        ("RECUPERADO", SaveState::Recovered),
        ("DANADO", SaveState::Damaged),
        ("MAS_NUEVO", SaveState::Newer),
    ],
};

type Failure = (Code, String);

/// Saves a dictionary in a file, and protects it with a checksum and backups.
///
/// Values keep their types, so an integer is loaded as an integer. After `cargar`, read `estado` to
/// learn whether the save was found, damaged or recovered from a backup. When your data changes its
/// form, raise `version` and call `registrar_migracion`. In a browser, saves are kept in the site's
/// local storage.
///
/// ```gdscript
/// var guardado := Guardado.new()
/// guardado.ruta = "user://slot_1.save"
/// guardado.guardar({"gold": 12})
/// print(guardado.cargar().gold)  # 12
/// ```
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct Guardado {
    /// The path of the save file. Missing folders are created when you save.
    #[var]
    #[init(val = "user://partida.save".into())]
    ruta: GString,
    /// The version of your game's save data, starting at 1. Raise it when you change the form of
    /// the data.
    #[var(set)]
    #[init(val = 1)]
    version: i64,
    /// How many earlier saves are kept as backups, from 0 to 9.
    #[var(set)]
    #[init(val = SaveFile::DEFAULT_BACKUPS as i64)]
    copias: i64,
    /// A message about the last call of `guardar`, `cargar`, `update` or `borrar`. After a failure
    /// it gives the cause. After a success it may say which backup was loaded, or where the save of
    /// another process was kept.
    #[var(no_set)]
    error: GString,
    /// What the last call of `cargar` or `update` found, as a `Guardado.Estado`.
    #[var(no_set)]
    #[init(val = ESTADO.number(SaveState::Missing))]
    estado: i64,
    migrations: Migrations,
    seen: SeenSaves,
}

#[godot_api]
impl Guardado {
    /// Registers a migration: a function that takes the data of version `desde`, and returns the
    /// data in the form of the next version. Data of a version that has no migration is passed on
    /// unchanged.
    ///
    /// The load fails if the function does not return a dictionary, or if it receives data and
    /// returns an empty dictionary.
    #[func]
    fn registrar_migracion(&mut self, desde: i64, callable: Callable) -> bool {
        let checked = match (desde, callable.is_valid()) {
            (..0, _) => Err(Error::invalid("desde", "0 or more", desde)),
            (_, false) => Err(Error::invalid("callable", "a function", &callable)),
            _ => Ok(callable),
        };
        let checked = checked.or_log("Guardado.registrar_migracion");
        checked
            .map(|callable| self.migrations.insert(desde, callable))
            .map(|replaced| replaced.inspect(cripta_support::signals::free_after_call))
            .is_some()
    }

    /// Saves `datos`, and returns `OK`. The file is replaced in one step, so if saving fails, the
    /// previous save is still complete, and `error` gives the cause.
    ///
    /// If another process has written the file since you loaded or saved it, that save is first
    /// kept as a separate file. See `conflicts`.
    #[func(gd_self)]
    fn guardar(mut this: Gd<Self>, datos: AnyDictionary) -> Code {
        let (file, data) = (this.bind().file(), Data::new(datos));
        let written = unlocked(|| file?.write(&data).map_err(|it| write_failure(it, &data)));
        this.bind_mut().conclude(written)
    }

    /// Loads the save, migrates it to `version` and returns the data. If the file is damaged, it
    /// loads the newest good backup. If nothing can be loaded, it returns an empty dictionary, and
    /// `estado` and `error` say why.
    #[func(gd_self)]
    fn cargar(mut this: Gd<Self>) -> VarDictionary {
        let (file, migrations) = (this.bind().file(), this.bind().migrations.clone());
        let loaded = unlocked(|| match file {
            Ok(file) => migrated(file.load(decode::data), &file, &migrations),
            Err((_, message)) => Loaded::missing(message),
        });
        let mut bound = this.bind_mut();
        bound.estado = ESTADO.number(loaded.state);
        bound.error = GString::from(&loaded.message);
        loaded.data.unwrap_or_default()
    }

    /// Loads the data, passes it to `function`, and saves the dictionary that `function` returns.
    /// No other thread or process can save in between, so two running copies of your game can both
    /// add to one file.
    #[func(gd_self)]
    fn update(mut this: Gd<Self>, function: Callable) -> Code {
        let (file, migrations) = (this.bind().file(), this.bind().migrations.clone());
        let mut state = None;
        let written = unlocked(|| {
            let file = file?;
            let locked = file.lock().map_err(failure)?;
            let loaded = locked.load(decode::data).map_err(|error| {
                state = matches!(error, SaveError::Newer(_)).then_some(SaveState::Newer);
                failure(error)
            })?;
            let had_data = loaded.data.is_some();
            let loaded = migrated(loaded, &file, &migrations);
            state = Some(loaded.state);
            // The save is whole, and a corrected migration will be able to read it.
            if had_data && loaded.data.is_none() {
                return Err((Code::ERR_INVALID_DATA, loaded.message));
            }
            let changed = change(loaded.data.unwrap_or_default(), &function, Empty::Refused)
                .map_err(|cause| (Code::ERR_INVALID_DATA, format!("the function {cause}")))?;
            let data = Data::new(changed.upcast_any_dictionary());
            locked.write(&data).map_err(|it| write_failure(it, &data))
        });
        let mut bound = this.bind_mut();
        bound.estado = state.map_or(bound.estado, |state| ESTADO.number(state));
        bound.conclude(written)
    }

    /// Describes the save for a menu, without running migrations or changing anything.
    ///
    /// The dictionary has the keys `estado`, `version`, `fecha` (when it was saved, in Unix time),
    /// `resumen` (whatever you saved under the key "resumen") and `error`.
    #[func(gd_self)]
    fn inspeccionar(this: Gd<Self>) -> VarDictionary {
        let file = this.bind().file();
        let found = unlocked(|| match file {
            Ok(file) => file.inspect(decode::summary),
            Err((_, message)) => Loaded::missing(message),
        });
        vdict! {
            "estado" => ESTADO.number(found.state),
            "version" => found.version,
            "fecha" => found.date,
            "resumen" => &found.data.flatten().unwrap_or_else(|| vdict! {}.to_variant()),
            "error" => found.message,
        }
    }

    /// Returns `true` if the save file or one of its backups exists.
    #[func]
    fn existe(&self) -> bool {
        self.file().is_ok_and(|file| file.exists())
    }

    /// Returns the paths of the saves that other processes wrote, newest first. `guardar` and
    /// `borrar` keep such a save as a separate file, so that it is not lost. Use another `Guardado`
    /// to open or delete one.
    #[func]
    fn conflicts(&self) -> Array<GString> {
        let paths = self.file().map_or(Vec::new(), |file| file.conflicts());
        strings(paths.iter().map(|path| path.display()))
    }

    /// Deletes the save and its backups. If another process has written the file since you loaded
    /// or saved it, that save is kept, as in `guardar`.
    #[func(gd_self)]
    fn borrar(mut this: Gd<Self>) -> Code {
        let file = this.bind().file();
        let deleted = unlocked(|| file?.delete().map_err(failure));
        this.bind_mut().conclude(deleted)
    }

    #[func]
    fn set_version(&mut self, version: i64) {
        match version {
            1.. => self.version = version,
            _ => godot_error!(
                "Guardado: {}",
                Error::invalid("version", "1 or more", version)
            ),
        }
    }

    #[func]
    fn set_copias(&mut self, copias: i64) {
        match usize::try_from(copias) {
            Ok(..=MAX_BACKUPS) => self.copias = copias,
            _ => godot_error!(
                "Guardado: {}",
                Error::invalid("copias", format!("from 0 to {MAX_BACKUPS}"), copias)
            ),
        }
    }
}

impl Guardado {
    /// The data of a save of any version, or of its newest good backup. Nothing on disk changes.
    pub(crate) fn peek(path: GString) -> Result<VarDictionary, String> {
        let mut reader = Self::new_gd();
        reader.bind_mut().ruta = path;
        reader.bind_mut().version = i64::MAX;
        let file = reader.bind().file().map_err(|(_, message)| message)?;
        let found = unlocked(|| file.inspect(decode::data));
        found.data.ok_or(found.message)
    }

    fn file(&self) -> Result<SaveFile, Failure> {
        let bad_path = |expected| {
            Err((
                Code::ERR_FILE_BAD_PATH,
                format!("ruta must be {expected}, not \"{}\"", self.ruta),
            ))
        };
        let ruta = self.ruta.to_string();
        let name = ruta.rsplit(std::path::is_separator).next();
        if matches!(name, Some("" | "." | "..")) {
            return bad_path("the path of a file");
        }
        // Only the prefix goes to the engine, which would also replace "user:/" inside the path.
        let folder = |prefix: &str| {
            PathBuf::from(
                ProjectSettings::singleton()
                    .globalize_path(prefix)
                    .to_string(),
            )
        };
        let path = match ruta.split_once("://") {
            Some(("user", rest)) => folder("user://").join(rest.trim_start_matches('/')),
            None if self.ruta.is_absolute_path() => PathBuf::from(&ruta),
            // As in FileAccess, a relative path is inside the project.
            None | Some(("res", _)) if !Os::singleton().has_feature("editor") => {
                return bad_path("outside the exported project, such as under user://");
            }
            None => folder("res://").join(&ruta),
            Some(("res", rest)) => folder("res://").join(rest.trim_start_matches('/')),
            Some(_) => return bad_path("under user:// or on the disk"),
        };
        if IS_BROWSER && !browser_storage::is_temporary(&path) {
            if !browser_storage::is_stored(&path) {
                return bad_path("under user:// in a browser");
            }
            let restored = browser_storage::restore_files();
            restored.map_err(|error| (Code::ERR_UNAVAILABLE, error.to_string()))?;
        }
        Ok(SaveFile {
            path,
            version: self.version,
            backups: self.copias as usize,
            seen: self.seen.clone(),
        })
    }

    fn conclude(&mut self, result: Result<Option<PathBuf>, Failure>) -> Code {
        let (code, message) = match result {
            Ok(None) => (Code::OK, String::new()),
            Ok(Some(copy)) => {
                let note = "the file had changed since it was loaded; that save is kept as";
                (Code::OK, format!("{note} {}", copy.display()))
            }
            Err(failure) => failure,
        };
        self.error = GString::from(&message);
        code
    }
}

fn migrated(
    mut loaded: Loaded<VarDictionary>,
    file: &SaveFile,
    migrations: &Migrations,
) -> Loaded<VarDictionary> {
    let Some(data) = loaded
        .data
        .take()
        .filter(|_| loaded.state != SaveState::Newer)
    else {
        return loaded;
    };
    match migrate(data, loaded.version..file.version, migrations) {
        Ok(data) => loaded.data = Some(data),
        Err(cause) => {
            let kept = file.set_aside();
            let kept = kept.map_or(String::new(), |it| format!("; kept as {}", it.display()));
            loaded.message = format!("{}: {cause}{kept}", file.path.display());
            loaded.state = SaveState::Damaged;
        }
    }
    loaded
}

fn write_failure(error: SaveError, data: &Data) -> Failure {
    let SaveError::Data(cause) = error else {
        return failure(error);
    };
    let message = format!("{} cannot be saved: {cause}", data.place_of_failure());
    (Code::ERR_INVALID_DATA, message)
}

fn failure(error: SaveError) -> Failure {
    let code = match &error {
        SaveError::Newer(_) => Code::ERR_FILE_UNRECOGNIZED,
        SaveError::Data(_) => Code::ERR_INVALID_DATA,
        SaveError::Disk { cause, .. } => match cause.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Code::ERR_FILE_NO_PERMISSION
            }
            ErrorKind::InvalidFilename | ErrorKind::InvalidInput => Code::ERR_FILE_BAD_PATH,
            ErrorKind::ResourceBusy => Code::ERR_BUSY,
            ErrorKind::Unsupported => Code::ERR_UNAVAILABLE,
            _ => Code::ERR_FILE_CANT_WRITE,
        },
    };
    (code, error.to_string())
}
