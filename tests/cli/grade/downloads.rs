//! A class as a course site hands it over.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

/// It passes the exercise below only if it finds its other file.
const MAIN: &[u8] = b"from answer import TEXT\nprint(TEXT)";
const RIGHT: &[u8] = b"TEXT = 'yes'";
const WRONG: &[u8] = b"TEXT = 'never'";
const EXERCISE: &str = "maze = { generated = 1, solvable = true }
    answer = { form = 'verdict', found = 'yes', no_path = 'never' }";

type Files<'a> = [(&'a str, &'a [u8])];

fn zipped(files: &Files<'_>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn graded(files: &Files<'_>, format: &str) -> (TempDir, Output) {
    let home = class(&[]);
    fs::write(home.path().join("lab.toml"), EXERCISE).unwrap();
    fs::write(home.path().join("all.zip"), zipped(files)).unwrap();
    let output = grade(&home, &format!("all.zip --exercise lab.toml -o out --format {format}"));
    (home, output)
}

#[test]
fn each_student_has_one_row_and_their_last_upload_counts() {
    if !has_python() {
        return;
    }
    let project =
        zipped(&[("lab/main.py", MAIN), ("lab/answer.py", RIGHT), ("__MACOSX/lab/._main.py", b"")]);
    let downloads: [(&Files<'_>, _); 4] = [
        (
            &[
                ("leeann_101_9001_answer.py", WRONG),
                ("leeann_101_9002_main-1.py", MAIN),
                ("leeann_101_10003_answer-1.py", RIGHT),
                ("raybo_LATE_102_9004_lab.zip", &project),
                ("wucy_103_9005_essay.pdf", b""),
            ],
            ["leeann_101", "raybo_102", "wucy_103"],
        ),
        (
            &[
                ("Ann_1_assignsubmission_file_/main.py", MAIN),
                ("Ann_1_assignsubmission_file_/answer.py", RIGHT),
                ("Bo_2_assignsubmission_file_lab.zip", &project),
                ("Cy_3_assignsubmission_onlinetext_/onlinetext.html", b""),
            ],
            ["Ann_1", "Bo_2", "Cy_3"],
        ),
        (
            &[
                ("Lab_7_ann_attempt_2026-03-01-10-00-00_main.py", MAIN),
                ("Lab_7_ann_attempt_2026-03-01-10-00-00_answer.py", WRONG),
                ("Lab_7_ann_attempt_2026-03-02-09-00-00_answer.py", RIGHT),
                ("Lab_7_b_ray_attempt_2026-03-01-10-00-00_lab.zip", &project),
                ("Lab_7_cy_attempt_2026-03-01-10-00-00.txt", b""),
            ],
            ["ann", "b_ray", "cy"],
        ),
        (
            &[
                ("1-9 - Ann - Mar 1, 2026 905 AM/answer.py", WRONG),
                ("1-9 - Ann - Mar 1, 2026 905 AM/main.py", MAIN),
                ("1-9 - Ann - Mar 1, 2026 105 PM/answer.py", RIGHT),
                ("2-9 - Bo - Mar 1, 2026 905 AM - lab.zip", &project),
                ("3-9 - Cy - Mar 1, 2026 905 AM/essay.pdf", b""),
                ("index.html", b""),
            ],
            ["Ann_1", "Bo_2", "Cy_3"],
        ),
    ];
    for (files, [ann, bo, cy]) in downloads {
        let expected = [format!("{ann} passed"), format!("{bo} passed"), format!("{cy} not-built")];
        assert_eq!(statuses(&graded(files, "json").1), expected);
    }
}

#[test]
fn no_odd_upload_costs_a_student_their_grade() {
    if !has_python() {
        return;
    }
    let (right, wrong) = (b"print('yes')", b"print('never')");
    let files: &Files<'_> = &[
        ("model.py", right),
        ("all/L_ann_attempt_2026-03-01-10-00-00_m.py", right),
        ("all/L_ann_attempt_2026-03-02-10-00-00_test_m.py", b"assert True"),
        ("all/L_bo_attempt_2026-03-01-10-00-00_m.py", right),
        ("all/L_bo_attempt_2026-03-02-10-00-00_lab.7z", b"?"),
        ("all/L_cy_attempt_2026-03-01-10-00-00_part-1.py", right),
        ("all/L_cy_attempt_2026-03-01-10-00-00_part-2.py", wrong),
        ("all/L_di_attempt_2026-03-01-10-00-00_lab.zip", b"PK cut short"),
        ("all/L_di_attempt_2026-03-01-10-00-00_plot.py", wrong),
    ];
    let expected = ["ann passed", "bo not-tested", "cy passed", "di not-tested", "model.py passed"];
    assert_eq!(statuses(&graded(files, "json").1), expected);
}

#[test]
fn what_one_run_leaves_behind_is_gone_by_the_next() {
    if has_python() {
        let home = class(&[("once.py", "open('log', 'x'); print('yes')")]);
        fs::write(home.path().join("lab.toml"), EXERCISE.replace("= 1", "= 3")).unwrap();
        let output = grade(&home, "class --exercise lab.toml --format json");
        assert_eq!(statuses(&output), ["once.py passed"]);
    }
}

#[test]
fn an_archive_past_a_limit_costs_only_its_own_row() {
    if !has_python() {
        return;
    }
    let program = [("main.py", MAIN), ("answer.py", RIGHT)];
    let deep = (0..3).fold(zipped(&program), |inner, _| zipped(&[("a.zip", &inner)]));
    let names: Vec<String> = (0..5001).map(|number| format!("{number}.py")).collect();
    let many = zipped(&names.iter().map(|name| (name.as_str(), &[][..])).collect::<Vec<_>>());
    let escaping = zipped(&[("../../../main.py", MAIN), ("/answer.py", RIGHT)]);
    let files =
        [("class/deep.zip", &deep[..]), ("class/many.zip", &many), ("class/up.zip", &escaping)];
    let (home, output) = graded(&files, "json");
    assert_eq!(statuses(&output), ["deep.zip not-built", "many.zip not-built", "up.zip passed"]);
    assert!(read(&home, "out/deep.zip.txt").contains("limit of 3 zips"));
    assert!(read(&home, "out/many.zip.txt").contains("limit of 5,000 files"));
    assert!(!home.path().join("main.py").exists());
}

#[test]
fn a_csv_with_a_name_like_zoe_is_marked_as_utf8() {
    let (_, output) = graded(&[("Zoë_1_assignsubmission_file_/essay.pdf", b"")], "csv");
    assert!(
        output.stdout.starts_with("\u{feff}name,") && output.stdout.contains("\nZoë_1,not-built,")
    );
}
