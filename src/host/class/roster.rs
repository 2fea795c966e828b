//! Lists the submissions in a class's folder or zip, one to a student.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufReader},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use itertools::Itertools;

use super::course_site::{Label, Site};
use crate::host::work::{
    Archive, Entry, Work, is_clutter, is_script, is_source, is_unreadable, is_zip,
};

/// Canvas never gives one student this many files of one name, so those are several students'.
const TOO_MANY_NAMESAKES: usize = 3;

pub struct Roster {
    /// Sorted by name.
    pub submissions: Vec<Submission>,
    /// The files that are nobody's program.
    pub passed_over: Vec<String>,
    /// The course site whose names the files have.
    pub site: Option<Site>,
    archive: Option<Mutex<Archive<BufReader<File>>>>,
}

pub struct Submission {
    pub name: String,
    /// The oldest comes first.
    items: Vec<Item>,
}

/// A file or a folder at the top of the class.
struct Item {
    name: String,
    is_folder: bool,
    label: Option<Label>,
    place: Place,
}

enum Place {
    Disk(PathBuf),
    /// Each is named from within the item.
    Zip(Vec<Entry>),
}

impl Item {
    fn new(name: String, is_folder: bool, place: Place) -> Self {
        Self { label: Label::of(&name), name, is_folder, place }
    }

    fn may_be_work(&self) -> bool {
        let path = Path::new(&self.name);
        self.is_folder || is_source(path) || is_zip(path) || is_unreadable(path)
    }

    /// What it holds, if it is a folder round a course site's download. Otherwise, itself.
    fn unwrapped(self) -> Vec<Self> {
        let inner = match &self.place {
            _ if !self.is_folder || self.label.is_some() => Vec::new(),
            Place::Disk(path) => items_of_folder(path, None).unwrap_or_default(),
            Place::Zip(entries) => items_of_zip(entries.clone()),
        };
        let mut students = inner.iter().filter_map(|it| Some(&it.label.as_ref()?.student));
        if students.all_equal() { vec![self] } else { inner }
    }

    /// Where it goes among the student's files.
    fn destination(&self) -> String {
        match &self.label {
            _ if self.is_folder => String::new(),
            Some(label) if !label.file.is_empty() => label.original_file(),
            _ => self.name.clone(),
        }
    }
}

impl Submission {
    /// Where an item goes among the student's files, unless a later one replaces it.
    fn destination_of(&self, index: usize) -> Option<PathBuf> {
        let (item, name) = (&self.items[index], self.items[index].destination());
        if item.is_folder || self.items[index + 1..].iter().all(|it| it.destination() != name) {
            return Some(name.into());
        }
        // With no `part.py` among them, `part-1.py` and `part-2.py` may be two programs.
        let files = self.items.iter().filter_map(|it| Some(&it.label.as_ref()?.file)).collect_vec();
        let own = &item.label.as_ref()?.file;
        let is_alone = files.iter().filter(|&&it| it == own).count() == 1;
        (is_script(own.as_ref()) && is_alone && !files.contains(&&name)).then(|| own.into())
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.items.iter().filter_map(|item| match &item.place {
            Place::Disk(path) => Some(path.as_path()),
            Place::Zip(_) => None,
        })
    }
}

impl Roster {
    /// If the `feedback` folder lies among the submissions, it is skipped unless it holds code.
    pub fn read(path: &Path, feedback: Option<&Path>) -> io::Result<Self> {
        let (mut items, archive) = if path.is_file() {
            let (archive, entries) = Archive::open(BufReader::new(File::open(path)?))?;
            (items_of_zip(entries), Some(Mutex::new(archive)))
        } else {
            (items_of_folder(path, feedback)?, None)
        };
        items = items.into_iter().flat_map(Item::unwrapped).collect();
        correct_labels(&mut items);
        let site = items.iter().find_map(|item| Some(item.label.as_ref()?.site));
        let (mut students, mut passed_over) = (BTreeMap::<String, Vec<Item>>::new(), Vec::new());
        for item in items {
            let own_name = item.may_be_work().then_some(&item.name);
            match item.label.as_ref().map(|it| &it.student).or(own_name) {
                Some(student) => students.entry(student.clone()).or_default().push(item),
                None => passed_over.push(item.name),
            }
        }
        let submission = |(name, mut items): (String, Vec<Item>)| {
            // A name that gained a `-1` is the later one.
            items.sort_by_key(|it| {
                it.label.clone().map(|it| (it.time, it.serial, it.file.len(), it.file))
            });
            Submission { name, items }
        };
        Ok(Self {
            submissions: students.into_iter().map(submission).collect(),
            passed_over,
            site,
            archive,
        })
    }

    pub fn work_of(&self, submission: &Submission) -> io::Result<Work> {
        let (mut work, mut time) = (Work::default(), None);
        for (index, item) in submission.items.iter().enumerate() {
            let Some(name) = submission.destination_of(index) else {
                work.left_out.push(format!("{}: a later upload replaces it", item.name));
                continue;
            };
            let own_time = item.label.as_ref().map(|it| &it.time);
            if std::mem::replace(&mut time, own_time) != own_time {
                work.begin_upload();
            }
            match (&item.place, &self.archive) {
                (Place::Disk(path), _) => work.add_path(&name, path, &|_| true)?,
                (Place::Zip(entries), Some(archive)) => {
                    let mut entries = entries.clone();
                    for entry in &mut entries {
                        entry.name = name.iter().chain(&entry.name).collect();
                    }
                    let archive = &mut archive.lock().unwrap_or_else(PoisonError::into_inner);
                    if let Err(error) = work.add_entries(archive, &entries, 0) {
                        work.left_out.push(format!("{}: {error}", item.name));
                    }
                }
                (Place::Zip(_), None) => unreachable!("only a zip has entries"),
            }
        }
        Ok(work)
    }
}

fn items_of_folder(folder: &Path, feedback: Option<&Path>) -> io::Result<Vec<Item>> {
    let feedback = feedback.and_then(|path| path.canonicalize().ok());
    let is_feedback = |path: &Path| {
        feedback.is_some() && path.canonicalize().ok() == feedback && holds_only_text(path)
    };
    let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
    let entries =
        entries.iter().filter(|it| !is_clutter(&it.file_name()) && !is_feedback(&it.path()));
    let item = |it: &fs::DirEntry| {
        Item::new(
            it.file_name().to_string_lossy().into(),
            it.path().is_dir(),
            Place::Disk(it.path()),
        )
    };
    Ok(entries.sorted_by_key(|it| it.file_name()).map(item).collect())
}

fn holds_only_text(folder: &Path) -> bool {
    let is_work = |path: &Path| path.is_dir() || is_source(path) || is_zip(path);
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.all(|it| is_clutter(&it.file_name()) || !is_work(&it.path()))
}

fn items_of_zip(entries: Vec<Entry>) -> Vec<Item> {
    let mut tops = BTreeMap::<String, Vec<Entry>>::new();
    for mut entry in entries {
        let mut parts = entry.name.iter();
        let Some(top) = parts.next().map(|it| it.to_string_lossy().into()) else { continue };
        entry.name = parts.collect();
        tops.entry(top).or_default().push(entry);
    }
    let item = |(name, entries): (String, Vec<Entry>)| {
        let is_folder = entries.iter().any(|it| it.is_folder || it.name != Path::new(""));
        Item::new(name, is_folder, Place::Zip(entries))
    };
    let mut items = tops.into_iter().map(item).collect_vec();
    // The class may have been zipped with its folder, and perhaps a note beside that.
    let only = items.iter().positions(Item::may_be_work).exactly_one().ok();
    if let Some(index) = only
        && let Item { is_folder: true, label: None, place: Place::Zip(entries), .. } = &items[index]
    {
        let inner = items_of_zip(entries.clone());
        items.splice(index..=index, inner);
    }
    items
}

/// Mends what only the whole class shows of its names.
fn correct_labels(items: &mut [Item]) {
    let of = |site: Site| {
        items.iter().filter_map(|it| it.label.as_ref()).filter(move |it| it.site == site)
    };
    let namesakes = of(Site::Canvas).counts_by(|it| (&it.student, &it.file));
    let is_canvas = namesakes.values().all(|&count| count < TOO_MANY_NAMESAKES);
    // Blackboard begins every name with the assignment's.
    let first = of(Site::Blackboard).next().map(|it| it.student.clone()).unwrap_or_default();
    let mut beginnings = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let shared =
        beginnings.find(|&shared| of(Site::Blackboard).all(|it| it.student.starts_with(shared)));
    for item in items {
        item.label.take_if(|it| it.site == Site::Canvas && (!is_canvas || item.is_folder));
        if let Some(label) = item.label.as_mut().filter(|it| it.site == Site::Blackboard) {
            label.student.drain(..shared.map_or(0, str::len));
        }
    }
}
