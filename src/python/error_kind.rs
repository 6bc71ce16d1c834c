//! The kinds of error that a program can have, and the message for each.

macro_rules! error_kinds {
    ($($kind:ident = $id:literal,)*) => {
        /// What is wrong with a program.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ErrorKind {
            $($kind,)*
        }

        impl ErrorKind {
            /// The id of the Fluent message that explains it.
            pub fn message_id(self) -> &'static str {
                match self {
                    $(Self::$kind => $id,)*
                }
            }
        }
    };
}

error_kinds! {
    // Text that cannot be parsed.
    SourceTooLarge = "py-too-large",
    StatementTooComplex = "py-too-long",
    InvalidSyntax = "py-unreadable",
    UnopenedBracket = "py-unopened",
    UnclosedBracket = "py-unclosed",
    UnclosedString = "py-open-text",
    MissingTimesSign = "py-times",
    ReversedComparison = "py-order",
    ForeignSpelling = "py-spelt",
    CaretAsPower = "py-caret",
    UnfilledBlank = "py-blank",
    CurlyBrackets = "py-braces",
    FullWidthSpace = "py-wide-space",
    FullWidthSign = "py-wide",
    ElseWithCondition = "py-else-test",
    AssignmentInCondition = "py-equals",
    MissingColon = "py-colon",
    MissingIndent = "py-needs-indent",
    MisalignedIndent = "py-indent",
    MisalignedElse = "py-else-indent",
    CapitalisedKeyword = "py-capitals",
    MismatchedBracket = "py-mismatched",
    MixedIndent = "py-tabs",
    UnexpectedIndent = "py-extra-indent",
    EmptyBlock = "py-empty-block",
    MissingComma = "py-comma",
    MissingPlus = "py-plus",
    MissingSign = "py-no-sign",
    QuoteInString = "py-inner-quote",
    UnfinishedLine = "py-unfinished",
    MisspeltKeyword = "py-keyword",
    KeywordAsName = "py-reserved",
    DigitStartsName = "py-digit-first",
    LeadingZero = "py-leading-zero",
    Declaration = "py-declaration",
    MissingDef = "py-no-def",
    MissingSpace = "py-no-space",
    MissingDefBrackets = "py-def-brackets",
    MalformedFor = "py-for",
    StrayColon = "py-stray-colon",
    MissingExcept = "py-no-except",
    MisalignedExcept = "py-except-indent",
    ArgumentOrder = "py-argument-order",
    DefaultOrder = "py-default-order",
    RepeatedArgument = "py-argument-twice",
    MalformedDict = "py-dict",
    MalformedFString = "py-f-string",
    Backslash = "py-backslash",
    LateGlobal = "py-late-global",
    StrayCharacter = "py-stray",
    PastedPrompt = "py-prompt",
    PastedLineNumbers = "py-line-numbers",
    ShellCommand = "py-shell",

    // A program for another language or system.
    Python2 = "py-python-2",
    OtherLanguage = "py-other-language",
    OtherLibrary = "py-other-library",

    // Code that parses, but is wrong or outside the subset.
    Unsupported = "py-outside",
    InvalidTarget = "py-target",
    OutsideFunction = "py-outside-function",
    OutsideLoop = "py-outside-loop",
    NestedDef = "py-inner-def",
    UnsupportedImport = "py-import",
    MathNotImported = "py-no-import",
    MissingMathPrefix = "py-in-math",
    MisspeltName = "py-misspelt",
    UnknownName = "py-unknown",
    DuplicateName = "py-twice",
    NotAValue = "py-not-a-value",
    NotAFunction = "py-not-a-function",
    WrongArgumentCount = "py-count",
    MisusedForOrRange = "py-range",

    // Errors while the code runs.
    DivisionByZero = "py-zero",
    Overflow = "py-huge",
    SequenceTooLong = "py-huge-text",
    OutOfDomain = "py-domain",
    NotANumber = "py-not-a-number",
    NotAnInteger = "py-not-whole",
    OperandMismatch = "py-mismatch",
    InvalidIndex = "py-index",
    NotTwoPoints = "py-points",
    UnpackMismatch = "py-unpack",
    UnsetVariable = "py-unset",
    CalledBeforeDef = "py-too-early",
    OutOfBudget = "py-endless",
    RecursionTooDeep = "py-recursion",

    // A function that does not fit the signature that the lesson calls.
    MissingFunction = "py-no-function",
    WrongInputCount = "py-inputs",
    MissingReturn = "py-no-return",
    WrongResultCount = "py-results",
    SwappedResults = "py-swapped",
    ResultNotAFlag = "py-gives-flag",
    ResultNotANumber = "py-gives-number",
    ResultNotAWord = "py-gives-word",

    // Code that cannot be translated into another language.
    MixedTypes = "py-one-type",
    NoEquivalent = "py-no-equivalent",
}
