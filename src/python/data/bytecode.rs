//! The compiled form of one function, class body or module.

use super::{
    op::{Comparison, Op, Operands, Register},
    value::{Name, Ref, Value},
};
use std::{ops::Range, rc::Rc};

/// A range of bytes in a source.
pub type Span = Range<usize>;

#[derive(Debug, PartialEq)]
pub struct SourceFile {
    pub path: String,
    pub text: std::borrow::Cow<'static, str>,
    /// Whether it is Ugoki's own, so that tracebacks and stepping leave it out.
    pub is_library: bool,
}

impl SourceFile {
    /// The line that holds this byte, counting from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
    }
}

/// Where an instruction came from.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub start: u32,
    pub end: u32,
    /// An index into [`Bytecode::guards`].
    pub guard: u32,
}

impl Place {
    pub fn span(self) -> Span {
        self.start as usize..self.end as usize
    }
}

/// What the `try` statements around an instruction mean for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guard {
    /// Where an exception goes, and the register that receives it.
    pub handler: Option<(u32, Register)>,
    /// The register of the exception that is being handled here. In a `finally` block it may be `None`.
    pub handling: Option<Register>,
}

/// The parameters are a call's first registers: those with names, then `*args`, then `**kwargs`.
#[derive(Clone, Debug, Default)]
pub struct Parameters {
    pub names: Vec<Name>,
    pub positional_only: usize,
    /// How many of `names` can be given by position. The rest are keyword-only.
    pub positional: usize,
    pub has_rest: bool,
    pub has_keywords: bool,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Name,
    pub register: Register,
    pub is_cell: bool,
    /// The instructions that can see it, which for a comprehension's variable are not all.
    pub scope: Range<u32>,
}

/// What has just happened at a mark, and what its two values are.
#[derive(Clone, Debug, PartialEq)]
pub enum SiteKind {
    /// A function or an `else` block was entered.
    Entered,
    /// The first value was assigned, by `=`, `+=` or `for`, to the target at this span.
    Assigned(Span),
    /// A condition was tested. The first value is `True` or `False`.
    Tested,
    /// The two values are about to be compared.
    Compared(Comparison),
    /// The first value is about to be returned.
    Returned,
    /// An expression statement gave the first value, or a statement with no value ran.
    Evaluated,
}

#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub span: Span,
}

/// A statement of the student's, or the heading of one that has a block.
#[derive(Clone, Debug)]
pub struct Statement {
    pub ops: Range<u32>,
    /// For a loop, this takes in its block.
    pub span: Span,
    pub kind: StatementKind,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    /// The register holds what was assigned to the target at this span.
    Assign(Span, Register),
    /// The same for `a, b = b, a`, which makes no tuple.
    AssignEach(Span, Vec<Register>),
    /// An expression or a `return`, and the register of its value.
    Evaluate(Register),
    /// The condition of an `if` or an `elif`, which jumps if it is false.
    If,
    /// The condition of a `while`, which jumps if it is true.
    While,
    /// The instruction that takes the next item of a `for`, and the span of its target.
    For(Span),
    Other,
}

#[derive(Debug)]
pub struct Bytecode {
    /// The heap object that keeps its constants alive.
    pub id: Ref,
    pub name: Name,
    pub qualified_name: String,
    pub docstring: Value,
    pub file: Rc<SourceFile>,
    /// The span of its name, or of the whole of a lambda.
    pub span: Span,
    pub module: Ref,
    pub parameters: Parameters,
    pub is_generator: bool,
    /// Whether a call only has to copy its arguments and defaults into registers.
    pub is_plain: bool,
    /// The registers that receive the cells of outer functions.
    pub shared_cells: Vec<Register>,
    /// The registers as a call starts: constants, and the rest unset.
    pub registers: Vec<Value>,
    /// A register for results that nothing reads, such as that of a property's setter.
    pub scratch: Register,
    pub ops: Vec<Op>,
    /// One for each instruction.
    pub places: Vec<Place>,
    pub guards: Vec<Guard>,
    pub operands: Vec<Register>,
    pub keywords: Vec<Vec<Name>>,
    pub variables: Vec<Variable>,
    pub sites: Vec<Site>,
    /// In the order of their instructions. The library's code has none.
    pub statements: Vec<Statement>,
    /// Every object that its instructions and registers mention.
    pub constants: Vec<Value>,
}

impl Bytecode {
    #[inline(always)]
    pub fn operands(&self, operands: Operands) -> &[Register] {
        &self.operands[operands.start as usize..][..operands.count.into()]
    }

    /// About how much memory it takes, with its share of the source.
    pub fn bytes(&self) -> usize {
        400 + 40 * self.ops.len() + self.span.len()
    }

    /// The index of the statement that an instruction belongs to.
    pub fn statement_at(&self, pc: usize) -> Option<usize> {
        let index = self.statements.partition_point(|each| each.ops.end as usize <= pc);
        self.statements
            .get(index)
            .is_some_and(|each| each.ops.start as usize <= pc)
            .then_some(index)
    }

    pub fn guard_at(&self, pc: usize) -> Guard {
        self.guards[self.places[pc].guard as usize]
    }
}

/// Code never changes, so it is the same only if it is the same object.
impl PartialEq for Bytecode {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
