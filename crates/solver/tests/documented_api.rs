//! A caller of the documented API, as first released. It may grow, but a change that makes it stop
//! compiling breaks other people's programs.

use madrigal_solver::formats::{self, Entry, Format, Reader, Record, read_all, read_one};
use madrigal_solver::symmetry::{NotSolved, Symmetry, automorphisms, check_solved, minlex};
use madrigal_solver::{
    Cell, CellError, CellSet, Clash, Digit, DigitSet, Grid, GridError, Solutions, Solver,
};
use std::collections::BTreeMap;
use std::ops::ControlFlow;

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

const PUZZLE: &str =
    "...3...7..4...8.....3...2.9..9..4....5.1....3316..9....9.......58.4..3......7549.";
const SOLUTION: &str =
    "925346178147928635863751249279534816458167923316289754794613582581492367632875491";

#[test]
fn cells_digits_and_their_sets() -> Outcome {
    let cell @ Cell { row, column } = "r2c3".parse()?;
    assert_eq!((Cell::new(row, column), Cell::at(11, 9), cell.index(9)), (cell, cell, 11));
    assert_eq!(cell.offset(-1, 1, 9).map(|cell| cell.to_string()), Some("r1c4".into()));
    assert_eq!(Cell::all(9).filter(|cell| cell.is_within(3)).count(), 9);
    let _: CellError = "c3".parse::<Cell>().unwrap_err();

    let four = Digit::of(4);
    assert_eq!((Digit::new(4), Digit::try_from(0).ok()), (Some(four), None));
    assert_eq!((four.get(), u8::from(four), four.index()), (4, 4, 3));

    let mut digits: DigitSet = Digit::all().collect();
    digits.remove(four);
    assert_eq!((!digits).single(), Some(four));
    assert_eq!(DigitSet::ALL - DigitSet::only(four), DigitSet::from_bits(digits.bits()));
    assert_eq!(digits.to_string(), "12356789");

    let mut cells = CellSet::EMPTY;
    cells.insert(80);
    cells |= CellSet::from_bits(0b11) ^ CellSet::only(0);
    assert_eq!(cells.iter().collect::<Vec<usize>>(), [1, 80]);
    assert!(cells.contains(1) && cells.is_subset(CellSet::ALL) && !cells.intersects(!cells));
    assert!((cells & !cells).is_empty());
    Ok(())
}

#[test]
fn grids() -> Outcome {
    let (puzzle, solution): (Grid, Grid) = (PUZZLE.parse()?, SOLUTION.parse()?);
    assert_eq!(solution.keeping(puzzle.filled()), puzzle);
    assert_eq!(solution.differences(&puzzle).len(), 56);
    assert_eq!(Grid::from_values(*puzzle.values()), Some(puzzle));
    assert_eq!(serde_json::to_value(puzzle)?, PUZZLE);
    assert_eq!("123".parse::<Grid>(), Err(GridError::Length(3)));
    let misspelt = PUZZLE.replacen('.', "é", 1).parse::<Grid>();
    assert_eq!(misspelt, Err(GridError::Character { column: 1, found: 'é' }));

    let mut grid = Grid::EMPTY;
    grid.set(0, puzzle.get(3));
    grid.set(8, Digit::new(3));
    let Clash { digit, cells, .. } = grid.clash().ok_or("3 is twice in a row")?;
    assert_eq!((digit.get(), cells), (3, [Cell::new(0, 0), Cell::new(0, 8)]));
    Ok(())
}

#[test]
fn solving() -> Outcome {
    let (mut solver, puzzle, solution) = (Solver::new(), PUZZLE.parse()?, SOLUTION.parse()?);
    match solver.solve(&puzzle) {
        Solutions::One(found) => assert_eq!(found, solution),
        Solutions::None | Solutions::Many([_, _]) => panic!("the puzzle is proper"),
    }
    assert!(solver.is_proper(&puzzle));
    assert_eq!(Solver::default().count(&Grid::EMPTY, 50), 50_u64);

    let mut found = Vec::new();
    let mut note = |grid: &Grid| {
        found.push(*grid);
        ControlFlow::Continue(())
    };
    solver.for_each(&puzzle, &mut note);
    let candidates = |cell| puzzle.get(cell).map_or(DigitSet::ALL, DigitSet::only);
    solver.for_each_within(&std::array::from_fn(candidates), &mut note);
    assert_eq!(found, [solution; 2]);
    Ok(())
}

#[test]
fn symmetries() -> Outcome {
    let (puzzle, solution): (Grid, Grid) = (PUZZLE.parse()?, SOLUTION.parse()?);
    let symmetry = Symmetry::random(7);
    let image = symmetry.apply(&solution);
    assert_eq!(image.get(5), solution.get(symmetry.source(5)).map(|it| symmetry.relabel(it)));
    assert_eq!(symmetry.then(&symmetry.inverse()), Symmetry::IDENTITY);
    assert!(!Symmetry::IDENTITY.transposes());
    assert_eq!(minlex(&image)?, minlex(&solution)?);
    assert_eq!(automorphisms(&solution)?, [Symmetry::IDENTITY]);
    let error: NotSolved = check_solved(&puzzle).unwrap_err();
    assert!(!matches!(error, NotSolved::Clash(_)));
    Ok(())
}

#[test]
fn reading_and_writing() -> Outcome {
    let mut record = Record::from(PUZZLE.parse::<Grid>()?);
    let Record { givens, title, author, rules, line, .. } = read_one(PUZZLE)?;
    assert_eq!((givens, title + &author + &rules, line), (record.givens, String::new(), 1_u64));

    use Format::{Grid as Drawn, Line, PencilMarks, Sdk, SudokuPad, Svg};
    for format in [Line, Drawn, Sdk, PencilMarks, SudokuPad, Svg] {
        assert!(Format::ALL.contains(&format));
        assert_eq!(format.to_string().parse::<Format>().ok(), Some(format));
    }
    assert_eq!(read_one(&SudokuPad.write(&record))?.givens, givens);

    record.progress =
        BTreeMap::from([(0, Entry::Placed(Digit::of(9))), (1, Entry::Marks(DigitSet::ALL))]);
    assert_eq!(record.digits().differences(&givens), CellSet::only(0));

    let file = format!("{PUZZLE}\n{}\n", &PUZZLE[1..]);
    let mut reader = Reader::new();
    reader.push(file.as_bytes());
    assert!(!reader.is_closed());
    reader.finish();
    let readings: Vec<_> = reader.pop().into_iter().chain(reader.pop_many(9)).collect();
    assert_eq!(readings, read_all(file));
    let [Ok(_), Err(formats::Error { line: 2, column: 1, cause, .. })] = &readings[..] else {
        panic!("the second line is short: {readings:?}");
    };
    assert!(cause.contains("80 cells"), "{cause}");
    Ok(())
}
