use std::fmt;

/// A file as the user would type it. Only the host knows what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName(pub String);

impl FileName {
    /// Whether a maze may be saved under this name. A picture's or a program's name would mislead.
    pub fn suits_text(&self) -> bool {
        self.split_extension().is_none_or(|(_, kind)| kind == "txt" || kind == "maze")
    }

    #[must_use]
    pub fn as_text_file(&self) -> Self {
        Self(format!("{}.txt", self.split_extension().map_or(&*self.0, |(stem, _)| stem)))
    }

    /// The file's name without its folders.
    pub fn base(&self) -> &str {
        self.0.rsplit(['/', '\\']).next().unwrap_or(&self.0)
    }

    fn split_extension(&self) -> Option<(&str, &str)> {
        self.0.rsplit_once('.').filter(|_| self.base().trim_start_matches('.').contains('.'))
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
