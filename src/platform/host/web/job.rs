//! Work between frames. Threads would need headers that plain file servers do not send.

use super::Instant;
use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::{Rc, Weak};
use std::task::{Context, Waker};
use std::time::Duration;

/// `None` once it is done.
type Work = RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>>;

thread_local! {
    static WAITING: RefCell<Vec<Weak<Work>>> = RefCell::default();
    /// The result is needed now, so files are read as if they had come.
    static IS_URGENT: Cell<bool> = const { Cell::new(false) };
    static LACKS_FILE: Cell<bool> = const { Cell::new(false) };
}

pub fn cores_taken_by_jobs() -> usize {
    0
}

/// Dropping it gives the work up.
pub struct Job<T> {
    work: Rc<Work>,
    result: Rc<Cell<Option<T>>>,
}

impl<T: 'static> Job<T> {
    pub fn start(work: impl Future<Output = T> + 'static) -> Self {
        let result = Rc::new(Cell::new(None));
        let place = result.clone();
        let work: Rc<Work> = Rc::new(RefCell::new(Some(Box::pin(async move { place.set(Some(work.await)) }))));
        WAITING.with_borrow_mut(|waiting| waiting.push(Rc::downgrade(&work)));
        Self { work, result }
    }

    pub fn is_finished(&self) -> bool {
        self.work.borrow().is_none()
    }

    pub fn wait(self) -> T {
        IS_URGENT.set(true);
        while step(&self.work) {}
        IS_URGENT.set(false);
        self.result.take().expect("nothing holds urgent work up")
    }
}

pub(super) fn goes_on_if(has_come: bool) -> bool {
    let goes_on = has_come || IS_URGENT.get();
    LACKS_FILE.set(!goes_on);
    goes_on
}

/// Says whether more can be done now.
fn step(work: &Work) -> bool {
    let mut work = work.borrow_mut();
    LACKS_FILE.set(false);
    work.take_if(|it| it.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready());
    work.is_some() && !LACKS_FILE.get()
}

/// Says whether any work is left.
pub fn work_a_while(allowed: Duration) -> bool {
    let (start, mut jobs) = (Instant::now(), WAITING.take());
    for work in jobs.iter().filter_map(Weak::upgrade) {
        while step(&work) && start.elapsed() < allowed {}
    }
    jobs.retain(|work| work.upgrade().is_some_and(|work| work.borrow().is_some()));
    WAITING.with_borrow_mut(|waiting| {
        waiting.append(&mut jobs);
        !waiting.is_empty()
    })
}
