//! Printing on Windows, which gives a program with a window no console, even when it is started
//! from one.

#![expect(unsafe_code, reason = "the console is reached through the Windows API")]

use windows_sys::Win32::{
    Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType},
    System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    },
};

/// Joins the console that started the program, if there is one. Call it before anything is printed.
pub fn join_console() {
    // SAFETY: these calls take no pointers to our memory, and fail harmlessly on a missing handle.
    unsafe {
        let streams = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| {
            let handle = GetStdHandle(name);
            (name, handle, matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Joining may replace a stream that `>` or `|` has redirected.
        for (name, handle, is_redirected) in streams {
            if is_redirected {
                SetStdHandle(name, handle);
            }
        }
    }
}

/// Shows the message in a dialog if there is nowhere to print it, as after a double click.
pub fn show_if_no_console(message: &str) {
    // SAFETY: the call only reads a handle of this process.
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        rfd::MessageDialog::new().set_title("Ugoki").set_description(message).show();
    }
}
