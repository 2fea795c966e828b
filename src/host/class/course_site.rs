//! The names that course sites give to students' files in a download.

use std::{path::Path, sync::LazyLock};

use regex::{Captures, Regex};

use crate::{
    app::words::pattern,
    host::{
        language::is_header,
        work::{is_source, is_zip},
    },
};

/// Each site, and its form of name. A folder's name has no `file`.
static SITES: LazyLock<[(Site, Regex); 4]> = LazyLock::new(|| {
    [
        (Site::Moodle, r"^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$"),
        (Site::Blackboard, r"^(?<student>.+)_(?i:attempt|intento|versuch|tentative|tentativa|poging)_(?<time>\d{4}(-\d\d){5})_?(?<file>.*)$"),
        (Site::Brightspace, r"^(?<id>\d+)-\d+ - (?<student>.+?) ?- (?<time>(\w+\.? \d+|\d+ \w+\.?),? \d{4}[^-]*?)( - (?<file>.+))?$"),
        (Site::Canvas, r"^(?<student>\D.*?)_(?i:late_)?(?<id>\d{3,})_(?:(?<serial>\d{3,})_(?<file>.+)|(text|link)\.html)$"),
    ]
    .map(|(site, form)| (site, pattern(form)))
});
/// What a site or a browser adds to the name of a second file: `main-1.py` or `main (1).py`.
static COPY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(-\d{1,2}| ?\(\d+\))+(\.\w+)$"));
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)(?<day>\d+)\D+(?<year>\d{4})(\D+(?<hour>\d\d?)\D?(?<minute>\d\d)\s*(?<half>[ap])?)?",
    )
});
/// How each month begins, in English, French, Spanish, Portuguese, Dutch and German.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb", "fév", "fev"],
    &["mar", "mär", "maa", "mrt"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mei"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "aoû", "ago"],
    &["sep", "set"],
    &["oct", "okt", "out"],
    &["nov"],
    &["dec", "déc", "dic", "dez"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Site {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

/// What the name of a file or a folder in a download says.
#[derive(Clone, Debug)]
pub struct Label {
    pub site: Site,
    /// For Blackboard, the assignment's name comes first.
    pub student: String,
    /// When it was handed in, in an order that sorts. Canvas keeps only the last attempt.
    pub time: Vec<u64>,
    /// Canvas numbers the files as they are uploaded.
    pub serial: u64,
    /// The file's name as it was uploaded. It is empty for a folder.
    pub file: String,
}

impl Label {
    pub fn of(name: &str) -> Option<Self> {
        let (site, parts) =
            SITES.iter().find_map(|(site, form)| Some((*site, form.captures(name)?)))?;
        let text = |part: &str| parts.name(part).map_or("", |it| it.as_str());
        let time = match site {
            Site::Brightspace => moment(text("time")),
            _ => text("time").split('-').flat_map(str::parse).collect(),
        };
        let student = [text("student"), text("id")].join("_").trim_end_matches('_').into();
        // What is left of the name must not be a way out of the folder.
        let file = text("file").trim_start_matches('.').into();
        Some(Self { site, student, time, serial: number(&parts, "serial"), file })
    }

    /// The name that the student gave the file, by which their other files know it.
    pub fn original_file(&self) -> String {
        let path = Path::new(&self.file);
        let is_code = is_source(path) || is_zip(path) || is_header(path);
        if is_code { COPY.replace(&self.file, "$2").into() } else { self.file.clone() }
    }
}

fn number(parts: &Captures<'_>, part: &str) -> u64 {
    parts.name(part).and_then(|it| it.as_str().parse().ok()).unwrap_or(0)
}

/// Reads `Jan 5, 2026 905 PM`.
fn moment(text: &str) -> Vec<u64> {
    let text = text.to_lowercase();
    let Some(parts) = DATE.captures(&text) else { return Vec::new() };
    let month =
        MONTHS.iter().position(|names| names.iter().any(|it| text.contains(it))).unwrap_or(0)
            as u64;
    let [year, day, hour, minute] = ["year", "day", "hour", "minute"].map(|it| number(&parts, it));
    let hour = parts.name("half").map_or(hour, |it| hour % 12 + 12 * u64::from(it.as_str() == "p"));
    vec![year, month, day, hour, minute]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sites_name_gives_the_student_and_the_file() {
        for (name, student, file) in [
            ("leeann_1042_77001_my_maze-2.py", "leeann_1042", "my_maze.py"),
            ("leeann_LATE_1042_77002_maze-1.txt", "leeann_1042", "maze-1.txt"),
            ("leeann_1042_text.html", "leeann_1042", ""),
            ("Zoë Lee_31_assignsubmission_file_", "Zoë Lee_31", ""),
            ("Zoë Lee_31_assignsubmission_file_Maze (1).java", "Zoë Lee_31", "Maze.java"),
            ("Lab_7_zlee_attempt_2026-03-01-10-00-59_a.zip", "Lab_7_zlee", "a.zip"),
            ("31-900 - Ann Lee-Ray - Mar 1, 2026 905 PM", "Ann Lee-Ray_31", ""),
            ("31-900 - Ann Lee - 1 March 2026 905 PM - a - b.c", "Ann Lee_31", "a - b.c"),
        ] {
            let label = Label::of(name).unwrap();
            assert_eq!((&*label.student, &*label.original_file()), (student, file), "{name}");
        }
        assert!(Label::of("lab_7_1001_maze.py").is_none());
    }

    #[test]
    fn dates_sort_as_time_goes() {
        let dates = [
            "Dec 30, 2025 1159 PM",
            "Feb 9, 2026 1205 AM",
            "Feb 9, 2026 905 AM",
            "Feb 9, 2026 1205 PM",
            "Feb 9, 2026 1:05 PM",
            "Feb 10, 2026 100 AM",
            "Apr 1, 2026 100 AM",
            "2 avril 2026 0900",
            "1 mei 2026 0900",
        ];
        assert!(dates.map(moment).is_sorted_by(|earlier, later| earlier < later));
    }
}
