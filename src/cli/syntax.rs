//! The commands and options, with help and errors in the user's language.

use crate::studio::xray;
use crate::{
    base::text::{self, Lang, quote},
    lessons,
};
use clap::{
    Arg, ArgAction, Command,
    error::{ContextKind, Error, ErrorKind},
    value_parser,
};
use std::{ffi::OsString, path::PathBuf};

pub fn command(lang: Lang) -> Command {
    let text = |id: &str| lang.text(id).into_owned();
    let option = |name: &'static str, value: &'static str| {
        let arg = Arg::new(name).long(name).value_name(value).allow_negative_numbers(true);
        arg.help(text(&format!("help-{name}"))).help_heading(text("help-options"))
    };
    let flag = |name: &'static str, short: char, action: ArgAction| {
        let arg = Arg::new(name).long(name).short(short).action(action);
        arg.help(text(&format!("help-{name}")))
            .help_heading(text("help-options"))
            .display_order(1000)
    };
    let lesson = Arg::new("lesson")
        .value_name("LESSON")
        .help(text("help-lesson"))
        .help_heading(text("help-arguments"));
    let scene = [
        lesson.clone().required(true).help(text("help-scene")),
        option("set", "KEY=VALUE").action(ArgAction::Append),
        option("map", "FILE").value_parser(value_parser!(PathBuf)),
        option("layer", "NAME"),
        option("rule", "FILE").value_parser(value_parser!(PathBuf)),
    ];
    let file = Arg::new("rule").value_name("FILE").value_parser(value_parser!(PathBuf));
    let file = file.required(true).help(text("help-file")).help_heading(text("help-arguments"));
    let data = option("data", "DIR").value_parser(value_parser!(PathBuf));
    let present = Arg::new("present").long("present").action(ArgAction::SetTrue);
    let play = Arg::new("play").long("play").action(ArgAction::SetTrue);
    let window = [
        option("size", "WxH"),
        option("theme", "light|dark"),
        data.clone(),
        present.help(text("help-present")).help_heading(text("help-options")),
    ];
    let timed_input = option("at", "WHEN:WHAT").action(ArgAction::Append).allow_hyphen_values(true);
    let output = |value: &'static str| {
        option("output", value).short('o').value_parser(value_parser!(PathBuf)).required(true)
    };
    let describe = |command: Command, usage: &'static str| {
        let about = text(&format!("help-{}", command.get_name()));
        let template =
            format!("{{about}}\n\n{}: {{usage}}\n\n{{all-args}}{{after-help}}", text("help-usage"));
        command.about(about).override_usage(usage).help_template(template).args_override_self(true)
    };
    let subcommand = |name: &'static str, usage: &'static str| describe(Command::new(name), usage);

    describe(Command::new("ugoki"), "ugoki [COMMAND] [OPTIONS]")
        .version(env!("CARGO_PKG_VERSION"))
        .no_binary_name(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(text("help-commands"))
        .after_help(text("help-examples"))
        .args(window.clone())
        .arg(option("lang", "en|ja").global(true).display_order(999))
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .subcommand(
            subcommand(
                "open",
                "ugoki open LESSON [OPTIONS]\n       ugoki open PROGRAM [--play] [OPTIONS]",
            )
            .args(scene.clone())
            .arg(option("step", "STEP"))
            .arg(play.help(text("help-play")).help_heading(text("help-options")))
            .args(window),
        )
        .subcommand(
            subcommand("run", "ugoki run PROGRAM [OPTIONS]").args([
                Arg::new("program")
                    .value_name("PROGRAM")
                    .required(true)
                    .help(text("help-run-program"))
                    .help_heading(text("help-arguments")),
                option("frames", "N").help(text("help-run-frames")),
                option("seed", "S").help(text("help-run-seed")),
                timed_input.clone().help(text("help-run-at")),
                option("set", "NAME=VALUE").action(ArgAction::Append).help(text("help-run-set")),
                option("watch", "EXPR").action(ArgAction::Append).allow_hyphen_values(true),
                Arg::new("xray")
                    .long("xray")
                    .action(ArgAction::SetTrue)
                    .help(xray::TEXT.text(lang, "help").into_owned()),
                option("format", "csv|json"),
                option("shot", "FILE.png").value_parser(value_parser!(PathBuf)),
            ]),
        )
        .subcommand(
            subcommand("list", "ugoki list [LESSON] [OPTIONS]").args([
                lesson.clone(),
                Arg::new("all")
                    .long("all")
                    .action(ArgAction::SetTrue)
                    .help(text("help-all"))
                    .help_heading(text("help-options")),
            ]),
        )
        .subcommand(subcommand("trace", "ugoki trace LESSON [OPTIONS]").args(scene.clone()).args([
            timed_input.clone(),
            option("frames", "N"),
            option("format", "csv|json"),
        ]))
        .subcommand(subcommand("code", "ugoki code LESSON [OPTIONS]").args(scene.clone()).args([
            option("as", "python|javascript|processing|kyotsu"),
            option("program", "tkinter|pygame|html|processing"),
        ]))
        .subcommand(
            subcommand("check", "ugoki check LESSON FILE [OPTIONS]")
                .args(scene[..2].to_vec())
                .arg(file),
        )
        .subcommand(subcommand("link", "ugoki link LESSON [OPTIONS]").args(scene.clone()).args([
            option("step", "STEP").help(text("help-link-step")),
            option("lock", "KEY").action(ArgAction::Append),
            option("note", "TEXT").allow_hyphen_values(true),
            option("app", "ADDRESS").help(text("help-link-app")),
            data.help(text("help-link-data")),
            output("FILE").required(false).help(text("help-link-output")),
        ]))
        .subcommand(
            subcommand("figure", "ugoki figure LESSON [OPTIONS] -o FILE.svg|.png")
                .args(scene)
                .args([
                    option("step", "STEP").help(text("help-figure-step")),
                    timed_input,
                    option("frames", "N").help(text("help-figure-frames")),
                    output("FILE"),
                ]),
        )
        .subcommand(subcommand("worksheet", "ugoki worksheet LESSON [OPTIONS] -o FILE.html").args(
            [lesson.required(true), option("versions", "N"), option("seed", "N"), output("FILE")],
        ))
        .subcommand(
            subcommand("class", "ugoki class FILE… [OPTIONS]").args([
                Arg::new("hand-ins")
                    .value_name("FILE")
                    .num_args(1..)
                    .value_parser(value_parser!(PathBuf))
                    .required(true)
                    .help(text("help-class.files"))
                    .help_heading(text("help-arguments")),
                option("assignment", "FILE").value_parser(value_parser!(PathBuf)),
                Arg::new("mistakes")
                    .long("mistakes")
                    .action(ArgAction::SetTrue)
                    .help(text("help-class.mistakes"))
                    .help_heading(text("help-options")),
                option("format", "csv|json"),
            ]),
        )
        .subcommand(
            subcommand("book", "ugoki book -o DIR [OPTIONS]")
                .args([output("DIR"), option("app", "ADDRESS")]),
        )
        .subcommands(["web-text", "web-preview"].map(|name| Command::new(name).hide(true)))
}

/// An error from clap, converted because clap's own messages are in English only.
pub enum SyntaxError {
    UnknownCommand { typed: String, known: Vec<String> },
    UnknownOption { typed: String, known: Vec<String> },
    MissingOutput,
    MissingRule,
    MissingLesson,
    MissingProgram,
    MissingHandIns,
    MissingValue { option: String },
    NotUnicode,
    BadArgument { name: String },
}

impl SyntaxError {
    pub fn new(error: &Error, args: &[OsString]) -> Self {
        let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        let (root, name) = (command(Lang::En), context(ContextKind::InvalidArg));
        match error.kind() {
            ErrorKind::InvalidSubcommand => {
                let listed = root.get_subcommands().filter(|command| !command.is_hide_set());
                let known = listed.map(|command| command.get_name().to_owned()).collect();
                Self::UnknownCommand { typed: context(ContextKind::InvalidSubcommand), known }
            }
            ErrorKind::UnknownArgument => {
                let chosen = args.iter().find_map(|arg| root.find_subcommand(arg));
                let shared =
                    root.get_arguments().filter(|arg| chosen.is_none() || arg.is_global_set());
                let options = chosen.into_iter().flat_map(Command::get_arguments).chain(shared);
                let known = options.filter_map(Arg::get_long).map(|long| format!("--{long}"));
                Self::UnknownOption { typed: name, known: known.collect() }
            }
            ErrorKind::MissingRequiredArgument if name.contains("--output") => Self::MissingOutput,
            ErrorKind::MissingRequiredArgument if name == "<PROGRAM>" => Self::MissingProgram,
            ErrorKind::MissingRequiredArgument if name.contains("LESSON") => Self::MissingLesson,
            ErrorKind::MissingRequiredArgument if name.ends_with("...") => Self::MissingHandIns,
            ErrorKind::MissingRequiredArgument => Self::MissingRule,
            ErrorKind::InvalidValue => Self::MissingValue { option: name },
            ErrorKind::InvalidUtf8 => Self::NotUnicode,
            _ => Self::BadArgument { name },
        }
    }

    pub fn message(&self, lang: Lang) -> String {
        let unknown = |id, typed, known: &[String]| {
            text::unknown(lang, id, typed, &known.iter().map(String::as_str).collect::<Vec<_>>())
        };
        match self {
            Self::UnknownCommand { typed, known } => unknown("unknown-command", typed, known),
            Self::UnknownOption { typed, known } => unknown("unknown-option", typed, known),
            Self::MissingOutput => lang.text("missing-output").into_owned(),
            Self::MissingProgram => lang.text("missing-program").into_owned(),
            Self::MissingHandIns => lang.text("help-class.missing").into_owned(),
            Self::MissingRule => lang.text("missing-rule").into_owned(),
            Self::MissingLesson => {
                lang.format("missing-lesson", &[("names", &lessons::ids().join(", "))])
            }
            Self::MissingValue { option } => {
                lang.format("missing-value", &[("name", &quote(option))])
            }
            Self::NotUnicode => lang.text("not-unicode").into_owned(),
            Self::BadArgument { name } => lang.format("bad-argument", &[("name", &quote(name))]),
        }
    }
}
