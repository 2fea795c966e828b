//! `export --worksheet`

use std::{fs, path::Path};

use crate::{
    export::texts,
    program::{Output, run, run_with},
};

fn export(path: &Path, args: &str, maze: &str) -> Output {
    let mut all = vec!["export", "--worksheet", "-o", path.to_str().unwrap()];
    all.extend(args.split_whitespace());
    run_with(&all, maze)
}

/// The worksheet and its key, as SVG.
fn pages(args: &str, maze: &str) -> [String; 2] {
    let folder = tempfile::tempdir().unwrap();
    let output = export(&folder.path().join("week.3.svg"), args, maze);
    assert!(output.status == 0 && output.stderr.contains("week.3-key.svg"), "{args}: {output:?}");
    ["week.3.svg", "week.3-key.svg"]
        .map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
}

/// The symbols in the maze's cells, which are drawn just before the legend.
fn cells(svg: &str, count: usize) -> String {
    let texts = texts(svg);
    let legend = texts.iter().position(|&text| text == "wall").unwrap() - 1;
    texts[legend - count..legend].concat()
}

/// The filled rows of the table.
fn rows(svg: &str) -> Vec<String> {
    let mut texts = texts(svg);
    texts.retain(|text| !["action", "cell", "depth"].contains(text));
    let filled = texts.windows(4).filter(|row| ["push", "pop"].contains(&row[1]));
    filled.map(|row| row.join(" ")).collect()
}

#[test]
fn the_key_has_the_traces_pushes_and_pops_and_the_worksheet_has_none() {
    let searches =
        ["", "--mode stack --moves 8", "--mode recursive --order w,n,e,s --keep-dead-ends"];
    let builtins =
        ["1", "2", "3", "4", "corner"].map(|maze| searches.map(|it| format!("{maze} {it}")));
    let rooms = ["- --mode recursive", "- --order ne,s,e,sw --corners avoid"].map(String::from);
    let room = "S.#G\n..#.\n";
    for args in builtins.iter().flatten().chain(&rooms) {
        let trace = run(&format!("trace {args} --format jsonl"), room).stdout;
        let events =
            trace.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let moves = events.filter(|it| it["event"] == "push" || it["event"] == "pop");
        let expected: Vec<String> = (1..)
            .zip(moves)
            .map(|(number, it)| {
                let action = it["event"].as_str().unwrap();
                format!("{number} {action} {},{} {}", it["row"], it["col"], it["depth"])
            })
            .collect();
        let [sheet, key] = pages(args, room);
        assert_eq!((rows(&sheet), rows(&key)), (Vec::new(), expected), "{args}");
        assert!(texts(&sheet).ends_with(&["99", "100"]), "{args}");

        let length =
            run(&format!("solve {args} --format json"), room).json()["steps_in_path"].clone();
        let answer = if length == 0 { "no path".into() } else { length.to_string() };
        assert!(key.contains(&format!("): {answer}</text>")), "{args}");
    }
}

#[test]
fn the_rule_follows_the_search() {
    for (args, phrases) in [
        ("2", ["Order: down, right, up, left.", "mark it O", "pushed again"]),
        (
            "2 --keep-dead-ends --order n,e",
            ["Order: up, right.", "the top D", "not visited before"],
        ),
        ("corner", ["Order: down, down left, left,", "mark it x", "may pass between two walls"]),
        ("2 --mode stack --moves 8 --corners avoid", ["the top O", "Name:", "may not pass"]),
    ] {
        let text = texts(&pages(args, "")[0]).join(" ");
        assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{args}: {text}");
    }
}

#[test]
fn the_symbols_are_the_files_own_or_those_that_are_given() {
    for (args, maze, blank, filled) in [
        ("-", "S..\n.#G\n", "S...#G", "SxxO#G"),
        ("- --wall 1 --start A --goal B", "A00\n01B\n", "A0001B", "Axx*1B"),
        ("- --wall X", "S--\n-XG\n", "S---XG", "S**OXG"),
        ("- --symbols █_ab<&", "S..\n.#G\n", "a___█b", "a&lt;&lt;&amp;█b"),
    ] {
        assert_eq!(pages(args, maze).map(|svg| cells(&svg, 6)), [blank, filled], "{args}");
    }
}

#[test]
fn what_does_not_fit_a_page_is_refused_with_a_way_out() {
    let folder = tempfile::tempdir().unwrap();
    let room = "S...#G\n....#.\n....#.\n....#.\n";
    for (name, args, maze, message) in [
        ("a.svg", "1 --mode bfs", "", "add --mode stack"),
        ("a.svg", "-", "S..............G", "up to 15 x 15, and this is 1 x 16"),
        (
            "a.png",
            "- --mode recursive",
            room,
            "100 pushes and pops, and this run has more: try --keep",
        ),
        ("a.gif", "1", "", "an .svg or a .png"),
        ("a.svg", "1 --bare", "", "cannot be used with"),
        ("a.svg", "1 --symbols #.SG", "", "six different characters"),
        ("a.svg", "1 --symbols #.SGxx", "", "six different characters"),
        ("a.png", "1 --symbols 🧱.SGxO", "", "font has no '🧱'"),
    ] {
        export(&folder.path().join(name), args, maze).assert_refused(message);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn if_either_file_is_refused_neither_is_written() {
    for (taken, other) in [("a.png", "a-key.png"), ("a-key.png", "a.png")] {
        let folder = tempfile::tempdir().unwrap();
        let [sheet, taken, other] = ["a.png", taken, other].map(|name| folder.path().join(name));
        fs::write(&taken, "S.G").unwrap();
        export(&sheet, "2", "").assert_refused("is not a picture");
        let as_input = ["export", "--worksheet", "--force", "-o", sheet.to_str().unwrap()];
        run_with(&[&as_input[..], &[taken.to_str().unwrap()]].concat(), "")
            .assert_refused("reads that file");

        let writable = fs::metadata(&taken).unwrap().permissions();
        let mut read_only = writable.clone();
        read_only.set_readonly(true);
        fs::set_permissions(&taken, read_only).unwrap();
        export(&sheet, "2 --force", "").assert_refused("read-only");
        assert!(!other.exists() && fs::read(&taken).unwrap() == b"S.G");

        fs::set_permissions(&taken, writable).unwrap();
        assert_eq!(export(&sheet, "2 --force --width 700", "").status, 0);
        assert!([taken, other].iter().all(|path| fs::read(path).unwrap().starts_with(b"\x89PNG")));
    }
}
