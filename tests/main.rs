//! Tests through the two interfaces that users have: the command line and the window. One binary, as
//! linking eframe is the slow part.

mod book;
mod clicker;
mod code_commands;
mod code_editor;
mod code_tab;
mod command_line;
mod dialogs;
mod handouts;
mod interface;
mod labels;
mod layering;
mod limits;
mod making;
mod maps;
mod notices;
mod other_files;
mod own_work;
mod practising;
mod presenting;
mod program;
mod run_command;
mod saving;
mod sharing;
mod short_windows;
mod snapshots;
mod studio_editor;
mod studio_files;
mod studio_play;
mod study;
mod take_away;
mod touch;
mod verdicts;
mod window;
mod worked_values;
mod worksheets;
