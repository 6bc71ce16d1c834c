//! Noticing that a file has been saved again.

use notify::{EventKindMask, PollWatcher, RecursiveMode};
use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEventBatch, DebouncedEventKind, Debouncer,
    new_debouncer_opt,
};
use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// The file is polled, because a school's network drive sends no notifications.
const POLL_INTERVAL: Duration = Duration::from_millis(150);
/// An editor may empty, remove or rename a file to save it, so a save counts only once the file
/// has stayed the same for this long. It must be longer than [`POLL_INTERVAL`].
const SETTLE_TIME: Duration = Duration::from_millis(300);

/// Watches files for as long as it is kept.
pub struct FileWatcher {
    path: PathBuf,
    has_changed: Arc<AtomicBool>,
    /// A file that was already gone is never reported.
    _debouncer: Option<Debouncer<PollWatcher>>,
}

impl FileWatcher {
    /// Calls `wake` on another thread after each save.
    pub fn new(path: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        Self::of_several(vec![path], wake)
    }

    /// A save of any of them is reported as one of the first.
    pub fn of_several(paths: Vec<PathBuf>, wake: impl Fn() + Send + 'static) -> Self {
        let has_changed = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&has_changed);
        let debouncer = watch(&paths, move || {
            flag.store(true, Ordering::Relaxed);
            wake();
        });
        let path = paths.into_iter().next().unwrap_or_default();
        Self { path, has_changed, _debouncer: debouncer.ok() }
    }

    /// Returns the file's path if it has been saved since the last call.
    pub fn changed(&self) -> Option<&Path> {
        self.has_changed.swap(false, Ordering::Relaxed).then_some(&self.path)
    }
}

fn watch(
    paths: &[PathBuf],
    on_save: impl Fn() + Send + 'static,
) -> notify::Result<Debouncer<PollWatcher>> {
    let polling = notify::Config::default()
        .with_poll_interval(POLL_INTERVAL)
        // Some drives round modification times to two seconds, which would hide a second save.
        .with_compare_contents(true)
        .with_event_kinds(EventKindMask::CORE - EventKindMask::REMOVE);
    let config = Config::default().with_timeout(SETTLE_TIME).with_notify_config(polling);
    let mut debouncer = new_debouncer_opt(config, move |result: DebounceEventResult| {
        // An error means that the file cannot be read just now. Polling carries on.
        let Ok(DebouncedEventBatch::Events(events)) = result else { return };
        // The other kind of event, `AnyContinuous`, says that the file is still being written.
        if events.iter().any(|event| event.kind == DebouncedEventKind::Any && event.path.exists()) {
            on_save();
        }
    })?;
    for path in paths.iter().filter(|path| path.exists()) {
        debouncer.watcher().watch(path, RecursiveMode::NonRecursive)?;
    }
    Ok(debouncer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{
        fs::{self, File},
        io::Write,
        sync::mpsc::{self, Receiver, RecvTimeoutError},
    };
    use tempfile::TempDir;

    /// Only a failing test waits this long.
    const TIMEOUT: Duration = Duration::from_secs(30);

    /// A watched file that holds `old` at first.
    struct Watched {
        path: PathBuf,
        watcher: FileWatcher,
        /// What the file held each time that the watcher woke, or `None` if it was missing.
        reports: Receiver<Option<String>>,
        _folder: TempDir,
    }

    impl Watched {
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("page.md");
            fs::write(&path, "old").unwrap();
            let (sender, reports) = mpsc::channel();
            let file = path.clone();
            let wake = move || drop(sender.send(fs::read_to_string(&file).ok()));
            Self { watcher: FileWatcher::new(path.clone(), wake), path, reports, _folder: folder }
        }

        #[track_caller]
        fn assert_next_report_is(&self, text: &str) {
            assert_eq!(self.reports.recv_timeout(TIMEOUT), Ok(Some(text.to_owned())));
            assert_eq!(self.watcher.changed(), Some(&*self.path));
            assert_eq!(self.watcher.changed(), None);
        }
    }

    /// Calls `work` over and over until another watcher has reported two saves in turn. By then
    /// the watcher under test has had time to make any wrong report.
    fn during_two_other_saves(mut work: impl FnMut()) {
        let other = Watched::new();
        for text in ["first", "second"] {
            fs::write(&other.path, text).unwrap();
            let pause = Duration::from_millis(10);
            let is_reported = (0..TIMEOUT.as_millis() / pause.as_millis()).any(|_| {
                work();
                other.reports.recv_timeout(pause).is_ok()
            });
            assert!(is_reported);
        }
    }

    #[test]
    fn a_file_that_is_emptied_and_written_slowly_is_reported_whole() {
        let watched = Watched::new();
        let mut file = File::create(&watched.path).unwrap();
        let mut text = String::new();
        during_two_other_saves(|| {
            file.write_all(b"line\n").unwrap();
            text += "line\n";
        });
        watched.assert_next_report_is(&text);
    }

    #[test]
    fn a_removed_file_is_reported_only_when_it_is_back() {
        let watched = Watched::new();
        fs::remove_file(&watched.path).unwrap();
        during_two_other_saves(|| assert_eq!(watched.watcher.changed(), None));
        fs::write(&watched.path, "new").unwrap();
        watched.assert_next_report_is("new");
    }

    #[test]
    fn each_save_by_renaming_is_reported() {
        let watched = Watched::new();
        let draft = watched.path.with_extension("tmp");
        fs::write(&draft, "one").unwrap();
        fs::rename(&draft, &watched.path).unwrap();
        watched.assert_next_report_is("one");

        fs::rename(&watched.path, watched.path.with_extension("bak")).unwrap();
        fs::write(&watched.path, "two").unwrap();
        watched.assert_next_report_is("two");
    }

    #[test]
    fn a_save_that_keeps_the_size_and_the_modification_time_is_reported() {
        let watched = Watched::new();
        let modified = fs::metadata(&watched.path).unwrap().modified().unwrap();
        let mut file = File::options().write(true).open(&watched.path).unwrap();
        file.write_all(b"new").unwrap();
        file.set_modified(modified).unwrap();
        watched.assert_next_report_is("new");
    }

    #[test]
    fn dropping_the_watcher_drops_its_callback() {
        let Watched { watcher, reports, _folder, .. } = Watched::new();
        drop(watcher);
        assert_eq!(reports.recv_timeout(TIMEOUT), Err(RecvTimeoutError::Disconnected));
    }
}
