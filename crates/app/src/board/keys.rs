//! Turns key presses into commands, on any keyboard layout.

use super::input_mode::{Keymap, Tool};
use madrigal_solver::Digit;
use madrigal_solver::game::{Pencil, Side};
use madrigal_solver::puzzle::tile::Reorientation;
use web_sys::KeyboardEvent;

/// What a key on the keyboard or the pad asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Digit(Digit),
    /// A digit with Shift held.
    Mark(Digit),
    /// A digit for this tool, whichever one is in hand.
    DigitWith(Tool, Digit),
    Take(Tool),
    /// Takes up the tool, or puts it down if it is in hand.
    Toggle(Tool),
    NextTool,
    Side(Side),
    Erase,
    /// A nought or a full stop, which is how a blank is written in a line of givens.
    Blank,
    Empty,
    Frame,
    Shade,
    Pencil,
    Undo,
    Redo,
    Hint,
    Help,
    Enter,
    Reorient(Reorientation),
    Arrow {
        down: i8,
        right: i8,
        shift: bool,
    },
    SelectAll,
    Escape,
}

/// Further than any board is wide, for Home, End, Page Up and Page Down.
const TO_THE_RIM: i8 = 16;

/// Windows lets go of Shift by itself just before it reports Shift with a numpad digit. No hand is
/// this quick, in milliseconds.
const FALSE_RELEASE: f64 = 40.0;

thread_local! {
    static SHIFT_RELEASED_AT: std::cell::Cell<f64> = const { std::cell::Cell::new(f64::MIN) };
}

/// To be told of every key that comes up.
pub fn note_release(event: &KeyboardEvent) {
    if event.key() == "Shift" {
        SHIFT_RELEASED_AT.set(event.time_stamp());
    }
}

/// The command of a key that has gone down, unless it is the browser's.
pub fn command(event: &KeyboardEvent, keymap: Keymap) -> Option<Command> {
    let (key, code, shift) = (event.key(), event.code(), event.shift_key());
    if event.alt_key() {
        return None;
    }
    let has_control = event.ctrl_key() || event.meta_key();
    if let Some((digit, is_mark)) = digit_key(event, &key, &code) {
        let with = |tool| Command::DigitWith(tool, digit);
        return Some(match (keymap, has_control) {
            (Keymap::Basic, true) => return None,
            (_, true) if is_mark || shift => with(Tool::Shade),
            (Keymap::Standard, true) => with(Tool::Pencil(Pencil::Corner)),
            (Keymap::SudokuPad, true) => with(Tool::Pencil(Pencil::Centre)),
            (Keymap::SudokuPad, false) if is_mark => with(Tool::Pencil(Pencil::Corner)),
            (_, false) if is_mark => Command::Mark(digit),
            (_, false) => Command::Digit(digit),
        });
    }
    if has_control {
        return match letter(&key, &code)? {
            'z' if shift => Some(Command::Redo),
            'z' => Some(Command::Undo),
            'y' => Some(Command::Redo),
            'a' => Some(Command::SelectAll),
            _ => None,
        };
    }
    let letter = letter(&key, &code);
    letter
        .and_then(|letter| tool_command(letter, keymap))
        .or_else(|| named_command(&key, shift))
        .or_else(|| letter_command(letter?, shift))
}

fn tool_command(letter: char, keymap: Keymap) -> Option<Command> {
    Some(match (keymap, letter) {
        (Keymap::Standard | Keymap::SudokuPad, 'l') => Command::Toggle(Tool::Pen),
        (Keymap::SudokuPad, 'z') => Command::Take(Tool::Digit),
        (Keymap::SudokuPad, 'x') => Command::Take(Tool::Pencil(Pencil::Corner)),
        (Keymap::SudokuPad, 'c') => Command::Take(Tool::Pencil(Pencil::Centre)),
        (Keymap::SudokuPad, 'v') => Command::Take(Tool::Shade),
        (Keymap::SudokuPad, ' ') => Command::NextTool,
        (Keymap::SudokuPad, 'e') => Command::Empty,
        _ => return None,
    })
}

/// The digit on a key, and whether Shift is held for more than typing it.
fn digit_key(event: &KeyboardEvent, key: &str, code: &str) -> Option<(Digit, bool)> {
    let digit = |text: &str| Digit::new(text.parse().ok()?);
    let typed = digit(key);
    Some(if let Some(on_numpad) = code.strip_prefix("Numpad").and_then(digit) {
        // With Num Lock on, a numpad key reads as an arrow only because Shift is held.
        let hidden_shift = event.get_modifier_state("NumLock")
            || event.time_stamp() - SHIFT_RELEASED_AT.get() < FALSE_RELEASE;
        (on_numpad, event.shift_key() || (typed.is_none() && hidden_shift))
    } else if let Some(typed) = typed {
        // If Shift is down, this layout needs it to type a digit at all.
        (typed, false)
    } else {
        (code.strip_prefix("Digit").and_then(digit)?, event.shift_key())
    })
}

fn named_command(key: &str, shift: bool) -> Option<Command> {
    let arrow = |down, right| Command::Arrow { down, right, shift };
    Some(match key {
        "ArrowUp" => arrow(-1, 0),
        "ArrowDown" => arrow(1, 0),
        "ArrowLeft" => arrow(0, -1),
        "ArrowRight" => arrow(0, 1),
        "Home" => arrow(0, -TO_THE_RIM),
        "End" => arrow(0, TO_THE_RIM),
        "PageUp" => arrow(-TO_THE_RIM, 0),
        "PageDown" => arrow(TO_THE_RIM, 0),
        "Backspace" | "Delete" => Command::Erase,
        "0" | "." => Command::Blank,
        " " => Command::Empty,
        "Enter" => Command::Enter,
        "Escape" => Command::Escape,
        "?" => Command::Help,
        _ => return None,
    })
}

/// The Latin letter on the key or, in another script, the one that has its place.
fn letter(key: &str, code: &str) -> Option<char> {
    let typed: char = key.parse().ok()?;
    let letter = if typed.is_ascii() { typed } else { code.strip_prefix("Key")?.parse().ok()? };
    Some(letter.to_ascii_lowercase())
}

fn letter_command(letter: char, shift: bool) -> Option<Command> {
    Some(match (letter, shift) {
        ('z', false) => Command::Undo,
        ('z', true) | ('y', _) => Command::Redo,
        ('b', _) => Command::Frame,
        ('v', _) => Command::Shade,
        ('p', _) => Command::Pencil,
        ('h', _) => Command::Hint,
        ('r', false) => Command::Reorient(Reorientation::Turn),
        ('r', true) => Command::Reorient(Reorientation::HalfTurn),
        ('m', _) => Command::Reorient(Reorientation::Mirror),
        ('f', _) => Command::Reorient(Reorientation::Flip),
        _ => return None,
    })
}
