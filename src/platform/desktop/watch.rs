//! Noticing that a file has been saved again.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

/// It asks rather than subscribes, as a school's network drive sends no notifications.
const PAUSE: Duration = Duration::from_millis(200);

pub struct FileWatcher {
    path: PathBuf,
    has_changed: Arc<AtomicBool>,
}

impl FileWatcher {
    /// Calls `wake` after each change, until it is dropped.
    pub fn new(path: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let has_changed = Arc::<AtomicBool>::default();
        let (flag, watched) = (Arc::downgrade(&has_changed), path.clone());
        let stamp =
            move || fs::metadata(&watched).ok().map(|file| (file.modified().ok(), file.len()));
        let (mut told, mut seen) = (stamp(), stamp());
        thread::spawn(move || {
            while let Some(flag) = flag.upgrade() {
                // Only once it has held still: an editor may empty or remove a file to save it.
                let now = stamp();
                if now.is_some() && now == seen && now != told {
                    told = now;
                    flag.store(true, Ordering::Relaxed);
                    wake();
                }
                seen = now;
                thread::sleep(PAUSE);
            }
        });
        Self { path, has_changed }
    }

    pub fn changed(&self) -> Option<&Path> {
        self.has_changed.swap(false, Ordering::Relaxed).then_some(&self.path)
    }
}
