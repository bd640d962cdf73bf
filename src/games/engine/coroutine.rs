//! Lets a search that is written as plain loops and calls pause anywhere.
//!
//! The search is an `async` block. Polling it runs it until it gives way, and the compiler keeps its
//! local variables until the next poll.

use crate::game::Budget;
use std::cell::{RefCell, RefMut};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub type Coroutine<T> = Pin<Box<dyn Future<Output = T>>>;

/// The caller's budget, as a coroutine has it while it runs.
#[derive(Clone)]
pub struct SharedBudget(Rc<RefCell<Budget>>);

impl SharedBudget {
    pub fn new(budget: &Budget) -> Self {
        Self(Rc::new(RefCell::new(budget.clone())))
    }

    #[inline(always)]
    pub fn get(&self) -> RefMut<'_, Budget> {
        self.0.borrow_mut()
    }

    /// Runs a coroutine on `budget`, until it gives way or ends.
    pub fn run<T>(&self, coroutine: &mut Coroutine<T>, budget: &mut Budget) -> Poll<T> {
        std::mem::swap(budget, &mut self.get());
        let poll = coroutine.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        std::mem::swap(budget, &mut self.get());
        poll
    }
}

/// Returns to whoever runs the coroutine, once.
pub fn give_way() -> impl Future<Output = ()> {
    let mut is_back = false;
    poll_fn(
        move |_| {
            if std::mem::replace(&mut is_back, true) { Poll::Ready(()) } else { Poll::Pending }
        },
    )
}
