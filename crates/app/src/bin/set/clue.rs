//! The dialog that draws a clue of any kind, and lists those on the selected cells.

use crate::draft_store::DraftStore;
use crate::number_field::NumberField;
use leptos::html::{Input, Select};
use leptos::prelude::*;
use madrigal_app::board::Selection;
use madrigal_app::remount::remount;
use madrigal_app::widgets::Dialog;
use madrigal_solver::deconstruct::{Change, ClueKind, Sketch, clues_on};
use madrigal_solver::puzzle::rules::Rule;
use madrigal_solver::words::joined;

pub fn clue_dialog(store: DraftStore, selection: Selection, open: RwSignal<bool>) -> impl IntoView {
    // A setter draws several of a kind in a row.
    let last_kind = StoredValue::new(ClueKind::Thermo);
    let contents = move || {
        let form = Form::new(store, selection, open, last_kind);
        view! { {form.fields()} {form.list()} }
    };
    view! { <Dialog title="Clue" open>{untrack(contents)}</Dialog> }
}

#[derive(Clone, Copy)]
struct Form {
    store: DraftStore,
    selection: Selection,
    open: RwSignal<bool>,
    last_kind: StoredValue<ClueKind>,
    sketch: RwSignal<Sketch>,
    /// The rule that the sketch is to replace.
    edited: RwSignal<Option<Rule>>,
    problem: RwSignal<Option<String>>,
    menu: NodeRef<Select>,
    number: NodeRef<Input>,
}

impl Form {
    fn new(
        store: DraftStore,
        selection: Selection,
        open: RwSignal<bool>,
        last_kind: StoredValue<ClueKind>,
    ) -> Self {
        let (kind, cells) = (last_kind.get_value(), joined(selection.cells(), " "));
        let form = Self {
            store,
            selection,
            open,
            last_kind,
            sketch: RwSignal::new(Sketch { kind, cells, number: String::new() }),
            edited: RwSignal::new(None),
            problem: RwSignal::new(None),
            menu: NodeRef::new(),
            number: NodeRef::new(),
        };
        form.choose(kind);
        // The dialog has to open before anything in it can have the focus.
        form.menu.on_load(|menu| request_animation_frame(move || _ = menu.focus()));
        form
    }

    fn choose(self, kind: ClueKind) {
        let digits = self.store.puzzle.read_untracked().geometry.shape.area();
        self.problem.set(None);
        let mut sketch = self.sketch.write();
        (sketch.kind, sketch.number) = (kind, kind.usual_number(digits));
    }

    fn submit(self) {
        let (sketch, replacing) = (self.sketch.get_untracked(), self.edited.get_untracked());
        let rule = sketch.rule(self.store.puzzle.read_untracked().geometry);
        match rule.and_then(|rule| self.store.change(Change::Draw { rule, replacing })) {
            Ok(()) => {
                self.last_kind.set_value(sketch.kind);
                // With Multi on, the next clue's taps would add to this one's cells.
                self.selection.adding.set(false);
                self.open.set(false);
            }
            Err(reason) => self.problem.set(Some(reason)),
        }
    }

    fn edit(self, rule: Rule, sketch: Sketch) {
        let has_number = sketch.kind.asks().is_some();
        self.edited.set(Some(rule));
        self.sketch.set(sketch);
        self.problem.set(None);
        request_animation_frame(move || match self.number.try_get_untracked().flatten() {
            Some(number) if has_number => {
                _ = number.focus();
                number.select();
            }
            _ => _ = self.menu.try_get_untracked().flatten().map(|menu| menu.focus()),
        });
    }

    fn remove(self, rule: Rule) {
        match self.store.change(Change::Remove(rule)) {
            Ok(()) => self.open.set(false),
            Err(reason) => self.problem.set(Some(reason)),
        }
    }

    fn fields(self) -> AnyView {
        let Self { sketch, edited, problem, .. } = self;
        let kind = Memo::new(move |_| sketch.read().kind);
        let option = move |it: &'static ClueKind| {
            view! { <option value=it.name() prop:selected=move || kind.get() == *it>{it.name()}</option> }
        };
        let group = |(label, kinds): (&'static str, &'static [ClueKind])| {
            view! { <optgroup label=label>{kinds.iter().map(option).collect_view()}</optgroup> }
        };
        let choose = move |event| {
            let name = event_target_value(&event);
            ClueKind::all().filter(|kind| kind.name() == name).for_each(|kind| self.choose(kind));
        };
        let submit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            self.submit();
        };
        view! {
            <form class="stack setter-clue" on:submit=submit>
                <div class="row">
                    <div class="field">
                        <label for="clue-kind">"Kind"</label>
                        <select id="clue-kind" aria-describedby="clue-advice" node_ref=self.menu on:change=choose>
                            {Vec::from(ClueKind::GROUPS.map(group))}
                        </select>
                    </div>
                    <NumberField
                        id="clue-number"
                        label=Signal::derive(move || kind.get().asks())
                        text=Signal::derive(move || sketch.read().number.clone())
                        on_input=move |typed| sketch.write().number = typed
                        problem_id="clue-problem"
                        input=self.number
                    />
                </div>
                <p class="note" id="clue-advice">{move || kind.get().advice()}</p>
                <div class="field">
                    <label for="clue-cells">"Cells, in order"</label>
                    <input
                        id="clue-cells"
                        type="text"
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        aria-describedby="clue-problem"
                        prop:value=move || sketch.read().cells.clone()
                        on:input=move |event| sketch.write().cells = event_target_value(&event)
                    />
                    <p class="problem" id="clue-problem" aria-live="polite">{move || problem.get()}</p>
                </div>
                <div class="row">
                    <button type="submit" class="primary">
                        {move || if edited.read().is_some() { "Save the clue" } else { "Draw the clue" }}
                    </button>
                </div>
            </form>
        }
        .into_any()
    }

    fn list(self) -> AnyView {
        let cells = self.selection.cells();
        let heading = if cells.is_empty() { "In this puzzle" } else { "On these cells" };
        remount(move || {
            let clues = clues_on(&self.store.puzzle.read(), &cells);
            if clues.is_empty() {
                return ().into_any();
            }
            let rows =
                clues.into_iter().map(|(rule, sketch)| self.row(rule, sketch)).collect_view();
            view! { <h3>{heading}</h3> <ul class="items">{rows}</ul> }.into_any()
        })
    }

    fn row(self, rule: Rule, sketch: Sketch) -> AnyView {
        let (name, place) = (sketch.to_string(), sketch.place());
        let [edit, remove] = ["Edit", "Remove"].map(|verb| format!("{verb} {name} at {place}"));
        let rule = StoredValue::new(rule);
        let is_edited = move || self.edited.read().as_ref() == Some(&*rule.read_value());
        view! {
            <li class:edited=is_edited>
                <div><strong>{name}</strong> <span class="note" translate="no">{place}</span></div>
                <button type="button" aria-label=edit on:click=move |_| self.edit(rule.get_value(), sketch.clone())>
                    "Edit"
                </button>
                <button type="button" aria-label=remove on:click=move |_| self.remove(rule.get_value())>"Remove"</button>
            </li>
        }
        .into_any()
    }
}
