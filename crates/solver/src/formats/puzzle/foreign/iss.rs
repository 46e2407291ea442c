//! Interactive Sudoku Solver's text: a chain of `.Type~argument~argument`.

use super::{
    add, cage, cell, diagonal, digit, disjoint_groups, distinct, fixed_geometry, give, number,
    one_of, quoted, windows, wrong_size,
};
use crate::formats::one_line::opens_iss;
use crate::formats::puzzle::places::{ray, share_a_side};
use crate::formats::setters::decline;
use crate::puzzle::neighbours::NeighbourRule::{Consecutive, Double, Sum5, Sum10};
use crate::puzzle::rules::{
    Arrow, Between, Difference, DistinctDrawn, LONGEST_LINE, Palindrome, Quadruple, Ratio,
    RegionSum, Renban, Rule, Sandwich, Sum, Thermo, Whisper, XSum, Xv,
};
use crate::puzzle::{Geometry, Puzzle};
use crate::{Cell, DigitSet};

const KINDS: &str = " Given Shape Cage AllDifferent Diagonal DisjointSets Windoku Sum LittleKiller \
    Arrow PillArrow Thermo GreaterThan WhiteDot BlackDot X V StrictKropki StrictXV AntiConsecutive \
    Whisper Renban RegionSumLine Palindrome Between Quad Sandwich XSum AntiKnight AntiKing";

pub(super) fn read(text: &str) -> Option<Result<Puzzle, String>> {
    let text: String = text.split_whitespace().collect();
    opens_iss(&text).then(|| puzzle(&text))
}

fn puzzle(text: &str) -> Result<Puzzle, String> {
    let items = || text.split('.').filter(|item| !item.is_empty());
    let kinds = || items().map(|item| item.split('~').next().unwrap_or_default());
    let mut unknown = Vec::new();
    for kind in kinds().filter(|&kind| !KINDS.split(' ').any(|known| known == kind)) {
        if unknown.len() < 20 && !unknown.contains(&kind) {
            unknown.push(kind);
        }
    }
    decline(&unknown)?;

    let shape = items().find_map(|item| item.strip_prefix("Shape~"));
    let mut puzzle = Puzzle::with_geometry(geometry(shape.unwrap_or("9x9"))?);
    for (item, place) in items().zip(1..) {
        let parts: Vec<&str> = item.split('~').collect();
        let read = match parts[0] {
            "" | "Given" => parts[1..].iter().try_for_each(|given| candidates(&mut puzzle, given)),
            kind => rules(kind, &parts[1..], puzzle.geometry)
                .and_then(|rules| rules.into_iter().try_for_each(|rule| add(&mut puzzle, rule))),
        };
        read.map_err(|cause| format!("item {place}, {}: {cause}", quoted(&format!(".{item}"))))?;
    }

    let [kropki, xv, anti] =
        ["StrictKropki", "StrictXV", "AntiConsecutive"].map(|kind| kinds().any(|it| it == kind));
    let forbidden = [(Consecutive, kropki || anti), (Double, kropki), (Sum5, xv), (Sum10, xv)];
    puzzle.rules.set_neighbours(forbidden.iter().filter(|it| it.1).map(|it| it.0).collect());
    puzzle.rules.unless_marked = kropki || xv;
    // One switch spares all marked pairs, so a black dot must be kept from joining 1 and 2.
    if anti && (kropki || xv) {
        if kinds().any(|kind| kind == "WhiteDot") {
            decline(&["AntiConsecutive together with white dots and a strict rule"])?;
        }
        let dots = puzzle.rules.iter().filter(|rule| matches!(rule, Rule::Ratio(_)));
        for cells in dots.map(|dot| dot.kind().cells()).collect::<Vec<_>>() {
            add(&mut puzzle, Rule::Whisper(Whisper { cells, difference: 2 }))?;
        }
    }
    puzzle.check().map_err(|error| error.to_string())?;
    Ok(puzzle)
}

fn geometry(shape: &str) -> Result<Geometry, String> {
    let sides = shape.split_once('x').and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
    let (rows, columns) =
        sides.ok_or_else(|| super::declined(&format!("Shape {}", quoted(shape))))?;
    fixed_geometry(rows).filter(|_| rows == columns).ok_or_else(|| wrong_size(rows, columns))
}

/// `R1C2_5` is a given, and `R1C2_1_3` leaves a choice.
fn candidates(puzzle: &mut Puzzle, given: &str) -> Result<(), String> {
    let (name, digits) =
        given.split_once('_').ok_or_else(|| format!("{} has no digit", quoted(given)))?;
    let cell = cell(name, puzzle.geometry.size)?;
    let digits: DigitSet = digits.split('_').map(digit).collect::<Result<_, _>>()?;
    match digits.single() {
        Some(digit) => give(puzzle, cell, digit),
        None => add(puzzle, one_of(cell, digits)),
    }
}

fn rules(kind: &str, arguments: &[&str], geometry: Geometry) -> Result<Vec<Rule>, String> {
    if arguments.len() > LONGEST_LINE + 4 {
        return Err(format!("a rule has at most {LONGEST_LINE} cells"));
    }
    let size = geometry.size;
    let argument = |at: usize| arguments.get(at).copied().ok_or("an argument is missing");
    let cells = |from: usize| -> Result<Vec<Cell>, String> {
        arguments.iter().skip(from).map(|name| cell(name, size)).collect()
    };
    let at_most =
        |count| if arguments.len() > count { Err("it has too many arguments") } else { Ok(()) };
    let pairs = |rule: fn(Vec<Cell>) -> Rule| {
        let cells = cells(0)?;
        let later = |(at, &a): (usize, &Cell)| cells[at + 1..].iter().map(move |&b| vec![a, b]);
        let pairs = cells.iter().enumerate().flat_map(later);
        let rules: Vec<Rule> = pairs.filter(|it| share_a_side(it[0], it[1])).map(rule).collect();
        if rules.is_empty() { Err("no two of its cells share a side".into()) } else { Ok(rules) }
    };
    let arrow = |from: usize, width: usize| {
        let mut bulb = cells(from)?;
        let cells = bulb.split_off(width.min(bulb.len()));
        bulb.sort();
        Ok::<_, String>(Rule::Arrow(Arrow { bulb, cells }))
    };
    Ok(vec![match kind {
        "Cage" => {
            let sum = Some(number(argument(0)?)?).filter(|&sum| sum != 0);
            cage(cells(1)?, sum)?
        }
        "AllDifferent" => distinct(cells(0)?, DistinctDrawn::Region),
        "Diagonal" => match arguments {
            ["1"] => diagonal(true, size),
            ["-1"] => diagonal(false, size),
            _ => return Err("a diagonal is 1 or -1".into()),
        },
        "DisjointSets" => return Ok(at_most(0).map(|()| disjoint_groups(geometry).collect())?),
        "Windoku" if size == 9 => return Ok(at_most(0).map(|()| windows().collect())?),
        "Windoku" => return Err("a windoku is 9x9".into()),
        "Sum" => {
            Rule::Sum(Sum { sum: number(argument(0)?)?, cells: cells(1)?, is_little_killer: false })
        }
        "LittleKiller" => {
            at_most(2)?;
            let cells = little_killer(cell(argument(1)?, size)?, size)?;
            Rule::Sum(Sum { sum: number(argument(0)?)?, cells, is_little_killer: true })
        }
        "Arrow" => arrow(0, 1)?,
        "PillArrow" => arrow(1, number(argument(0)?)?)?,
        "Thermo" => Rule::Thermo(Thermo { cells: cells(0)?, is_inequality: false }),
        "GreaterThan" => {
            return pairs(|it| {
                Rule::Thermo(Thermo { cells: vec![it[1], it[0]], is_inequality: true })
            });
        }
        "WhiteDot" => return pairs(|cells| Rule::Difference(Difference { cells, value: 1 })),
        "BlackDot" => return pairs(|cells| Rule::Ratio(Ratio { cells, value: 2 })),
        "X" => return pairs(|cells| Rule::Xv(Xv { cells, sum: 10 })),
        "V" => return pairs(|cells| Rule::Xv(Xv { cells, sum: 5 })),
        "Whisper" if argument(0)?.starts_with(['R', 'r']) => {
            Rule::Whisper(Whisper { cells: cells(0)?, difference: 5 })
        }
        "Whisper" => Rule::Whisper(Whisper { cells: cells(1)?, difference: number(argument(0)?)? }),
        "Renban" => Rule::Renban(Renban { cells: cells(0)? }),
        "RegionSumLine" => Rule::RegionSum(RegionSum { cells: cells(0)? }),
        "Palindrome" => Rule::Palindrome(Palindrome { cells: cells(0)? }),
        "Between" => Rule::Between(Between { cells: cells(0)? }),
        "Quad" => {
            let Cell { row, column } = cell(argument(0)?, size)?;
            let cells = (0..4).map(|at| Cell::new(row + at / 2, column + at % 2)).collect();
            let digits = arguments[1..].iter().copied().map(digit).collect::<Result<_, _>>()?;
            Rule::Quadruple(Quadruple { cells, digits })
        }
        "Sandwich" => {
            at_most(2)?;
            Rule::Sandwich(Sandwich {
                sum: number(argument(0)?)?,
                cells: line(argument(1)?, size)?,
            })
        }
        "XSum" => {
            at_most(3)?;
            let near = line(argument(0)?, size)?;
            let far = near.iter().rev().copied().collect();
            let sides = [near, far].into_iter().zip(&arguments[1..]).filter(|it| !it.1.is_empty());
            return sides
                .map(|(cells, sum)| Ok(Rule::XSum(XSum { cells, sum: number(sum)? })))
                .collect();
        }
        "AntiKnight" => at_most(0).map(|()| Rule::Knight)?,
        "AntiKing" => at_most(0).map(|()| Rule::King)?,
        // The size and the negative rules are read from the whole text.
        _ => return Ok(at_most(usize::from(kind == "Shape")).map(|()| Vec::new())?),
    }])
}

/// The row or column that is named like `R4` or `C1`.
fn line(name: &str, size: u8) -> Result<Vec<Cell>, String> {
    let row = cell(&format!("{name}C1"), size).map(|first| ray(first, (0, 1), size));
    let column = || cell(&format!("R1{name}"), size).map(|first| ray(first, (1, 0), size));
    row.or_else(|_| column()).map_err(|_| format!("{} is not a row or a column", quoted(name)))
}

fn little_killer(first: Cell, size: u8) -> Result<Vec<Cell>, String> {
    let last = size - 1;
    let step = match first {
        Cell { row, column: 0 } if row < last => (1, 1),
        Cell { row: 0, .. } => (1, -1),
        Cell { row, .. } if row == last => (-1, 1),
        Cell { column, .. } if column == last => (-1, -1),
        _ => return Err(format!("{first} is not at the edge of the grid")),
    };
    Ok(ray(first, step, size))
}
