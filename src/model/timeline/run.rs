//! One run: a log of edits and input, and the frames that are computed from that log.

use super::TimedInput;
use crate::model::{
    lesson::{FRAMES_PER_SECOND, Frame, History, Input, LessonEntry, Setup},
    param::{Edit, Effect},
    tilemap::TileMap,
};
use std::{collections::VecDeque, rc::Rc};

/// A run keeps its last ten minutes of frames.
pub const KEPT_FRAMES: u32 = 10 * 60 * FRAMES_PER_SECOND;

/// One entry in the log.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Event {
    Input(Input),
    Edit(Edit),
}

/// A run's first frame and its log, which are enough to compute it again.
#[derive(Clone)]
pub struct Recording {
    map: Option<Rc<TileMap>>,
    origin: Frame,
    first: u32,
    last: u32,
    /// Each event with its frame number. They are in order, and all later than `first`.
    events: VecDeque<(u32, Event)>,
}

impl Recording {
    pub fn size(&self) -> usize {
        self.events.len()
    }
}

/// The log of a run and its computed frames.
#[derive(Clone)]
pub struct Run {
    lesson: &'static LessonEntry,
    map: Option<Rc<TileMap>>,
    events: VecDeque<(u32, Event)>,
    pub history: History,
    /// The number of the last frame, between [`Self::drop_frames`] and [`Self::resume`].
    dropped_up_to: Option<u32>,
}

impl Run {
    pub fn new(lesson: &'static LessonEntry, setup: &Setup) -> Self {
        let history = History { first: 0, frames: [lesson.start(setup)].into() };
        Self {
            lesson,
            map: setup.map.clone(),
            events: VecDeque::new(),
            history,
            dropped_up_to: None,
        }
    }

    /// A new run that starts with the parameters that this one has at frame `number`.
    pub fn restarted(&self, number: u32) -> Self {
        Self::new(self.lesson, &self.setup_at(number))
    }

    fn setup_at(&self, number: u32) -> Setup {
        Setup {
            params: self.history.frame(number).params().clone(),
            map: self.map.clone(),
            warning: None,
        }
    }

    pub fn recording(&self) -> Recording {
        let History { first, frames } = &self.history;
        let (origin, events) = (frames[0].clone(), self.events.clone());
        Recording {
            map: self.map.clone(),
            origin,
            first: *first,
            last: self.history.last(),
            events,
        }
    }

    /// Converts the log, up to frame `last`, to timed inputs.
    pub fn timed_inputs_to(&self, last: u32) -> Vec<TimedInput> {
        let mut timed_inputs = Vec::new();
        for (frame, event) in self.events.iter().take_while(|(frame, _)| *frame <= last) {
            match event {
                Event::Edit(edit) => timed_inputs.push(TimedInput::set(*frame, *edit)),
                Event::Input(input) => {
                    for key in self.lesson.info.actions.iter().filter(|key| input.has(**key)) {
                        TimedInput::add_press(&mut timed_inputs, *frame, *key);
                    }
                }
            }
        }
        timed_inputs
    }

    pub fn restore(&mut self, Recording { map, origin, first, last, events }: Recording) {
        (self.map, self.events) = (map, events);
        self.history = History { first, frames: [origin].into() };
        self.compute_to(last);
    }

    /// Frees the frames that the log can make again. Call [`Self::resume`] before any other use.
    pub fn drop_frames(&mut self) {
        self.dropped_up_to.get_or_insert(self.history.last());
        self.history.frames.truncate(1);
        self.history.frames.shrink_to_fit();
        self.events.shrink_to_fit();
    }

    pub fn resume(&mut self) {
        if let Some(last) = self.dropped_up_to.take() {
            self.compute_to(last);
        }
    }

    /// Adds one frame to the end.
    pub fn push(&mut self, input: Input) {
        let number = self.history.last() + 1;
        if input.any() {
            self.events.push_back((number, Event::Input(input)));
        }
        self.compute_to(number);
    }

    pub fn drop_after(&mut self, number: u32) {
        self.events.truncate(self.events.partition_point(|(frame, _)| *frame <= number));
        self.history.frames.truncate((number - self.history.first) as usize + 1);
    }

    /// Makes `edit` part of the last frame, and computes that frame again.
    pub fn edit_last(&mut self, edit: Edit) {
        let last = self.history.last();
        if last == self.history.first {
            return self.edit_origin(edit);
        }
        let start = self.events.partition_point(|(frame, _)| *frame < last);
        let same_key = |(_, event): &(u32, Event)| matches!(event, Event::Edit(old) if old.key() == edit.key());
        if let Some(index) = self.events.range(start..).position(same_key) {
            self.events.remove(start + index);
        }
        self.events.push_back((last, Event::Edit(edit)));
        self.history.frames.pop_back();
        self.compute_to(last);
    }

    /// Computes the run as it would have gone, with the same input, had `edits` held all along.
    pub fn edit_throughout(&mut self, edits: &[Edit]) {
        let last = self.history.last();
        self.events.retain(|(_, event)| {
            !matches!(event, Event::Edit(old) if edits.iter().any(|edit| edit.key() == old.key()))
        });
        self.history.frames.truncate(1);
        for edit in edits {
            self.edit_origin(*edit);
        }
        self.compute_to(last);
    }

    /// Changes the first frame, and computes the rest again with the same input.
    pub fn change_origin(&mut self, change: impl FnOnce(&mut Frame)) {
        let last = self.history.last();
        self.history.frames.truncate(1);
        change(&mut self.history.frames[0]);
        self.compute_to(last);
    }

    fn edit_origin(&mut self, edit: Edit) {
        if self.history.first == 0 {
            let mut setup = self.setup_at(0);
            setup.params.apply(edit);
            self.history.frames[0] = self.lesson.start(&setup);
        } else {
            self.history.frames[0].apply(edit);
        }
    }

    /// Computes frames from the log until frame `last` exists.
    pub fn compute_to(&mut self, last: u32) {
        for number in self.history.last() + 1..=last {
            let frame = self.compute(number);
            self.history.frames.push_back(frame);
        }
        while self.history.frames.len() > KEPT_FRAMES as usize + 1 {
            self.history.frames.pop_front();
            self.history.first += 1;
        }
        while self.events.pop_front_if(|(frame, _)| *frame <= self.history.first).is_some() {}
    }

    fn compute(&self, number: u32) -> Frame {
        let start = self.events.partition_point(|(frame, _)| *frame < number);
        let events = self.events.range(start..).take_while(|(frame, _)| *frame == number);
        let places = |edit: &Edit| edit.param().effect() == Effect::Places;
        let mut frame = self.history.frame(number - 1).clone();
        let mut input = Input::default();
        for (_, event) in events.clone() {
            match event {
                Event::Input(pressed) => input = *pressed,
                Event::Edit(edit) if !places(edit) => frame.apply(*edit),
                Event::Edit(_) => {}
            }
        }
        frame.step(input);
        // Positions are set after the step, so that a dragged thing stays under the pointer.
        for (_, event) in events {
            if let Event::Edit(edit) = event
                && places(edit)
            {
                frame.apply(*edit);
            }
        }
        frame
    }
}
