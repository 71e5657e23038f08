//! The base value of a stat, and who set it. A base that only data files have set changes when
//! those files are patched. One that a script or a save has set does not.

/// Who made a stat, or last changed its base.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SetBy {
    Script,
    Save,
    File,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Base {
    /// What the base is until it is changed, and when a save lacks it.
    initial: f64,
    set_by: SetBy,
    change: Option<(f64, SetBy)>,
    /// Each file that declares the stat, with its base. The first one counts.
    files: Vec<(String, f64)>,
}

impl Base {
    pub fn new(initial: f64, set_by: SetBy) -> Self {
        Self {
            initial,
            set_by,
            change: None,
            files: Vec::new(),
        }
    }

    pub fn value(&self) -> f64 {
        self.change.map_or(self.initial, |(value, _)| value)
    }

    pub fn set(&mut self, value: f64) {
        self.change = Some((value, SetBy::Script));
    }

    /// What a save must keep: nothing, if only files have set it.
    pub fn saved(&self) -> Option<f64> {
        (self.set_by != SetBy::File || self.change.is_some()).then(|| self.value())
    }

    /// Gives up the value that a script or a save has set, because a renamed stat has taken it.
    pub fn abandon(&mut self) {
        (self.set_by, self.change) = (SetBy::File, None);
    }

    /// Whether a file or a save made it, and no file declares it now.
    pub fn is_undeclared(&self) -> bool {
        self.files.is_empty() && self.set_by != SetBy::Script
    }

    /// Whether a script or the last save has set it.
    pub fn is_changed(&self) -> bool {
        self.change.is_some()
    }

    /// Whether it has been changed although a file declares it.
    pub fn overrides_a_file(&self) -> bool {
        self.change.is_some() && !self.files.is_empty()
    }

    /// `set_by` is `Save` if the save does not say who set the base.
    pub fn restore(&mut self, saved: Option<f64>, set_by: SetBy) {
        self.change = saved.map(|value| (value, set_by));
        self.follow_files();
    }

    /// Notes the base that `file` now declares, or that it declares none.
    pub fn declare(&mut self, file: &str, base: Option<f64>) {
        if self.set_by == SetBy::Script {
            return;
        }
        match (self.files.iter().position(|(name, _)| name == file), base) {
            (Some(known), Some(base)) => self.files[known].1 = base,
            (Some(known), None) => drop(self.files.remove(known)),
            (None, Some(base)) => self.files.push((file.into(), base)),
            (None, None) => {}
        }
        self.follow_files();
    }

    fn follow_files(&mut self) {
        if let Some(&(_, base)) = self.files.first() {
            (self.initial, self.set_by) = (base, SetBy::File);
            // An old save lists every base, so one that equals the file's came from the file.
            self.change.take_if(|it| *it == (base, SetBy::Save));
        }
    }
}
