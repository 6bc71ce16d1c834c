//! The special methods of built-in classes. The machine does their operators by itself, so these
//! are only for programs that name them, as `super().__getitem__(key)` does.

use super::objects::end_of;
use crate::python::{
    data::{Comparison, Operator, Ref, UnaryOperator, Value, class},
    machine::{Args, ClassBuilder, Machine, Result},
};

const NUMBERS: [Ref; 2] = [class::INT, class::FLOAT];
const SEQUENCES: [Ref; 5] = [class::STR, class::BYTES, class::TUPLE, class::LIST, class::RANGE];
const TABLES: [Ref; 3] = [class::DICT, class::SET, class::FROZENSET];
const VIEWS: [Ref; 3] = [class::DICT_KEYS, class::DICT_VALUES, class::DICT_ITEMS];

pub fn register(machine: &mut Machine) {
    let mut builtins = machine.native_module("builtins");
    for class in [&[class::OBJECT][..], &NUMBERS, &SEQUENCES, &TABLES].concat() {
        register_common(&mut builtins.extend(class));
    }
    builtins.extend(class::OBJECT).method("__str__(self)", |machine, args| {
        machine.repr(args[0]).map(|text| machine.heap.new_str(text))
    });
    builtins
        .extend(class::STR)
        .method("__str__(self)", |machine, args| machine.str_value(machine.heap.inner(args[0])));
    for class in [&SEQUENCES[..], &TABLES, &VIEWS].concat() {
        builtins
            .extend(class)
            .method("__len__(self)", |machine, args| {
                let length = machine.length(machine.heap.inner(args[0]))?;
                Ok(machine.heap.new_big_int(length.into()))
            })
            .method("__iter__(self)", |machine, args| machine.iterate(machine.heap.inner(args[0])))
            .method("__contains__(self, item)", |machine, args| {
                machine.contains(machine.heap.inner(args[0]), args[1]).map(Value::from)
            })
            .class_method("__class_getitem__(cls, item)", |_, args| Ok(args[0]));
    }
    for class in [&SEQUENCES[..], &[class::DICT]].concat() {
        builtins.extend(class).method("__getitem__(self, key)", |machine, args| {
            machine.built_in_item(args[0], args[1])
        });
    }
    for class in [class::LIST, class::DICT] {
        builtins
            .extend(class)
            .method("__setitem__(self, key, value)", |machine, args| {
                set_item(machine, args, Some(args[2]))
            })
            .method("__delitem__(self, key)", |machine, args| set_item(machine, args, None));
    }
    for class in [class::LIST, class::DICT, class::SET] {
        builtins.extend(class).constant("__hash__", Value::NONE);
    }
    for class in [class::ITERATOR, class::GENERATOR] {
        builtins
            .extend(class)
            .method("__iter__(self)", |_, args| Ok(args[0]))
            .method("__next__(self)", |machine, args| {
                machine.next(args[0])?.ok_or_else(|| end_of(machine, args[0]))
            });
    }
    for class in NUMBERS {
        register_number(&mut builtins.extend(class));
    }
    for class in &SEQUENCES[..4] {
        register_operators(&mut builtins.extend(*class), &[Operator::Add, Operator::Multiply]);
    }
    register_operators(&mut builtins.extend(class::STR), &[Operator::Remainder]);
    for class in TABLES {
        register_operators(
            &mut builtins.extend(class),
            &[Operator::And, Operator::Or, Operator::Xor, Operator::Subtract],
        );
    }
}

fn set_item(machine: &mut Machine, args: &Args, value: Option<Value>) -> Result<Value> {
    machine.set_item(machine.heap.inner(args[0]), args[1], value).map(|()| Value::NONE)
}

fn register_common(class: &mut ClassBuilder) {
    use Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    let stems = [
        ("lt", Less),
        ("le", LessOrEqual),
        ("eq", Equal),
        ("ne", NotEqual),
        ("gt", Greater),
        ("ge", GreaterOrEqual),
    ];
    for (stem, comparison) in stems {
        class.method(&format!("__{stem}__(self, other)"), move |machine, args| {
            let holds = machine.built_in_comparison(comparison, args[0], args[1], 0)?;
            let is_itself = comparison.is_equality() && args[0] == args[1];
            Ok(holds
                .or(is_itself.then_some(comparison == Equal))
                .map_or(Value::NOT_IMPLEMENTED, Value::from))
        });
    }
    class
        .method("__repr__(self)", |machine, args| {
            machine.built_in_repr(args[0]).map(|text| machine.heap.new_str(text))
        })
        .method("__hash__(self)", |machine, args| {
            let hash = match args[0].as_ref().filter(|_| machine.heap.inner(args[0]) == args[0]) {
                Some(object) if !class::is_core(machine.heap.class_of(args[0])) => {
                    machine.heap.id(object)
                }
                _ => machine.hash(machine.heap.inner(args[0]))?,
            };
            Ok(machine.heap.new_int(hash))
        });
}

fn register_operators(class: &mut ClassBuilder, operators: &[Operator]) {
    let is_mutable = [class::LIST, class::DICT, class::SET].contains(&class.class);
    for &operator in operators {
        for prefix in if is_mutable { &["", "r", "i"][..] } else { &["", "r"] } {
            let signature =
                format!("__{prefix}{}__(self, other)", Operator::STEMS[operator as usize]);
            class.method(&signature, move |machine, args| {
                let (a, b) = if *prefix == "r" { (args[1], args[0]) } else { (args[0], args[1]) };
                Ok(machine
                    .built_in_binary(operator, a, b, *prefix == "i")?
                    .unwrap_or(Value::NOT_IMPLEMENTED))
            });
        }
    }
}

fn register_number(class: &mut ClassBuilder) {
    use Operator::{
        Add, And, Divide, FloorDivide, Multiply, Or, Power, Remainder, ShiftLeft, ShiftRight,
        Subtract, Xor,
    };
    register_operators(class, &[Add, Subtract, Multiply, Divide, FloorDivide, Remainder, Power]);
    for (signature, operator) in
        [("__neg__(self)", UnaryOperator::Minus), ("__pos__(self)", UnaryOperator::Plus)]
    {
        class.method(signature, move |machine, args| {
            machine.unary(operator, machine.heap.inner(args[0]))
        });
    }
    class.method("__bool__(self)", |machine, args| {
        machine.is_true(machine.heap.inner(args[0])).map(Value::from)
    });
    if class.class == class::INT {
        register_operators(class, &[And, Or, Xor, ShiftLeft, ShiftRight]);
    }
}
