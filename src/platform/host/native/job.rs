//! Work on a thread of its own.

use std::sync::{Arc, LazyLock};
use std::task::{Context, Poll, Waker};
use std::thread::{self, JoinHandle};

/// Each running job holds a copy.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

pub fn cores_taken_by_jobs() -> usize {
    Arc::strong_count(&RUNNING) - 1
}

/// Dropping it gives the work up at its next pause.
pub struct Job<T> {
    thread: JoinHandle<Option<T>>,
    _wanted: Arc<()>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        let wanted = Arc::new(());
        let (watch, running) = (Arc::downgrade(&wanted), RUNNING.clone());
        let thread = thread::spawn(move || {
            let _running = running;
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
