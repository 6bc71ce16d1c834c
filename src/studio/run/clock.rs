//! The virtual clock, and when a program that does not draw has ended a frame.

/// The milliseconds for which a repeated picture shows.
pub const FRAME: f64 = 1000.0 / 60.0;
/// A wait up to this long, in milliseconds, is how a loop paces itself, and is part of its frame.
const SHORT_WAIT: f64 = 100.0;
/// A frame that moves the clock more often than this is waiting, once that adds up to a long wait.
const MAX_MOVES: u32 = 4;
/// This many looks at the clock or the input, with no time passing, are a busy wait.
const POLLS_TO_START_WAITING: u32 = 1_500;
const POLLS_WHILE_WAITING: u32 = 200;
/// This many frames in a row may take no time, as when a loop flips twice for each tick.
const FREE_FRAMES: u32 = 3;
/// A loop is believed to flip at most this often for each tick.
const MAX_FLIPS_PER_TICK: u32 = 32;
/// Sums of `FRAME` are rounded, and a second must still hold 60 of them.
const ROUNDING: f64 = 1e-4;
/// About 30 years, which keeps every time finite and exact to well under a millisecond.
const MAX_STEP: f64 = 1e12;

/// All times are in milliseconds since the run began.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clock {
    now: f64,
    /// When the last frame ended.
    frame_end: f64,
    /// When the wait that the program is in ends.
    wake_at: f64,
    /// The sum of the durations of all frames so far.
    shown_until: f64,
    duration: f64,
    undrawn: Undrawn,
    /// The frames in a row in which the program has not moved the clock.
    untimed_frames: u32,
    /// How many such frames came between the program's last two ticks.
    untimed_per_tick: u32,
}

/// What the program has done since it last drew a frame.
#[derive(Clone, Debug, Default, PartialEq)]
struct Undrawn {
    moves: u32,
    polls: u32,
    has_read_input: bool,
    /// How often it has read the input and then moved the clock, as a pause screen's loop does.
    rounds: u32,
    is_waiting: bool,
}

impl Clock {
    pub fn now(&self) -> f64 {
        self.now
    }

    /// How long the frame that has just ended should show.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    /// A tick. Like `wait` and `poll`, it returns whether the program must pause for `repeat`.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        if milliseconds.is_nan() || milliseconds <= 0.0 {
            return self.poll();
        }
        let undrawn = &mut self.undrawn;
        self.wake_at = self.now + milliseconds.min(MAX_STEP);
        undrawn.moves = undrawn.moves.saturating_add(1);
        undrawn.rounds +=
            u32::from(std::mem::take(&mut undrawn.has_read_input) && undrawn.rounds < 2);
        undrawn.polls = 0;
        undrawn.is_waiting |= undrawn.rounds > 1
            || undrawn.moves > MAX_MOVES && self.wake_at - self.frame_end > SHORT_WAIT;
        let must_pause = self.owes_frame();
        if !must_pause {
            self.now = self.wake_at;
        }
        must_pause
    }

    pub fn wait(&mut self, milliseconds: f64) -> bool {
        self.undrawn.is_waiting |= milliseconds > SHORT_WAIT;
        self.advance(milliseconds)
    }

    pub fn poll(&mut self) -> bool {
        let undrawn = &mut self.undrawn;
        undrawn.polls += 1;
        let limit = if undrawn.is_waiting { POLLS_WHILE_WAITING } else { POLLS_TO_START_WAITING };
        if undrawn.polls < limit {
            return false;
        }
        (undrawn.polls, undrawn.is_waiting, undrawn.moves) = (0, true, undrawn.moves.max(1));
        self.wake_at = self.now.max(self.frame_end + FRAME);
        true
    }

    pub fn note_input_read(&mut self) {
        self.undrawn.has_read_input = true;
    }

    fn owes_frame(&self) -> bool {
        self.undrawn.is_waiting && self.frame_end + FRAME <= self.wake_at + ROUNDING
    }

    /// Ends a frame that repeats the picture, if the program's wait has room for one. Otherwise
    /// the wait is over, and it returns false.
    pub fn repeat(&mut self) -> bool {
        if !self.owes_frame() {
            self.now = self.now.max(self.wake_at);
            return false;
        }
        self.frame_end += FRAME;
        let is_at_end = self.frame_end + ROUNDING >= self.wake_at;
        self.now = self.now.max(if is_at_end { self.wake_at } else { self.frame_end });
        (self.duration, self.shown_until) = (FRAME, self.frame_end);
        true
    }

    /// Ends a frame that the program has drawn.
    pub fn end_frame(&mut self) {
        let undrawn = std::mem::take(&mut self.undrawn);
        if undrawn.moves > 0 {
            let is_paced = !undrawn.is_waiting && self.untimed_frames <= MAX_FLIPS_PER_TICK;
            self.untimed_per_tick = if is_paced { self.untimed_frames } else { 0 };
            self.untimed_frames = 0;
        } else {
            // A loop with no tick runs at 60 frames a second, once it is plain that it has none.
            let free = FREE_FRAMES + 2 * self.untimed_per_tick;
            self.untimed_frames = self.untimed_frames.saturating_add(1);
            if self.untimed_frames == free + 1 {
                self.now += FRAME * f64::from(FREE_FRAMES + 1);
            } else if self.untimed_frames > free {
                self.now += FRAME;
            }
        }
        (self.frame_end, self.wake_at) = (self.now, self.now);
        // Of several flips for one tick, a real window is seen to show the last.
        let is_last_flip = self.untimed_frames >= self.untimed_per_tick;
        self.duration = if is_last_flip { self.now - self.shown_until } else { 0.0 };
        self.shown_until += self.duration;
    }
}
