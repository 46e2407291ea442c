//! Views that are replaced when they change. Left to itself, Leptos patches the old elements, which
//! then keep their focus and do not start their animations again.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;

/// Makes the view anew whenever a signal that it read changes.
pub fn remount(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    remount_boxed(Box::new(view))
}

/// Makes the view anew for each new `key`, and for nothing else.
pub fn remount_on<K, V>(
    key: impl Fn() -> K + Send + Sync + 'static,
    view: impl Fn(K) -> V + Send + 'static,
) -> AnyView
where
    K: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let key = Memo::new(move |_| key());
    remount(move || {
        let key = key.get();
        untrack(|| view(key).into_any())
    })
}

/// Not generic, so that a bundle holds one copy.
fn remount_boxed(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let (parent, mut last, mut is_left) = (Owner::new(), None::<Owner>, false);
    let replace = move || {
        if let Some(old) = last.take() {
            // Its effects outlive its signals by a tick, and one that ran then would panic.
            old.pause();
            // Through the parent, which otherwise keeps the memory of every child that it has had.
            parent.cleanup();
        }
        let owner = last.insert(parent.child());
        let view = OwnedView::new_with_owner(owner.with(&view), owner.clone());
        // One side of an `Either` is never patched into the other.
        is_left = !is_left;
        if is_left { Either::Left(view) } else { Either::Right(view) }
    };
    replace.into_any()
}
