//! The code and data that a browser downloads second, so that a lesson need not wait for them.
//!
//! `scripts/build-web` compiles with `--cfg split`, and moves whatever can be reached only through
//! [`deferred!`] into a second wasm module. Once that has arrived, and on the desktop, all this has no effect.

use std::cell::Cell;

thread_local! {
    static IS_LOADED: Cell<bool> = const { Cell::new(cfg!(not(split))) };
    static IS_AWAITED: Cell<bool> = const { Cell::new(false) };
}

pub fn is_loaded() -> bool {
    IS_LOADED.get()
}

/// Like [`is_loaded`], for something that the user has asked for and so is waiting to see.
pub fn request() -> bool {
    IS_AWAITED.set(!is_loaded());
    is_loaded()
}

/// Whether a [`request`] has been refused since this was last called.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn take_refusal() -> bool {
    IS_AWAITED.take()
}

#[cfg(any(test, target_arch = "wasm32"))]
pub fn set_loaded(is_loaded: bool) {
    IS_LOADED.set(is_loaded);
}

/// Calls a function of the second module, which must be loaded: `deferred!(Type::method(self, 1))`.
#[cfg(not(split))]
macro_rules! deferred {
    ($($name:ident)::+($($argument:expr),* $(,)?)) => {{
        debug_assert!($crate::base::deferred::is_loaded());
        $($name)::+($($argument),*)
    }};
}

/// The function's address comes through an import and an export that the compiler cannot see to be
/// one function. `wasm-split-cli` knows such a pair by its names, and cuts the program there.
#[cfg(split)]
macro_rules! deferred {
    ($($name:ident)::+($($argument:expr),* $(,)?)) => {{
        #[expect(unsafe_code, reason = "the pair is joined after linking")]
        let function: fn($($crate::base::deferred::inferred!($argument)),*) -> _ = {
            #[link(wasm_import_module = "__wasm_split_placeholder__")]
            unsafe extern "C" {
                #[link_name = $crate::base::deferred::split_name!("import")]
                safe fn imported() -> *const ();
            }
            #[unsafe(export_name = $crate::base::deferred::split_name!("export"))]
            extern "C" fn exported() -> *const () {
                $($name)::+ as *const ()
            }
            if false {
                $($name)::+
            } else {
                // SAFETY: this is the address of the function in the other branch, whose type it is given.
                unsafe { std::mem::transmute_copy(&imported()) }
            }
        };
        function($($argument),*)
    }};
}
pub(crate) use deferred;

#[cfg(split)]
macro_rules! inferred {
    ($argument:expr) => {
        _
    };
}
#[cfg(split)]
pub(crate) use inferred;

/// A macro cannot make the hash that tells one pair from another. `scripts/wasm_tools.py` puts it in
/// place of the zeros.
#[cfg(split)]
macro_rules! split_name {
    ($side:literal) => {
        concat!(
            "__wasm_split_00rest00_",
            $side,
            "_00000000000000000000000000000000(",
            module_path!(),
            line!(),
            ":",
            column!(),
            ")"
        )
    };
}
#[cfg(split)]
pub(crate) use split_name;
