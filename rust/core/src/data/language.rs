//! The one table of the words that data files may write in English or in Spanish.

/// Keys, and the values that are chosen from a fixed list, as (English, Spanish). If an English word
/// has two Spanish ones, messages use the first.
const WORDS: &[(&str, &str)] = &[
    ("name", "nombre"),
    ("description", "descripcion"),
    ("icon", "icono"),
    ("former_ids", "antes"),
    ("unlocks", "desbloquea"),
    ("unlocks", "desbloquea_habilidad"),
    // Effects.
    ("effects", "efectos"),
    ("mode", "modo"),
    ("value", "valor"),
    ("flat", "plano"),
    ("percent", "porcentual"),
    ("multiplier", "multiplicativo"),
    // Skill trees.
    ("nodes", "nodos"),
    ("node", "nodo"),
    ("position", "posicion"),
    ("branch", "rama"),
    ("branches", "ramas"),
    ("own_points_only", "solo_puntos_propios"),
    ("ranks", "rangos"),
    ("rank", "rango"),
    ("cost", "coste"),
    ("min_level", "nivel_min"),
    ("requires", "requiere"),
    ("requires_any", "requiere_alguno"),
    ("requires_stats", "requiere_stats"),
    ("requires_unlock", "requiere_desbloqueo"),
    ("branch_points_required", "puntos_en_rama"),
    ("excludes", "excluye"),
    ("links", "enlaces"),
    ("start", "inicio"),
    ("goals", "objetivos"),
    // Level rewards.
    ("levels", "niveles"),
    ("level", "nivel"),
    ("every", "cada"),
    ("until", "hasta"),
    ("points", "puntos"),
    ("branch_points", "puntos_de_rama"),
    // Upgrade catalogues.
    ("upgrades", "mejoras"),
    ("old_costs", "costes_antiguos"),
    ("higher", "mayor"),
    ("lower", "menor"),
];

/// The language of a data file's keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `nodes`, `ranks`, `value`.
    #[default]
    English,
    /// `nodos`, `rangos`, `valor`.
    Spanish,
}

impl Language {
    /// The language that `word` belongs to; `None` if both write it in the same way, as with `id`.
    pub fn of(word: &str) -> Option<Self> {
        WORDS.iter().find_map(|&(english, spanish)| {
            (english == word)
                .then_some(Self::English)
                .or((spanish == word).then_some(Self::Spanish))
        })
    }

    /// How this language writes `word`, which may be given in either language.
    pub fn word(self, word: &str) -> &str {
        let translation = WORDS.iter().find_map(|&(english, spanish)| match self {
            Self::English => (spanish == word).then_some(english),
            Self::Spanish => (english == word).then_some(spanish),
        });
        translation.unwrap_or(word)
    }
}

/// The other words that mean `word`, with the English one first.
pub(crate) fn translations(word: &str) -> impl Iterator<Item = &'static str> {
    let english = Language::English.word(word);
    let pairs = WORDS.iter().filter(move |pair| pair.0 == english);
    let all = pairs
        .clone()
        .take(1)
        .map(|pair| pair.0)
        .chain(pairs.map(|pair| pair.1));
    all.filter(move |&other| other != word)
}
