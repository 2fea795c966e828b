//! Where a program lies while it is examined, and how it is handed a maze.

use std::{
    collections::HashSet,
    ffi::OsString,
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    rc::Rc,
};

use super::Terms;
use crate::{
    app::{exam::ExamError, model::ProgramInput},
    host::{
        language::SourceFile,
        work::{Candidate, Work, is_zip},
        workplace::{Trust, Workplace},
    },
};

#[derive(Clone, Debug)]
pub enum Origin {
    /// The user's own source file, which runs in the current folder.
    InPlace(PathBuf),
    Copy(Candidate, Rc<Work>),
}

impl Origin {
    /// A file is copied with its folder if it is a stranger's, or if the exercise adds files to it.
    pub fn of(source: &Path, terms: Terms<'_>) -> Result<Self, ExamError> {
        if matches!(terms.trust, Trust::Own) && !terms.assignment.adds_files() {
            return Ok(Self::InPlace(source.into()));
        }
        Self::copy_of(source, terms)
    }

    pub fn copy_of(source: &Path, terms: Terms<'_>) -> Result<Self, ExamError> {
        let (candidate, work) = Self::InPlace(source.into()).copied(terms)?;
        Ok(Self::Copy(candidate, work))
    }

    pub(super) fn copied(&self, terms: Terms<'_>) -> Result<(Candidate, Rc<Work>), ExamError> {
        let source = match self {
            Self::Copy(candidate, work) => return Ok((candidate.clone(), Rc::clone(work))),
            Self::InPlace(path) => SourceFile::open(path)?,
        };
        let secrets: Vec<_> = terms.assignment.secrets.iter().flat_map(fs::canonicalize).collect();
        let is_wanted = |path: &Path| !is_zip(path) && !secrets.iter().any(|it| it == path);
        let name = source.path.strip_prefix(source.root()).unwrap_or(&source.path);
        let mut work = Work::default();
        // The file itself comes first, in case its folder holds too much.
        work.add_path(name, &source.path, &is_wanted)?;
        work.add_path(Path::new(""), source.root(), &is_wanted)?;
        let main = terms.assignment.driver().map_or(name.into(), |it| name.with_file_name(it));
        Ok((work.candidate(main), work.into()))
    }
}

pub struct Site {
    /// The program's current folder.
    pub folder: PathBuf,
    maze_file: PathBuf,
    /// Unlike a pipe, a file cannot hold us up if the program does not read it.
    stdin: File,
    /// All that a copy's folder held at first. The user's own folder is never tidied.
    laid_out: Option<HashSet<PathBuf>>,
    pub workplace: Workplace,
}

impl Site {
    /// For a program that runs in the current folder.
    pub fn here(trust: &Trust) -> io::Result<Self> {
        let workplace = Workplace::new(trust)?;
        let stdin = File::create_new(workplace.path("input.txt"))?;
        let maze_file = workplace.path("maze.txt");
        Ok(Self { folder: ".".into(), maze_file, stdin, laid_out: None, workplace })
    }

    /// Lays a program out, and gives the path of the file that starts it.
    pub fn holding(origin: &Origin, terms: Terms<'_>) -> io::Result<(Self, PathBuf)> {
        let mut site = Self::here(terms.trust)?;
        let (Candidate { main, folder }, work) = match origin {
            Origin::InPlace(path) => return Ok((site, path.clone())),
            Origin::Copy(candidate, work) => (candidate, work),
        };
        let top = site.workplace.path("work");
        work.write_into(&top)?;
        let main = top.join(main);
        site.folder = top.join(folder);
        for (name, bytes) in &terms.assignment.teachers_files {
            fs::write(main.with_file_name(name), bytes)?;
            fs::write(site.folder.join(name), bytes)?;
        }
        if let Some(name) = terms.assignment.exercise.and_then(|it| it.run.file_name.as_ref()) {
            site.maze_file = site.folder.join(name);
        }
        site.laid_out = Some(site.entries().collect());
        Ok((site, main))
    }

    fn entries(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    /// Removes what the last run left behind, so that no maze's result depends on another's.
    fn tidy(&self) {
        let Some(laid_out) = &self.laid_out else { return };
        for path in self.entries().filter(|path| !laid_out.contains(path)) {
            // What cannot be removed is no reason to stop.
            let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
        }
    }

    pub fn maze_file(&self) -> &Path {
        &self.maze_file
    }

    /// Writes the maze's file and the standard input, and gives the arguments.
    pub fn give(&mut self, input: &ProgramInput) -> io::Result<Vec<OsString>> {
        self.tidy();
        // Within its own folder, a program that expects a short name gets one.
        let name = self.maze_file.strip_prefix(&self.folder).unwrap_or(&self.maze_file);
        let name = name.to_string_lossy();
        fs::write(&self.maze_file, &input.file)?;
        self.stdin.set_len(0)?;
        self.stdin.rewind()?;
        self.stdin.write_all(input.stdin(&name).as_bytes())?;
        self.stdin.rewind()?;
        Ok(input.args(&name).into_iter().map(Into::into).collect())
    }

    /// A program that keeps this open finds in it whatever was given last, from its beginning.
    pub fn stdin(&self) -> io::Result<File> {
        self.stdin.try_clone()
    }
}
