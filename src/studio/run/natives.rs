//! The module `_host`, which `assets/python/stubs/_host.pyi` describes.

use super::{
    clock::Clock,
    host::{Host, WriteError},
    input::Input,
    resources::Resources,
    warning::{Warning, WarningKind},
};
use crate::{
    python::{
        data::{Value, class},
        machine::{Args, Interrupt, Machine, Result, Stream},
    },
    studio::{
        graphics,
        sound::{Channel, MAX_CHANNELS, Recording},
    },
};
use std::{cell::RefCell, rc::Rc, sync::Arc};

const MAX_TITLE_LENGTH: usize = 200;
/// The most that a warning keeps of a name.
const MAX_WORD_LENGTH: usize = 60;
/// The fuel for looking a path up among a project's files.
const PATH_FUEL: usize = 2_000;

/// The values that the natives pause the machine with. Any other is an exception to report.
pub const FRAME_ENDS: Value = Value::TRUE;
pub const WAITS: Value = Value::FALSE;
pub const NEEDS_LINE: Value = Value::NONE;

/// The machine, with the value that holds its [`Host`].
struct Call<'a> {
    machine: &'a mut Machine,
    holder: Value,
}

pub fn register(machine: &mut Machine, holder: Value) {
    let mut module = machine.native_module("_host");
    let mut add = |signature, native: fn(&mut Call, &Args) -> Result<Value>| {
        module
            .function(signature, move |machine, args| native(&mut Call { machine, holder }, args));
    };
    add("seed()", |call, _| {
        let seed = call.host()?.seed;
        Ok(call.machine.heap.new_big_int(seed.into()))
    });
    add("now()", |call, _| Ok(call.host()?.clock.now().into()));
    add("advance(milliseconds)", |call, args| call.pass_time(args[0], Clock::advance));
    add("wait(milliseconds)", |call, args| call.pass_time(args[0], Clock::wait));
    add("poll()", |call, _| call.pass_time(0.0.into(), |clock, _| clock.poll()));
    add("end_frame()", |call, _| call.machine.pause(FRAME_ENDS));
    add("report(error)", |call, args| call.machine.pause(args[0]));
    add("warn_of_spelling(name, meant)", |call, args| call.warn_of_spelling(args));
    add("warn_of_unplaced(place, kind, is_window_empty)", |call, args| call.warn_of_unplaced(args));
    add("forget_unplaced()", |call, _| {
        let warnings = Rc::make_mut(&mut call.host()?.warnings);
        warnings.retain(|warning| !matches!(warning.kind, WarningKind::Unplaced { .. }));
        Ok(Value::NONE)
    });
    add("show(surface)", |call, args| call.show(args.some(0)));
    add("own_place()", |call, _| {
        let place = call.machine.own_instruction();
        Ok(place.map_or(Value::NONE, |place| call.machine.heap.new_tuple(&place)))
    });
    add("take_events()", |call, _| call.take_events());
    add("note_key(name)", |call, args| {
        let host: &Host = call.machine.native(call.holder)?;
        host.resources.borrow_mut().note_key(call.machine.text(args[0])?);
        Ok(Value::NONE)
    });
    add("set_title(title)", |call, args| {
        let title: String = call.machine.text(args[0])?.chars().take(MAX_TITLE_LENGTH).collect();
        call.host()?.title = title.into();
        Ok(Value::NONE)
    });
    add("set_pointer_visible(is_visible)", |call, args| {
        call.host()?.is_pointer_visible = call.machine.is_true(args[0])?;
        Ok(Value::NONE)
    });
    add("read_line(prompt)", |call, args| {
        let prompt = call.machine.text(args[0])?.to_owned();
        call.machine.once(|machine| machine.write(Stream::Out, &prompt).map(|()| Value::NONE))?;
        call.machine.pause(NEEDS_LINE)
    });
    add("read_file(path)", |call, args| call.read_file(args[0]));
    add("write_file(path, content)", |call, args| call.write_file(args[0], args.some(1)));
    add("list_folder(path)", |call, args| call.list_folder(args[0]));
    add("working_folder()", |call, _| {
        let folder = format!("/{}", call.host()?.working_folder);
        Ok(call.machine.heap.new_str(folder))
    });
    add("change_folder(path)", |call, args| {
        let path = call.path(args[0])?;
        Ok(call.host()?.change_folder(&path).into())
    });
    add("sound_length(source)", |call, args| {
        Ok(call.recording(args[0])?.map_or(Value::NONE, |sound| sound.seconds().into()))
    });
    add("play_sound(channel, source, loops, volume, start)", |call, args| call.play_sound(args));
    add("set_sound(channel, volume, is_paused)", |call, args| call.set_sound(args));
    add("stop_sound(channel)", |call, args| {
        let number = call.machine.int(args[0])?;
        call.host()?.channels.retain(|channel| channel.number != number);
        Ok(Value::NONE)
    });
}

impl Call<'_> {
    fn host(&mut self) -> Result<&mut Host> {
        self.machine.native_mut(self.holder)
    }

    fn pass_time(
        &mut self,
        milliseconds: Value,
        pass: fn(&mut Clock, f64) -> bool,
    ) -> Result<Value> {
        let (milliseconds, holder) = (self.machine.float(milliseconds)?, self.holder);
        let must_pause = self.machine.once(|machine| {
            Ok(pass(&mut machine.native_mut::<Host>(holder)?.clock, milliseconds).into())
        })?;
        if must_pause == Value::TRUE { self.machine.pause(WAITS) } else { Ok(Value::NONE) }
    }

    fn show(&mut self, surface: Option<Value>) -> Result<Value> {
        let picture = surface.map(|surface| graphics::picture_of(self.machine, surface));
        self.host()?.picture = picture.transpose()?;
        Ok(Value::NONE)
    }

    /// The run's files, once a search through their sources has been paid for.
    fn resources_to_search(&mut self) -> Result<Rc<RefCell<Resources>>> {
        let resources = Rc::clone(&self.host()?.resources);
        let bytes: usize = resources.borrow().project.sources().map(|(_, text)| text.len()).sum();
        self.machine.spend(bytes / 4)?;
        Ok(resources)
    }

    fn warn_of_spelling(&mut self, args: &Args) -> Result<Value> {
        let resources = self.resources_to_search()?;
        let (name, meant) = (self.word(args[0])?, self.word(args[1])?);
        let warning = Warning::misspelt(&resources.borrow().project, &name, &meant);
        self.host()?.warn(warning);
        Ok(Value::NONE)
    }

    fn warn_of_unplaced(&mut self, args: &Args) -> Result<Value> {
        let resources = self.resources_to_search()?;
        let (class, is_empty) = (self.word(args[1])?, self.machine.is_true(args[2])?);
        let project = &resources.borrow().project;
        if let Some(warning) = Warning::unplaced(self.machine, project, args[0], &class, is_empty) {
            self.host()?.warn(warning);
        }
        Ok(Value::NONE)
    }

    fn word(&mut self, text: Value) -> Result<String> {
        Ok(self.machine.text(text)?.chars().take(MAX_WORD_LENGTH).collect())
    }

    fn take_events(&mut self) -> Result<Value> {
        let host = self.host()?;
        host.clock.note_input_read();
        let events = std::mem::take(&mut host.events);
        let heap = &mut self.machine.heap;
        let tuples = events.into_iter().map(|event| {
            let (kind, details): (_, &[Value]) = match event {
                Input::KeyDown { name, text } => {
                    ("key_down", &[heap.new_str(name), heap.new_str(text)])
                }
                Input::KeyUp { name } => ("key_up", &[heap.new_str(name)]),
                Input::Pointer { x, y } => ("pointer", &[x.into(), y.into()]),
                Input::ButtonDown { button, x, y } => {
                    ("button_down", &[button.into(), x.into(), y.into()])
                }
                Input::ButtonUp { button, x, y } => {
                    ("button_up", &[button.into(), x.into(), y.into()])
                }
                Input::Wheel { dx, dy } => ("wheel", &[dx.into(), dy.into()]),
                Input::Quit => ("quit", &[]),
            };
            let kind = heap.new_str(kind);
            heap.new_tuple(&[&[kind], details].concat())
        });
        let tuples = tuples.collect();
        Ok(heap.new_list(tuples))
    }

    fn path(&mut self, path: Value) -> Result<String> {
        self.machine.spend(PATH_FUEL + self.machine.text(path)?.len())?;
        Ok(self.machine.text(path)?.to_owned())
    }

    fn read_file(&mut self, path: Value) -> Result<Value> {
        let asked = self.path(path)?;
        let Some((_, bytes)) = self.host()?.read(&asked) else {
            self.host()?.resources.borrow_mut().note_missing(&asked);
            return Ok(Value::NONE);
        };
        self.machine.reserve(bytes.len(), 1)?;
        Ok(self.machine.heap.new_bytes(bytes.to_vec()))
    }

    fn write_file(&mut self, path: Value, content: Option<Value>) -> Result<Value> {
        let asked = self.path(path)?;
        let content = content.map(|content| self.machine.bytes(content).cloned()).transpose()?;
        self.machine.spend(content.as_ref().map_or(0, |bytes| bytes.len() / 4))?;
        let host = self.host()?;
        let done = match content {
            Some(bytes) => host.write(&asked, &bytes),
            None => host.remove(&asked),
        };
        let (class, number, words) = match done {
            Ok(()) => return Ok(Value::NONE),
            Err(WriteError::NoSpace) => (class::OS_ERROR, 28, "No space left on device"),
            Err(WriteError::IsFolder) => (class::IS_A_DIRECTORY_ERROR, 21, "Is a directory"),
            Err(WriteError::OutsideProject | WriteError::NotWritten) => {
                (class::PERMISSION_ERROR, 13, "Permission denied")
            }
        };
        let words = self.machine.heap.new_str(words);
        Err(Interrupt::Raised(self.machine.call(class.into(), &[number.into(), words, path])?))
    }

    fn list_folder(&mut self, path: Value) -> Result<Value> {
        let asked = self.path(path)?;
        let Some(names) = self.host()?.list(&asked) else { return Ok(Value::NONE) };
        self.machine.reserve(names.len(), 200)?;
        let names = names.into_iter().map(|name| self.machine.heap.new_str(name)).collect();
        Ok(self.machine.heap.new_list(names))
    }

    /// The sound of a path, or of a file's content.
    fn recording(&mut self, source: Value) -> Result<Option<Recording>> {
        let file = if let Ok(bytes) = self.machine.bytes(source) {
            Some(("Sound".to_owned(), Arc::from(&bytes[..])))
        } else {
            let asked = self.path(source)?;
            self.host()?.read(&asked)
        };
        let Some((path, bytes)) = file else { return Ok(None) };
        let resources = self.host()?.resources.clone();
        if resources.borrow().is_made(&path, &bytes) {
            self.machine.reserve(bytes.len() + 20 * PATH_FUEL, 1)?;
        }
        Ok(resources.borrow_mut().sound(&path, &bytes))
    }

    fn volume(&mut self, volume: Value) -> Result<f32> {
        let volume = self.machine.float(volume)?;
        Ok(if volume > 0.0 { volume.min(1.0) as f32 } else { 0.0 })
    }

    fn play_sound(&mut self, args: &Args) -> Result<Value> {
        let (number, loops) = (self.machine.int(args[0])?, self.machine.int(args[2])?);
        let (volume, start) = (self.volume(args[3])?, self.machine.float(args[4])?);
        let recording = self.recording(args[1])?;
        let host = self.host()?;
        let now = host.clock.now();
        host.channels.retain(|channel| channel.number != number);
        if host.channels.len() >= MAX_CHANNELS {
            host.channels.remove(0);
        }
        host.channels.extend(recording.map(|recording| Channel {
            number,
            serial: host.sound_count,
            recording,
            repeats: u32::try_from(loops).ok(),
            volume,
            began_at: now - if start > 0.0 { 1000.0 * start } else { 0.0 },
            paused_at: None,
        }));
        host.sound_count += 1;
        Ok(Value::NONE)
    }

    fn set_sound(&mut self, args: &Args) -> Result<Value> {
        let (number, volume) = (self.machine.int(args[0])?, self.volume(args[1])?);
        let is_paused = self.machine.is_true(args[2])?;
        let host = self.host()?;
        if let Some(channel) = host.channels.iter_mut().find(|channel| channel.number == number) {
            channel.volume = volume;
            channel.set_paused(is_paused, host.clock.now());
        }
        Ok(Value::NONE)
    }
}
