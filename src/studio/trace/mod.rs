//! What one frame of a program did: its lines, where its numbers came from, and what it drew.
//!
//! A [`Recorder`] observes the machine and makes a [`Trace`]. It knows nothing of the lessons; the
//! X-ray looks for their maths in the trace afterwards.

mod arithmetic;
mod calls;
mod changes;
mod code;
mod conditions;
mod drawing;
mod drawn;
mod flow;
mod loops;
mod names;
mod numbers;
mod origin;
mod record;
mod recorder;
mod shown;
mod slots;
mod stepper;
mod steps;
mod target;
#[cfg(test)]
mod tests;

pub use drawn::{Drawn, View};
pub use names::{Axis, Label};
pub use numbers::{Form, Id, Named, Numbers, Slot, Term, Terms};
pub use origin::{Line, Origin};
pub use record::{Angle, BoxTest, Compared, Move, Trace};
pub use shown::Shown;
pub use steps::{Changed, Step, StepKind, Steps, Variable};

use code::{Code, Codes};
use conditions::Chains;
use drawing::Surfaces;
use flow::Pending;
use loops::Loops;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use stepper::Stepper;

/// One of the machine's calls.
struct Call {
    code: Rc<Code>,
    base: usize,
    /// The instruction that has begun, and whose result is not yet known.
    pending: Option<Box<Pending>>,
    /// The number that the last call made from this one returned.
    returned: Option<Id>,
    /// The student's line that it runs or was called from.
    line: Line,
    /// The index of the statement that it is in.
    statement: Option<usize>,
    /// What that statement has changed in place so far.
    changed: Vec<Changed>,
    /// A number for this call, and one for this run of its statement, which nothing else has.
    serial: u32,
    statement_serial: u32,
}

/// Makes a [`Trace`] of each frame that it observes.
#[derive(Default)]
pub struct Recorder {
    trace: Trace,
    calls: Vec<Call>,
    /// That of the instruction which is being recorded.
    origin: Origin,
    registers: Vec<Option<Id>>,
    slots: FxHashMap<Slot, Id>,
    /// Whether the student's instruction was itself a move, which its setter must not repeat.
    has_moved: bool,
    /// Finished instructions, to be filled in again. Moving them about would take much of the time.
    #[expect(clippy::vec_box, reason = "a box is what a call holds")]
    spare: Vec<Box<Pending>>,
    chains: Chains,
    surfaces: Surfaces,
    loops: Loops,
    stepper: Stepper,
    codes: Codes,
    serial: u32,
    instructions: u32,
}
