//! What an engine keeps from one search to the next.
//!
//! A script may make thousands of agents and free none, so only those that thought last keep theirs.

use std::cell::{RefCell, RefMut};
use std::rc::{Rc, Weak};

const MOST_KEPT: usize = 8;

thread_local! {
    /// The least recently used first.
    static IN_USE: RefCell<Vec<Weak<RefCell<dyn Forget>>>> = RefCell::default();
}

pub trait Forget {
    /// Frees the memory, unless a paused search needs it. Says whether it did.
    fn forget(&mut self) -> bool;
}

#[derive(Default)]
pub struct BoundedMemory<T>(Rc<RefCell<T>>);

impl<T: Forget + 'static> BoundedMemory<T> {
    /// Takes up this memory, and empties the oldest idle one if too many are kept.
    pub fn recall(&self) -> RefMut<'_, T> {
        let own: Weak<RefCell<dyn Forget>> = Rc::<RefCell<T>>::downgrade(&self.0);
        IN_USE.with_borrow_mut(|all| {
            all.retain(|each| each.strong_count() > 0 && !each.ptr_eq(&own));
            if all.len() >= MOST_KEPT
                && let Some(oldest) = all.iter().position(empty_if_idle)
            {
                all.remove(oldest);
            }
            all.push(own);
        });
        self.0.borrow_mut()
    }
}

fn empty_if_idle(memory: &Weak<RefCell<dyn Forget>>) -> bool {
    memory.upgrade().is_some_and(|memory| memory.try_borrow_mut().is_ok_and(|mut it| it.forget()))
}
