use std::collections::BTreeMap;
use std::io::ErrorKind;

use cripta_core::{Error, Loaded, MAX_BACKUPS, Save, SaveError, SaveFile, SaveState};
use godot::classes::{Os, ProjectSettings};
use godot::global::Error as Code;
use godot::prelude::*;

use super::encoding;
use crate::convert::{from_json, type_name};
use crate::enums::ScriptEnum;
use crate::report::OrLog;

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

/// One versioned save file, with a checksum, backups and migrations.
///
/// Whole numbers come back as whole numbers. After `cargar`, `estado` says what was found.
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
    /// Where the save is.
    #[var]
    #[init(val = "user://partida.save".into())]
    ruta: GString,
    /// The game's current version of its data, from 1.
    #[var(set)]
    #[init(val = 1)]
    version: i64,
    /// How many earlier saves are kept as backups, up to 9.
    #[var(set)]
    #[init(val = SaveFile::DEFAULT_BACKUPS as i64)]
    copias: i64,
    /// What went wrong in the last `guardar`, `cargar` or `borrar`, or which backup was used.
    #[var(no_set)]
    error: GString,
    /// What the last `cargar` found, as a `Guardado.Estado`.
    #[var(no_set)]
    #[init(val = ESTADO.number(SaveState::Missing))]
    estado: i64,
    migrations: BTreeMap<i64, Callable>,
}

#[godot_api]
impl Guardado {
    /// Registers a function that takes the data of version `desde` and returns that of the next.
    /// A version without one passes unchanged.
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
            .is_some()
    }

    /// Replaces the save in one step. On failure the last save is whole, and `error` says why.
    #[func]
    fn guardar(&mut self, datos: AnyDictionary) -> Code {
        let written = self.file().and_then(|file| {
            let data = encoding::encode(&datos)
                .map_err(|error| (Code::ERR_INVALID_DATA, error.to_string()))?;
            file.write(data).map_err(failure)
        });
        self.conclude(written)
    }

    /// The newest good copy, migrated to `version`. Empty on failure; `estado` and `error` say why.
    #[func(gd_self)]
    fn cargar(mut this: Gd<Self>) -> VarDictionary {
        // Migrations are scripts, which may call this object; it must not be bound while they run.
        let (file, migrations) = (this.bind().file(), this.bind().migrations.clone());
        let Loaded {
            mut state,
            save,
            mut message,
        } = find(&file, SaveFile::load);
        let mut data = VarDictionary::new();
        if let (Ok(file), Some(save), SaveState::Good | SaveState::Recovered) = (file, save, state)
        {
            match migrate(&save, file.version, &migrations) {
                Ok(migrated) => data = migrated,
                Err(cause) => {
                    let kept = file
                        .set_aside()
                        .map(|copy| format!("; kept as {}", copy.display()));
                    message = format!(
                        "{}: {cause}{}",
                        file.path.display(),
                        kept.unwrap_or_default()
                    );
                    state = SaveState::Damaged;
                }
            }
        }
        let mut bound = this.bind_mut();
        (bound.estado, bound.error) = (ESTADO.number(state), GString::from(&message));
        data
    }

    /// For save menus: `estado`, `version`, `fecha` (Unix time), the data's own `resumen` and
    /// `error`. It migrates nothing and changes nothing.
    #[func]
    fn inspeccionar(&self) -> VarDictionary {
        let Loaded {
            state,
            save,
            message,
        } = find(&self.file(), SaveFile::inspect);
        let summary = save.clone().and_then(|mut save| {
            save.data
                .retain(|key, _| key.trim_start_matches('&') == "resumen");
            content(&save)?.get("resumen")
        });
        vdict! {
            "estado" => ESTADO.number(state),
            "version" => save.as_ref().map_or(0, |save| save.version),
            "fecha" => save.as_ref().map_or(0, |save| save.date),
            "resumen" => &summary.unwrap_or_else(|| vdict! {}.to_variant()),
            "error" => message,
        }
    }

    /// Whether there is a save, or a backup of it.
    #[func]
    fn existe(&self) -> bool {
        self.file().is_ok_and(|file| file.exists())
    }

    /// Deletes the save and its backups.
    #[func]
    fn borrar(&mut self) -> Code {
        let deleted = self.file().and_then(|file| file.delete().map_err(failure));
        self.conclude(deleted)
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
    fn file(&self) -> Result<SaveFile, Failure> {
        let bad_path = |expected| {
            Err((
                Code::ERR_FILE_BAD_PATH,
                format!("ruta must be {expected}, not \"{}\"", self.ruta),
            ))
        };
        if self.ruta.get_file().is_empty() {
            return bad_path("the path of a file");
        }
        // As in FileAccess, a relative path is inside the project.
        let path = if self.ruta.is_relative_path() {
            GString::from("res://").path_join(&self.ruta)
        } else {
            self.ruta.clone()
        };
        if path.begins_with("res://") && !Os::singleton().has_feature("editor") {
            return bad_path("outside the exported project, such as under user://");
        }
        let path = ProjectSettings::singleton().globalize_path(&path);
        if path.contains("://") {
            return bad_path("under user:// or on the disk");
        }
        Ok(SaveFile {
            path: path.to_string().into(),
            version: self.version,
            backups: self.copias as usize,
        })
    }

    fn conclude(&mut self, result: Result<(), Failure>) -> Code {
        let (code, message) = result.err().unwrap_or((Code::OK, String::new()));
        self.error = GString::from(&message);
        code
    }
}

fn find(file: &Result<SaveFile, Failure>, look: fn(&SaveFile) -> Loaded) -> Loaded {
    file.as_ref().map_or_else(
        |(_, message)| Loaded {
            state: SaveState::Missing,
            save: None,
            message: message.clone(),
        },
        look,
    )
}

fn failure(error: SaveError) -> Failure {
    let code = match &error {
        SaveError::Newer(_) => Code::ERR_FILE_UNRECOGNIZED,
        SaveError::Data(_) => Code::ERR_INVALID_DATA,
        SaveError::Disk { cause, .. } => match cause.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Code::ERR_FILE_NO_PERMISSION
            }
            _ => Code::ERR_FILE_CANT_WRITE,
        },
    };
    (code, error.to_string())
}

fn content(save: &Save) -> Option<VarDictionary> {
    if save.is_plain {
        Some(from_json(&save.data.clone().into()).to())
    } else {
        encoding::decode(&save.data)
    }
}

fn migrate(
    save: &Save,
    version: i64,
    migrations: &BTreeMap<i64, Callable>,
) -> Result<VarDictionary, String> {
    let mut data = content(save).ok_or("it holds a value of a type that saves may not have")?;
    for (from, migration) in migrations.range(save.version..version) {
        let fault = |cause: String| format!("the migration from version {from} {cause}");
        if !migration.is_valid() {
            return Err(fault("belongs to an object that has been freed".into()));
        }
        let result = migration.callv(&varray![&data]);
        let not_data = |_| {
            fault(format!(
                "returned {}, not a Dictionary",
                type_name(result.get_type())
            ))
        };
        data = result
            .try_to::<AnyDictionary>()
            .map_err(not_data)?
            .iter_shared()
            .collect();
    }
    Ok(data)
}
