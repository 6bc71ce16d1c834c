//! The classes and names that have the same index in every heap.

/// The built-in classes. A new heap holds these first.
pub mod class {
    use crate::python::data::value::Ref;

    macro_rules! classes {
        ($($constant:ident $name:literal $base:ident,)*) => {
            #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only counts")]
            enum Index { $($constant),* }
            $(pub const $constant: Ref = Ref(Index::$constant as u32);)*
            /// Each class with its name and its base.
            pub const ALL: &[(Ref, &str, Ref)] = &[$(($constant, $name, $base)),*];
        };
    }

    classes! {
        OBJECT "object" OBJECT,
        TYPE "type" OBJECT,
        NONE "NoneType" OBJECT,
        NOT_IMPLEMENTED "NotImplementedType" OBJECT,
        ELLIPSIS "ellipsis" OBJECT,
        INT "int" OBJECT,
        BOOL "bool" INT,
        FLOAT "float" OBJECT,
        STR "str" OBJECT,
        BYTES "bytes" OBJECT,
        TUPLE "tuple" OBJECT,
        LIST "list" OBJECT,
        DICT "dict" OBJECT,
        SET "set" OBJECT,
        FROZENSET "frozenset" OBJECT,
        RANGE "range" OBJECT,
        SLICE "slice" OBJECT,
        DICT_KEYS "dict_keys" OBJECT,
        DICT_VALUES "dict_values" OBJECT,
        DICT_ITEMS "dict_items" OBJECT,
        ITERATOR "iterator" OBJECT,
        ENUMERATE "enumerate" ITERATOR,
        ZIP "zip" ITERATOR,
        CELL "cell" OBJECT,
        CODE "code" OBJECT,
        FUNCTION "function" OBJECT,
        NATIVE "builtin_function_or_method" OBJECT,
        METHOD "method" OBJECT,
        PROPERTY "property" OBJECT,
        STATICMETHOD "staticmethod" OBJECT,
        CLASSMETHOD "classmethod" OBJECT,
        SUPER "super" OBJECT,
        MODULE "module" OBJECT,
        GENERATOR "generator" OBJECT,
        TRACEBACK "traceback" OBJECT,
        BASE_EXCEPTION "BaseException" OBJECT,
        SYSTEM_EXIT "SystemExit" BASE_EXCEPTION,
        KEYBOARD_INTERRUPT "KeyboardInterrupt" BASE_EXCEPTION,
        GENERATOR_EXIT "GeneratorExit" BASE_EXCEPTION,
        UNSUPPORTED "Unsupported" BASE_EXCEPTION,
        LIMIT_REACHED "LimitReached" BASE_EXCEPTION,
        EXCEPTION "Exception" BASE_EXCEPTION,
        STOP_ITERATION "StopIteration" EXCEPTION,
        ARITHMETIC_ERROR "ArithmeticError" EXCEPTION,
        ZERO_DIVISION_ERROR "ZeroDivisionError" ARITHMETIC_ERROR,
        OVERFLOW_ERROR "OverflowError" ARITHMETIC_ERROR,
        FLOATING_POINT_ERROR "FloatingPointError" ARITHMETIC_ERROR,
        ASSERTION_ERROR "AssertionError" EXCEPTION,
        ATTRIBUTE_ERROR "AttributeError" EXCEPTION,
        EOF_ERROR "EOFError" EXCEPTION,
        IMPORT_ERROR "ImportError" EXCEPTION,
        MODULE_NOT_FOUND_ERROR "ModuleNotFoundError" IMPORT_ERROR,
        LOOKUP_ERROR "LookupError" EXCEPTION,
        INDEX_ERROR "IndexError" LOOKUP_ERROR,
        KEY_ERROR "KeyError" LOOKUP_ERROR,
        MEMORY_ERROR "MemoryError" EXCEPTION,
        NAME_ERROR "NameError" EXCEPTION,
        UNBOUND_LOCAL_ERROR "UnboundLocalError" NAME_ERROR,
        OS_ERROR "OSError" EXCEPTION,
        FILE_NOT_FOUND_ERROR "FileNotFoundError" OS_ERROR,
        FILE_EXISTS_ERROR "FileExistsError" OS_ERROR,
        IS_A_DIRECTORY_ERROR "IsADirectoryError" OS_ERROR,
        NOT_A_DIRECTORY_ERROR "NotADirectoryError" OS_ERROR,
        PERMISSION_ERROR "PermissionError" OS_ERROR,
        TIMEOUT_ERROR "TimeoutError" OS_ERROR,
        CONNECTION_ERROR "ConnectionError" OS_ERROR,
        RUNTIME_ERROR "RuntimeError" EXCEPTION,
        NOT_IMPLEMENTED_ERROR "NotImplementedError" RUNTIME_ERROR,
        RECURSION_ERROR "RecursionError" RUNTIME_ERROR,
        SYNTAX_ERROR "SyntaxError" EXCEPTION,
        INDENTATION_ERROR "IndentationError" SYNTAX_ERROR,
        SYSTEM_ERROR "SystemError" EXCEPTION,
        TYPE_ERROR "TypeError" EXCEPTION,
        VALUE_ERROR "ValueError" EXCEPTION,
        UNICODE_ERROR "UnicodeError" VALUE_ERROR,
        UNICODE_DECODE_ERROR "UnicodeDecodeError" UNICODE_ERROR,
        UNICODE_ENCODE_ERROR "UnicodeEncodeError" UNICODE_ERROR,
        WARNING "Warning" EXCEPTION,
        USER_WARNING "UserWarning" WARNING,
        DEPRECATION_WARNING "DeprecationWarning" WARNING,
        RUNTIME_WARNING "RuntimeWarning" WARNING,
        FUTURE_WARNING "FutureWarning" WARNING,
    }

    /// Whether the machine itself does this class's operators, so that its special methods are
    /// only for those who call them by name.
    #[inline(always)]
    pub fn is_core(class: Ref) -> bool {
        class < BASE_EXCEPTION
    }
}

/// The names that the machine looks up. A new heap holds these after the classes.
pub mod name {
    use crate::python::data::value::{Name, Ref};

    const FIRST: u32 = super::class::ALL.len() as u32;

    macro_rules! names {
        ($($constant:ident $text:literal,)*) => {
            #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only counts")]
            enum Index { $($constant),* }
            $(pub const $constant: Name = Name(Ref(FIRST + Index::$constant as u32));)*
            pub const ALL: &[&str] = &[$($text),*];
        };
    }

    names! {
        INIT "__init__",
        NEW "__new__",
        CALL "__call__",
        NAME "__name__",
        QUALNAME "__qualname__",
        MODULE "__module__",
        DOC "__doc__",
        DICT "__dict__",
        GETATTR "__getattr__",
        SETATTR "__setattr__",
        DELATTR "__delattr__",
        GET "__get__",
        SET "__set__",
        DELETE "__delete__",
        SET_NAME "__set_name__",
        INIT_SUBCLASS "__init_subclass__",
        CLASSCELL "__classcell__",
        GETITEM "__getitem__",
        SETITEM "__setitem__",
        DELITEM "__delitem__",
        CLASS_GETITEM "__class_getitem__",
        MISSING "__missing__",
        CONTAINS "__contains__",
        LEN "__len__",
        BOOL "__bool__",
        ITER "__iter__",
        NEXT "__next__",
        HASH "__hash__",
        REPR "__repr__",
        STR "__str__",
        FORMAT "__format__",
        INDEX "__index__",
        FLOAT "__float__",
        NEG "__neg__",
        POS "__pos__",
        INVERT "__invert__",
        LT "__lt__",
        LE "__le__",
        EQ "__eq__",
        NE "__ne__",
        GT "__gt__",
        GE "__ge__",
        TRACEBACK "__traceback__",
        CONTEXT "__context__",
        MISSING_STAR "__missing_star__",
        SOURCE_PLACE "__source_place__",
        INSTANCECHECK "__instancecheck__",
        SUBCLASSCHECK "__subclasscheck__",
        ARGS "args",
        EMPTY "",
    }

    /// The string of one ASCII character. These follow the names.
    #[inline(always)]
    pub fn ascii(character: u8) -> Name {
        Name(Ref(FIRST + ALL.len() as u32 + u32::from(character & 0x7F)))
    }
}
