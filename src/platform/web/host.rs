//! The functions that `web/main.js` provides to the app.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Tells the page that the app has drawn its first frame.
    pub fn ready();

    /// Shows `fragment` in the address bar, as a new history entry unless `replaces` is true.
    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(fragment: &str, replaces: bool);

    /// Whether the user is waiting for the second part of the download.
    #[wasm_bindgen(js_name = showWaiting)]
    pub fn show_waiting(is_waiting: bool);

    /// Takes the JSON that `ui/app/web/mirror.rs` makes.
    pub fn mirror(json: &str);

    /// Holds a copy of what is not saved yet, to start again from after a crash even if storage is blocked.
    pub fn keep(progress: &str);

    /// The progress that a crash or a closed tab left unsaved. It is given only once.
    #[wasm_bindgen(js_name = takeUnsaved)]
    pub fn take_unsaved() -> Vec<String>;

    #[wasm_bindgen(js_name = readStored)]
    pub fn read_stored(name: &str) -> Option<String>;

    /// With no text, the file is removed.
    #[wasm_bindgen(js_name = writeStored)]
    pub fn write_stored(name: &str, text: Option<&str>);

    #[wasm_bindgen(js_name = listStored)]
    pub fn list_stored(folder: &str) -> Vec<String>;

    #[wasm_bindgen(js_name = stampOfStored)]
    pub fn stamp_of_stored(name: &str) -> String;

    /// Starts to commit the writes. The page calls `Ugoki::committed` when that has ended.
    #[wasm_bindgen(js_name = commitFiles)]
    pub fn commit_files();

    /// Whether the browser has not promised to keep what is saved.
    #[wasm_bindgen(js_name = mayBeEvicted)]
    pub fn may_be_evicted() -> bool;

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;

    #[wasm_bindgen(js_name = askTilt)]
    pub fn ask_tilt();

    #[wasm_bindgen(js_name = openBook)]
    pub fn open_book();

    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = saveAsPng)]
    pub fn save_as_png(name: &str, svg: &str, scale: u32);

    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(svg: &str, scale: u32);

    /// Copies `text`, or else shows it for the user to copy.
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);

    /// Whether the latest text to be copied has reached the clipboard.
    #[wasm_bindgen(js_name = hasCopied)]
    pub fn has_copied() -> bool;

    #[wasm_bindgen(js_name = decodePicture)]
    pub fn decode_picture(bytes: &[u8], longest_side: usize);

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32);

    /// Plays these samples after those that it was last given.
    #[wasm_bindgen(js_name = streamSound)]
    pub fn stream_sound(samples: &[f32]);

    /// The samples a second that `stream_sound` takes.
    #[wasm_bindgen(js_name = streamRate)]
    pub fn stream_rate() -> u32;

    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files(takes_several: bool, takes_folder: bool);

    /// The address of this copy. It is `None` for the single-file build, and for a page that is not
    /// on a web server.
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> Option<String>;

    /// Starts to make the single-file build. The page gives it to `Ugoki::take_single_file`.
    #[wasm_bindgen(js_name = fetchSingleFile)]
    pub fn fetch_single_file();

    /// `None` where there is no full screen, as on an iPhone.
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> Option<bool>;

    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_on: bool);

    /// Today's date in the user's time zone, as `2026-12-25`.
    pub fn today() -> String;
}
