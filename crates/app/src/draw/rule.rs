//! One colour and one shape for each neighbour rule, after the setters' own signs: a white dot for
//! consecutive, a black dot for 1:2, V for five and X for ten.

use leptos::prelude::*;
use madrigal_solver::neighbours::NeighbourRule;

/// The class that sets a rule's `--hue` and `--wash`.
pub const fn rule_class(rule: NeighbourRule) -> &'static str {
    ["rule-consecutive", "rule-double", "rule-sum5", "rule-sum10"][rule as usize]
}

/// The rule's sign inside an SVG: 12 units across, centred on `x`, `y`.
#[component]
pub fn RuleMark(
    rule: NeighbourRule,
    #[prop(optional)] x: i32,
    #[prop(optional)] y: i32,
) -> impl IntoView {
    mark(rule, Some(format!("translate({x} {y})")))
}

fn mark(rule: NeighbourRule, transform: Option<String>) -> impl IntoView {
    let letter =
        |path: &'static str| view! { <path class="halo" d=path /> <path d=path /> }.into_any();
    let sign = match rule {
        NeighbourRule::Consecutive | NeighbourRule::Double => {
            view! { <circle r="4.8" /> }.into_any()
        }
        NeighbourRule::Sum5 => letter("M-4.5-4.5 0 5 4.5-4.5"),
        NeighbourRule::Sum10 => letter("M-4.5-4.5l9 9m0-9-9 9"),
    };
    view! { <g class=format!("rule-mark {}", rule_class(rule)) transform=transform>{sign}</g> }
}

/// The rule's sign and name, in a line of text.
#[component]
pub fn RuleName(
    rule: NeighbourRule,
    /// Words to stand in place of the name.
    #[prop(optional)]
    words: Option<&'static str>,
) -> impl IntoView {
    view! {
        <span class=format!("rule-name {}", rule_class(rule))>
            <svg viewBox="-6 -6 12 12" aria-hidden="true">{mark(rule, None)}</svg>
            {words.unwrap_or(rule.label())}
        </span>
    }
}
