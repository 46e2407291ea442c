//! The command still prints what a release printed. The record is never edited to make this pass.

mod common;

use common::madrigal;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Recorded {
    arguments: String,
    input: String,
    output: String,
}

#[test]
fn commands_print_what_they_printed_at_c2439a6() {
    let record: Vec<Recorded> =
        serde_json::from_str(include_str!("released/c2439a6.json")).unwrap();
    assert!(!record.is_empty());
    for Recorded { arguments, input, output } in record {
        let run = madrigal(&arguments.split(' ').collect::<Vec<_>>(), input);
        assert_eq!(run.status, 0, "{arguments}: {}", run.stderr);
        if !arguments.contains("--json") {
            assert_eq!(run.stdout, output, "{arguments}");
            continue;
        }
        assert_eq!(run.lines().len(), output.lines().count(), "{arguments}");
        for (now, then) in run.json().iter().zip(output.lines()) {
            // A later release may add keys.
            let then: serde_json::Map<String, Value> = serde_json::from_str(then).unwrap();
            for (key, value) in &then {
                assert_eq!(now.get(key), Some(value), "{arguments}: {key}");
            }
        }
    }
}
