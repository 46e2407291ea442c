//! One puzzle in every form that the reader takes, written here from the formats' descriptions.

use crate::base::rng::Rng;
use crate::base::words::joined;
use crate::classic::generate::random_minimal;
use crate::formats::record::unseen;
use crate::formats::{Entry, Format, Record, lz};
use crate::{Cell, Grid, Solutions, Solver};

pub type Form = (&'static str, Vec<u8>);

pub fn puzzle(seed: u64) -> Grid {
    random_minimal(&mut Solver::new(), &mut Rng::new(seed))
}

fn solution(proper: &Grid) -> Grid {
    let Solutions::One(solution) = Solver::new().solve(proper) else { panic!("it is proper") };
    solution
}

/// A puzzle with a title, some digits placed, and marks in every other cell.
pub fn in_progress(seed: u64) -> Record {
    let mut record = Record::from(puzzle(seed)).described("Tom & Jerry’s №1", "anon", "");
    let solution = solution(&record.givens);
    for cell in (0..81).step_by(7) {
        record.note(cell, Entry::Placed(solution.get(cell).unwrap()));
    }
    let digits = record.digits();
    (0..81).for_each(|cell| record.note(cell, Entry::Marks(unseen(&digits, cell))));
    record
}

pub fn rows(givens: &Grid, blank: &str, between: &str) -> Vec<String> {
    let cell = |&value: &u8| if value == 0 { blank.to_owned() } else { value.to_string() };
    givens.values().chunks(9).map(|row| joined(row.iter().map(cell), between)).collect()
}

/// Each cell as `write` has it, from its given or its entry.
fn cells(record: &Record, write: impl Fn(u8, Option<Entry>) -> String) -> Vec<String> {
    (0..81)
        .map(|cell| write(record.givens.values()[cell], record.progress.get(&cell).copied()))
        .collect()
}

pub fn run_lengths(givens: &Grid) -> String {
    let alphabet: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let runs = givens.values().chunk_by(|_, &next| next == 0).flat_map(|run| run.chunks(6));
    runs.map(|run| alphabet[usize::from(run[0]) + 10 * (run.len() - 1)]).collect()
}

/// SudokuPad's shortened JSON, with `extra` entries.
pub fn shortened(givens: &Grid, extra: &str) -> String {
    let cell = |&value: &u8| if value == 0 { String::new() } else { format!("{{v:{value}}}") };
    let rows =
        givens.values().chunks(9).map(|row| format!("[{}]", joined(row.iter().map(cell), ",")));
    format!("{{id:'it\\'s',ce:[{}],{extra}}}", joined(rows, ","))
}

fn bytes(forms: Vec<(&'static str, String)>) -> Vec<Form> {
    forms.into_iter().map(|(name, text)| (name, text.into_bytes())).collect()
}

pub fn forms_with_progress(record: &Record) -> Vec<Form> {
    let wiki = cells(record, |given, entry| {
        let code = match entry {
            Some(Entry::Placed(digit)) => 9 + u32::from(digit.get()),
            Some(Entry::Marks(marks)) => 18 + u32::from(marks.bits()),
            None => given.into(),
        };
        [code / 36, code % 36].iter().filter_map(|&place| char::from_digit(place, 36)).collect()
    });
    let export = |version: u8| {
        let data = cells(record, |given, entry| match entry {
            Some(Entry::Placed(digit)) => format!("{digit}|-|1|"),
            Some(Entry::Marks(marks)) if version == 1 => {
                format!("0|{},|1|", joined(marks.iter(), ","))
            }
            Some(Entry::Marks(marks)) => format!("0|{}|1|", marks.bits()),
            None => format!("{given}|-|0|"),
        });
        let game = format!("<game data=\"version: {version}&#10;{}\"/>", data.concat());
        format!("<opensudoku version='2'><folder name='Mine'>{game}</folder></opensudoku>")
    };
    let library = cells(record, |given, entry| match entry {
        Some(Entry::Placed(digit)) => format!("+{digit}"),
        _ => given.to_string(),
    });
    let marks = cells(record, |_, entry| match entry {
        Some(Entry::Marks(marks)) => marks.to_string(),
        _ => String::new(),
    });
    let [givens, state] =
        [record.givens, record.digits()].map(|grid| rows(&grid, ".", "").join("\n"));
    let marks = joined(marks.chunks(9).map(|row| row.join(",")), "\n");
    bytes(vec![
        ("SudokuPad", Format::SudokuPad.write(record)),
        ("S9B", format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}.", wiki.concat())),
        ("OpenSudoku 1", export(1)),
        ("OpenSudoku 2", export(2)),
        ("HoDoKu", format!(":0100:3:{}::122 123::", library.concat())),
        (
            "SadMan",
            format!("#A anon\n[Puzzle]\n{givens}\n[State]\n{state}\n[PencilMarks]\n{marks}\n"),
        ),
    ])
}

fn lines_and_documents(givens: &Grid) -> Vec<(&'static str, String)> {
    let (line, zeros) = (givens.to_string(), rows(givens, "0", "").concat());
    let named = givens
        .filled()
        .iter()
        .map(|cell| format!("\"{}\": {}", Cell::at(cell, 9), givens.values()[cell]));
    vec![
        ("line", line.clone()),
        ("numbered line", format!("# 2024\n17. {}  ED=7.2/1.2/1.2", line.replace('.', "·"))),
        ("solution first", format!("{},{line}", solution(givens))),
        ("sentence", format!("Try {zeros}.")),
        ("line of spaces", line.replace('.', " ")),
        ("line in nines", rows(givens, ".", "").join(" ")),
        ("line of values", format!("[[{}]]", rows(givens, "0", ", ").join("], ["))),
        ("line of fields", rows(givens, "", ",").join(",")),
        ("folded line", format!("{}\n{}", &line[..72], &line[72..])),
        ("columns", format!("id,puzzle,solution\n7,\"{zeros}\",{}\n", "123456789".repeat(9))),
        ("line and grid", format!("Look:\n{}\n{line}", Format::Grid.write(&(*givens).into()))),
        (
            "collection",
            format!("\n<?xml version='1.0'?>\n<opensudoku><game data='{zeros}'/></opensudoku>"),
        ),
        (
            "own JSON",
            format!("{{\n\"size\": 9, \"cages\": [], \"givens\": {{{}}}}}", joined(named, ",")),
        ),
        ("printed JSON", format!("{{\"line\":1,\"puzzle\":\"{line}\"}}")),
    ]
}

fn links(givens: &Grid) -> Vec<(&'static str, String)> {
    let (zeros, runs) = (rows(givens, "0", "").concat(), run_lengths(givens));
    let link = Format::SudokuPad.write(&(*givens).into());
    let raw = percent_encoding::percent_decode_str(&link[30..]).decode_utf8_lossy().into_owned();
    let scl = lz::pack(&shortened(givens, "ca:[{v:'title: A, b'}],l:[]"));
    vec![
        ("link in a post", format!("Number 12 [here]({link}), 40 minutes\n2024-01-02")),
        ("pluses lost", format!("http://f-puzzles.com/?load={} is hard", raw.replace('+', " "))),
        ("slashes folded", format!("sudokupad.app/fpuz{}", raw.replace("//", "/"))),
        ("scl", format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=scl{scl}")),
        ("scf", format!("https://sudokupad.app/scf{runs}*tMax")),
        ("Exchange", format!("https://sudokuexchange.com/play/?d=3&s={runs}")),
        ("SudokuWiki", format!("See https://www.sudokuwiki.org/sudoku.htm?bd={zeros}.")),
    ]
}

fn grids(givens: &Grid) -> Vec<(&'static str, String)> {
    let grid = Format::Grid.write(&(*givens).into());
    let each = |blank, between, dress: &dyn Fn(&str) -> String| {
        joined(rows(givens, blank, between).iter().map(|row| dress(row) + "\n"), "")
    };
    let plain = |blank, between| each(blank, between, &str::to_owned);
    let boxed =
        each(" ", " ", &|row| format!("║ {} │ {} │ {} ║", &row[..5], &row[6..11], &row[12..]));
    let table = each(" ", " | ", &|row| format!("| {row} |"));
    let (first, others) = table.split_once('\n').unwrap();
    let rule = "|---".repeat(9) + "|";
    let dashes = rows(givens, "-", "");
    let marks = Format::PencilMarks.write(&(*givens).into());
    vec![
        ("grid", grid.clone()),
        (
            "mail",
            format!(
                "On 3.4.2021, you wrote:\n{}",
                joined(grid.lines().map(|row| format!("> > {row}\n")), "")
            ),
        ),
        ("dated", format!("14.3.2021\n[code]{}[/code]\n\n1207\n", grid.trim_end())),
        (
            "lettered rows",
            joined(
                rows(givens, ".", " ")
                    .iter()
                    .zip('A'..)
                    .map(|(row, label)| format!("{label} | {row}")),
                "\n",
            ),
        ),
        (
            "numbered rows",
            joined(
                rows(givens, ".", "").iter().zip(1..).map(|(row, label)| format!("{label} {row}")),
                "\n",
            ),
        ),
        ("call", format!("solve(array([[{}]]))", rows(givens, "0", ", ").join("],\n["))),
        ("signed", format!("{grid}Ring me on\n555123456")),
        ("open frame", grid.replace('.', " ")),
        ("closed frame", format!("╔═══╗\n{boxed}╚═══╝")),
        ("numbered columns", format!("1 2 3 4 5 6 7 8 9\n{}", plain(".", " "))),
        ("double-spaced", each("_", " ", &|row| format!("{row}\n"))),
        ("dashes", joined(dashes.chunks(3).map(|band| band.join("\n")), "\n---------\n")),
        ("array", format!("grid = [\n{}]", each("0", ", ", &|row| format!("  [{row}],")))),
        ("bare spaces", each(" ", "", &|row| row.trim_end().into())),
        ("Markdown", format!("{first}\n{rule}\n{others}")),
        ("Markdown header", format!("{}|\n{rule}\n{table}", "| ".repeat(9))),
        ("sheet", format!("Title;;;;;;;;\n{};;;;;;;;\nTotal;;;;;;;;", plain("", ";"))),
        ("quoted sheet", each("", "\",\"", &|row| format!("\"{row}\""))),
        ("trimmed sheet", each("", "\t", &|row| row.trim_end().into())),
        ("sheet of zeros", each("0", ",", &|row| format!("{row},"))),
        ("two grids", format!("{grid}\n{marks}")),
        ("pencil marks", marks),
    ]
}

pub fn forms(record: &Record) -> Vec<Form> {
    let sdk = Format::Sdk.write(record);
    let wide = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}#𝄞\n{sdk}").encode_utf16().flat_map(unit).collect()
    };
    let latin =
        rows(&record.givens, "·", " ").join("\r").chars().map(|symbol| symbol as u8).collect();
    let encoded = [
        ("UTF-16LE", wide(u16::to_le_bytes)),
        ("UTF-16BE", wide(u16::to_be_bytes)),
        ("Windows-1252", latin),
    ];
    let texts = [lines_and_documents, links, grids]
        .iter()
        .flat_map(|forms| forms(&record.givens))
        .collect();
    [bytes(texts), forms_with_progress(record), encoded.into()].concat()
}
