//! One computed frame of any lesson. This file is where the lesson's own type is hidden.

use super::{Call, Context, Gesture, Info, Input, Lesson, Plot, View, agree};
use crate::{
    figure::Figure,
    param::{Borrowed, Edit, Params},
    picture::Bitmap,
    quantity::{Key, Rich, Values},
    script::Code,
    sound::Sound,
    text::Lang,
    tilemap::{Remark, TileMap},
};
use std::{any::Any, borrow::Cow, fmt, rc::Rc};

/// All that frame 0 depends on.
#[derive(Clone, Debug)]
pub struct Setup {
    pub params: Params,
    /// The user's own map, if they gave one.
    pub map: Option<Rc<TileMap>>,
    /// Says that the start had to be moved, on that map.
    pub remark: Option<Remark>,
}

/// A lesson as the registry lists it.
pub struct Registered {
    pub info: &'static Info,
    start: fn(&Setup) -> Box<dyn AnyLesson>,
    pub demo: fn(u32) -> Gesture,
}

impl PartialEq for Registered {
    fn eq(&self, other: &Self) -> bool {
        self.info.id == other.info.id
    }
}

impl fmt::Debug for Registered {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.info.id)
    }
}

impl Registered {
    pub const fn of<L: Lesson>() -> Self {
        Self { info: L::INFO, start: |setup| Box::new(L::start(setup)), demo: L::demo }
    }

    /// The defaults, changed by a page's `scene` and then by what the user `chose`. On the user's own
    /// map the player starts at its `P`, unless they chose otherwise, and never in a wall.
    pub fn setup(&self, scene: &[Edit], chose: &[Edit], map: Option<Rc<TileMap>>) -> Setup {
        let mut params = Params::defaults(self.info.params);
        scene.iter().chain(chose).for_each(|edit| params.apply(*edit));
        let remark = map.as_ref().zip(self.info.mapped.as_ref()).and_then(|(map, mapped)| {
            map.start()
                .into_iter()
                .for_each(|cell| mapped.put(mapped.standing_in(cell, &params), &mut params));
            chose.iter().for_each(|edit| params.apply(*edit));
            let was_chosen = chose
                .iter()
                .any(|edit| [mapped.start.0.key(), mapped.start.1.key()].contains(&edit.key()));
            mapped.free(map, &mut params, was_chosen)
        });
        Setup { params, map, remark }
    }

    pub fn start(&self, setup: &Setup) -> Frame {
        let twin = setup.params.code.is_some().then(|| {
            let mut plain = setup.clone();
            plain.params.code = None;
            Box::new(self.start(&plain))
        });
        Frame { params: Rc::new(setup.params.clone()), state: (self.start)(setup), twin }
    }

    /// The values of the default frame 0: every name that the lesson has.
    pub fn vocabulary(&self) -> Values {
        self.start(&self.setup(&[], &[], None)).values(Lang::En)
    }

    pub fn text(&self, lang: Lang, id: &str) -> Cow<'static, str> {
        self.info.content.messages.text(lang, id)
    }
}

trait AnyLesson: Any {
    fn boxed(&self) -> Box<dyn AnyLesson>;
    fn edited(&mut self, key: Key, params: &Params);
    fn step(&mut self, params: &Params, input: Input);
    fn is_still(&self, params: &Params) -> bool;
    fn read(&self, params: &Params, values: &mut Values);
    fn info(&self) -> &'static Info;
    fn map(&self) -> Option<&Rc<TileMap>>;
    fn sound(&self) -> Option<Sound>;
    fn calls(&self, params: &Params) -> Vec<Call>;
    fn figure(&self, context: &Context, figure: &mut Figure);
    fn formula(&self, context: &Context) -> Vec<String>;
    fn caption(&self, context: &Context) -> Rich;
    fn plot(&self, context: &Context, name: &str) -> Plot;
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
    fn figure(&self, context: &Context, figure: &mut Figure) {
        (L::PRESENTER.figure)(&View::new(self, context), figure);
    }
    fn formula(&self, context: &Context) -> Vec<String> {
        (L::PRESENTER.formula)(&View::new(self, context))
    }
    fn caption(&self, context: &Context) -> Rich {
        (L::PRESENTER.caption)(&View::new(self, context))
    }
    fn plot(&self, context: &Context, name: &str) -> Plot {
        (L::PRESENTER.plot)(&View::new(self, context), name)
    }
}

pub struct Frame {
    /// Shared with the frames before, until an edit.
    params: Rc<Params>,
    state: Box<dyn AnyLesson>,
    /// While a student's code runs: the same frame under the lesson's own rule.
    twin: Option<Box<Frame>>,
}

impl Clone for Frame {
    fn clone(&self) -> Self {
        Self { params: Rc::clone(&self.params), state: self.state.boxed(), twin: self.twin.clone() }
    }
}

impl Frame {
    pub fn params(&self) -> &Params {
        &self.params
    }

    pub fn apply(&mut self, edit: Edit) {
        Rc::make_mut(&mut self.params).apply(edit);
        self.state.edited(edit.key(), &self.params);
        self.twin.iter_mut().for_each(|twin| twin.apply(edit));
    }

    pub fn step(&mut self, input: Input) {
        self.state.step(&self.params, input);
        self.twin.iter_mut().for_each(|twin| twin.step(input));
    }

    pub fn is_still(&self) -> bool {
        self.state.is_still(&self.params) && self.twin().is_none_or(Self::is_still)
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

    /// Goes on from here with other lessons' edited code.
    pub fn borrow(&mut self, borrowed: &Borrowed) {
        Rc::make_mut(&mut self.params).borrowed.clone_from(borrowed);
        self.twin.iter_mut().for_each(|twin| Frame::borrow(twin, borrowed));
    }

    /// Goes on from here with this as the student's picture.
    pub fn cast(&mut self, picture: Option<&Rc<Bitmap>>) {
        Rc::make_mut(&mut self.params).picture = picture.cloned();
        self.twin.iter_mut().for_each(|twin| twin.cast(picture));
    }

    pub fn twin(&self) -> Option<&Self> {
        self.twin.as_deref()
    }

    /// Goes on from here under other code.
    pub fn recode(&mut self, code: Option<Rc<Code>>) {
        self.twin = None;
        Rc::make_mut(&mut self.params).code = None;
        self.twin = code.is_some().then(|| Box::new(self.clone()));
        Rc::make_mut(&mut self.params).code = code;
    }

    /// The readouts that the student's code has got wrong, and the right values.
    pub fn strays(&self, lang: Lang) -> Option<(Vec<Key>, Values)> {
        let (right, ours) = (self.twin()?.values(lang), self.values(lang));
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

impl Context<'_> {
    pub fn draw(&self, figure: &mut Figure) {
        self.shown().state.figure(self, figure);
    }

    pub fn formula(&self) -> Vec<Rich> {
        if let Some(code) = &self.shown().params.code {
            return self.working_of(code);
        }
        self.shown().state.formula(self).iter().map(|line| self.values.fill(line)).collect()
    }

    pub fn caption(&self) -> Rich {
        let mut caption =
            self.caption_of_code().unwrap_or_else(|| self.shown().state.caption(self));
        caption.extend(self.note_of_borrowed());
        caption
    }

    pub fn plot(&self, name: &str) -> Plot {
        self.shown().state.plot(self, name)
    }
}
