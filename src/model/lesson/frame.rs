//! One computed frame of any lesson. This file is where the lesson's own type is hidden.

use super::{Call, Info, Input, Lesson, agree, meant::is_meant};
use crate::{
    base::{
        picture::Bitmap,
        quantity::{Key, Values},
        sound::Sound,
        text::Lang,
    },
    model::{
        param::{Borrowed, Edit, Params},
        tilemap::{MapWarning, TileMap},
    },
    python::Code,
};
use std::{any::Any, rc::Rc};

/// Everything that frame 0 depends on.
#[derive(Clone, Debug)]
pub struct Setup {
    pub params: Params,
    /// The user's own map, if they gave one.
    pub map: Option<Rc<TileMap>>,
    /// This is set if the player's start had to be moved on that map.
    pub warning: Option<MapWarning>,
}

/// The methods of [`Lesson`] in a form that can be used as a trait object.
trait AnyLesson: Any {
    fn boxed(&self) -> Box<dyn AnyLesson>;
    fn edited(&mut self, key: Key, params: &Params);
    fn step(&mut self, params: &Params, input: Input);
    fn is_still(&self, params: &Params) -> bool;
    fn is_won(&self) -> bool;
    fn read(&self, params: &Params, values: &mut Values);
    fn info(&self) -> &'static Info;
    fn map(&self) -> Option<&Rc<TileMap>>;
    fn sound(&self) -> Option<Sound>;
    fn calls(&self, params: &Params) -> Vec<Call>;
}

impl<L: Lesson> AnyLesson for L {
    fn boxed(&self) -> Box<dyn AnyLesson> {
        Box::new(self.clone())
    }
    fn edited(&mut self, key: Key, params: &Params) {
        Lesson::edited(self, key, params);
    }
    fn step(&mut self, params: &Params, input: Input) {
        Lesson::step(self, params, input);
    }
    fn is_still(&self, params: &Params) -> bool {
        Lesson::is_still(self, params)
    }
    fn is_won(&self) -> bool {
        Lesson::is_won(self)
    }
    fn read(&self, params: &Params, values: &mut Values) {
        Lesson::read(self, params, values);
    }
    fn info(&self) -> &'static Info {
        L::INFO
    }
    fn map(&self) -> Option<&Rc<TileMap>> {
        Lesson::map(self)
    }
    fn sound(&self) -> Option<Sound> {
        Lesson::sound(self)
    }
    fn calls(&self, params: &Params) -> Vec<Call> {
        Lesson::calls(self, params)
    }
}

/// A lesson's state in one frame, with the parameters that it was computed from.
pub struct Frame {
    /// Frames share their parameters until an edit changes them.
    params: Rc<Params>,
    state: Box<dyn AnyLesson>,
    /// The same frame under the lesson's own rule. It exists only while a student's code runs that
    /// is not marked as meant.
    reference: Option<Box<Self>>,
}

impl Clone for Frame {
    fn clone(&self) -> Self {
        Self {
            params: Rc::clone(&self.params),
            state: self.state.boxed(),
            reference: self.reference.clone(),
        }
    }
}

fn is_compared(code: Option<&Code>) -> bool {
    code.is_some_and(|code| !is_meant(&code.source))
}

impl Frame {
    /// Makes frame 0.
    pub(super) fn start<L: Lesson>(setup: &Setup) -> Self {
        let reference = is_compared(setup.params.code.as_deref()).then(|| {
            let mut plain = setup.clone();
            plain.params.code = None;
            Box::new(Self::start::<L>(&plain))
        });
        Self { params: Rc::new(setup.params.clone()), state: Box::new(L::start(setup)), reference }
    }

    pub fn params(&self) -> &Params {
        &self.params
    }

    pub fn apply(&mut self, edit: Edit) {
        Rc::make_mut(&mut self.params).apply(edit);
        self.state.edited(edit.key(), &self.params);
        if let Some(reference) = &mut self.reference {
            reference.apply(edit);
        }
    }

    pub fn step(&mut self, input: Input) {
        self.state.step(&self.params, input);
        if let Some(reference) = &mut self.reference {
            reference.step(input);
        }
    }

    pub fn is_still(&self) -> bool {
        self.state.is_still(&self.params) && self.reference().is_none_or(Self::is_still)
    }

    pub fn is_won(&self) -> bool {
        self.state.is_won()
    }

    /// The student's code for other lessons' rules, without any that a switch keeps from running.
    pub fn running_borrowed_code(&self) -> impl Iterator<Item = &(Key, Rc<Code>)> {
        let runs = self.state.info().runs_borrowed;
        self.params.borrowed.iter().filter(move |(id, _)| runs(id, &self.params))
    }

    /// The topics of the lessons whose edited code is running, as words for a sentence.
    pub fn borrowed_topics(&self, lang: Lang) -> Option<String> {
        let is_running =
            |lender: &&&Info| self.running_borrowed_code().any(|(id, _)| *id == lender.id);
        let lenders = self.state.info().borrows.iter().filter(is_running);
        let topics =
            Vec::from_iter(lenders.map(|lender| lender.content.messages.text(lang, "topic")));
        Some(match &topics[..] {
            [] => return None,
            [first] => lang.format("topics", &[("first", first)]),
            [first, second] => lang.format("topics.two", &[("first", first), ("second", second)]),
            [first, rest @ ..] => {
                lang.format("topics.more", &[("first", first), ("count", &rest.len().to_string())])
            }
        })
    }

    pub fn calls(&self) -> Vec<Call> {
        self.state.calls(&self.params)
    }

    pub fn map(&self) -> Option<&Rc<TileMap>> {
        self.state.map()
    }

    pub fn sound(&self) -> Option<Sound> {
        self.state.sound()
    }

    /// Uses the student's code for other lessons' rules from this frame on.
    pub fn set_borrowed_code(&mut self, borrowed: &Borrowed) {
        let params = Rc::make_mut(&mut self.params);
        (params.borrowed, params.is_borrowed_own) = (borrowed.clone(), true);
        if let Some(reference) = &mut self.reference {
            Self::set_borrowed_code(reference, borrowed);
        }
    }

    /// Uses this image of the player from this frame on.
    pub fn set_player_image(&mut self, picture: Option<&Rc<Bitmap>>) {
        Rc::make_mut(&mut self.params).picture = picture.cloned();
        if let Some(reference) = &mut self.reference {
            reference.set_player_image(picture);
        }
    }

    pub fn reference(&self) -> Option<&Self> {
        self.reference.as_deref()
    }

    /// Uses this code, or with `None` the lesson's rule, from this frame on.
    pub fn set_code(&mut self, code: Option<Rc<Code>>) {
        self.reference = None;
        Rc::make_mut(&mut self.params).code = None;
        self.reference = is_compared(code.as_deref()).then(|| Box::new(self.clone()));
        Rc::make_mut(&mut self.params).code = code;
    }

    /// The readouts that the student's code has got wrong, and the right values.
    pub fn differences(&self, lang: Lang) -> Option<(Vec<Key>, Values)> {
        let (right, ours) = (self.reference()?.values(lang), self.values(lang));
        let differs = |key: &Key| {
            ours.get(key).zip(right.get(key)).is_some_and(|((_, a), (_, b))| !agree(key, a, b))
        };
        let keys: Vec<_> = self.state.info().rule.decides.iter().copied().filter(differs).collect();
        (!keys.is_empty()).then_some((keys, right))
    }

    pub fn values(&self, lang: Lang) -> Values {
        let mut values = Values::new(lang);
        self.state.read(&self.params, &mut values);
        self.params.describe(&mut values);
        values
    }

    pub(super) fn state<L: Lesson>(&self) -> &L {
        let state: &dyn Any = self.state.as_ref();
        state.downcast_ref().expect("the frames of a run are all of one lesson")
    }
}
