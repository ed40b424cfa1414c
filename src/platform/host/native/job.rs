//! Work on a thread of its own.

use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::thread::{self, JoinHandle};

/// Dropping it gives the work up at its next pause.
pub struct Job<T> {
    thread: JoinHandle<Option<T>>,
    _wanted: Arc<()>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        let wanted = Arc::new(());
        let watch = Arc::downgrade(&wanted);
        let thread = thread::spawn(move || {
            let mut work = std::pin::pin!(work);
            while watch.strong_count() > 0 {
                if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                    return Some(result);
                }
            }
            None
        });
        Self { thread, _wanted: wanted }
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn wait(self) -> T {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).expect("it is still wanted")
    }
}
