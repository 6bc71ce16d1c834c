//! Functions, lambdas, generator expressions and classes: everything that gets a frame of its own.

use super::{
    Compiler, Result,
    builder::Builder,
    names::CLASS_NAMES,
    scopes::{ScopeId, ScopeKind},
};
use crate::python::data::{
    Bytecode, Name, Object, Op, Parameters, Register, SiteKind, Value, name,
};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};
use std::rc::Rc;

/// What is known of a function before its body is compiled.
struct Heading<'a> {
    scope: ScopeId,
    name: &'a str,
    span: TextRange,
    parameters: Parameters,
    docstring: Value,
}

impl Compiler<'_> {
    /// Gives registers to the variables of the current scope, the parameters first.
    pub(super) fn start_frame(&mut self, parameters: usize) -> Result<()> {
        let scope = &self.scopes[self.scope];
        match scope.kind {
            ScopeKind::Function => self.declare_all(self.scope, parameters)?,
            ScopeKind::Class => {
                self.new_register(Value::UNSET)?;
                // Its one variable is `__class__`, which it has only if a method uses it.
                if scope.cells.contains(&0) {
                    let variable = self.declare((self.scope, 0))?;
                    self.emit(Op::MakeCell { variable });
                    self.store_in_class(name::CLASSCELL, variable)?;
                }
            }
            _ => {}
        }
        scope.shared.iter().try_for_each(|variable| self.declare(*variable).map(drop))
    }

    /// The statements of a function, a class or a module.
    pub(super) fn body(&mut self, statements: &[Stmt]) -> Result<()> {
        self.block(statements)?;
        let value = self.constant(Value::NONE)?;
        self.emit(Op::Return { value });
        Ok(())
    }

    fn finish(&mut self, heading: Heading) -> Rc<Bytecode> {
        let (mut code, scope) = (std::mem::take(&mut self.code), &self.scopes[heading.scope]);
        code.resolve_labels();
        let scratch = code.registers.len() as Register;
        code.registers.push(Value::UNSET);
        let Heading { parameters, docstring, .. } = heading;
        let is_simple = !parameters.has_rest && !parameters.has_keywords;
        let id = self.heap.add(Object::Free);
        let code = Rc::new(Bytecode {
            id,
            name: self.heap.intern(heading.name),
            qualified_name: scope.qualified_name.clone(),
            docstring,
            file: self.file.clone(),
            span: heading.span.into(),
            module: self.target.module,
            is_generator: scope.is_generator,
            is_plain: is_simple
                && parameters.positional == parameters.names.len()
                && !scope.is_generator,
            parameters,
            shared_cells: scope
                .shared
                .iter()
                .map(|variable| code.variable_registers[variable])
                .collect(),
            registers: code.registers,
            scratch,
            ops: code.ops,
            places: code.places,
            guards: code.guards,
            operands: code.operands,
            keywords: code.keywords,
            variables: code.variables,
            sites: code.sites,
            statements: code.statements,
            constants: code.constants,
        });
        self.heap.grow(code.bytes());
        self.heap[id] = Object::Code(code.clone());
        code
    }

    pub(super) fn finish_module(&mut self, parameters: &[Name]) -> Rc<Bytecode> {
        let span = TextRange::up_to((self.file.text.len() as u32).into());
        let parameters = positional(parameters.to_vec());
        self.finish(Heading {
            scope: self.scope,
            name: "<module>",
            span,
            parameters,
            docstring: Value::NONE,
        })
    }

    /// Compiles an inner function, and emits what makes it from `defaults` and the cells it shares.
    fn nested(
        &mut self,
        heading: Heading,
        mut defaults: Vec<Register>,
        out: Register,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (outer, outer_scope) = (std::mem::take::<Builder>(&mut self.code), self.scope);
        let Parameters { names, has_rest, has_keywords, .. } = &heading.parameters;
        let (shared, span) = (&self.scopes[heading.scope].shared, heading.span);
        (self.scope, self.at) = (heading.scope, span);
        self.start_frame(names.len() + usize::from(*has_rest) + usize::from(*has_keywords))?;
        body(self)?;
        let code = self.finish(heading).id;
        (self.code, self.scope) = (outer, outer_scope);
        defaults.extend(shared.iter().map(|variable| self.code.variable_registers[variable]));
        self.code.constants.push(code.into());
        let parts = self.operands(&defaults);
        self.emit_at(span, Op::MakeFunction { out, code, parts });
        Ok(())
    }

    /// The parameters of the function whose scope this is, and the registers of their defaults.
    fn parameters(
        &mut self,
        scope: ScopeId,
        written: Option<&ast::Parameters>,
    ) -> Result<(Parameters, Vec<Register>)> {
        let Some(written) = written else { return Ok(Default::default()) };
        let mut defaults = Vec::new();
        for parameter in
            written.iter_non_variadic_params().skip_while(|each| each.default.is_none())
        {
            defaults.push(match parameter.default() {
                Some(default) => self.operand(default)?,
                None => self.constant(Value::UNSET)?,
            });
        }
        let names =
            self.scopes[scope].bound.iter().take(written.iter_non_variadic_params().count());
        let parameters = Parameters {
            names: names.map(|name| self.heap.intern(name)).collect(),
            positional_only: written.posonlyargs.len(),
            positional: written.posonlyargs.len() + written.args.len(),
            has_rest: written.vararg.is_some(),
            has_keywords: written.kwarg.is_some(),
        };
        Ok((parameters, defaults))
    }

    /// The library's docstrings are for its readers, and would only take up memory.
    fn docstring(&mut self, body: &[Stmt]) -> Value {
        let first = body.first().and_then(Stmt::as_expr_stmt).filter(|_| !self.file.is_library);
        let text = first.and_then(|statement| statement.value.as_string_literal_expr());
        text.map_or(Value::NONE, |text| self.heap.new_str(text.value.to_str()))
    }

    /// Evaluates the decorators, then `define`, and gives the decorated result its name.
    fn define(
        &mut self,
        name: &ast::Identifier,
        decorators: &[ast::Decorator],
        define: impl FnOnce(&mut Self, Register) -> Result<()>,
    ) -> Result<()> {
        let functions = decorators.iter().map(|each| self.in_temporary(&each.expression));
        let functions = functions.collect::<Result<Vec<_>>>()?;
        let mut value = self.temporary()?;
        define(self, value)?;
        for (function, decorator) in functions.into_iter().zip(decorators).rev() {
            self.at = decorator.range;
            value = self.call_in_place(function, &[value]);
        }
        self.store_name(name, value)
    }

    pub(super) fn function(&mut self, function: &ast::StmtFunctionDef) -> Result<()> {
        self.define(&function.name, &function.decorator_list, |this, out| {
            let (scope, span) = (this.scopes.of_node(function.range), function.name.range);
            let (parameters, defaults) = this.parameters(scope, Some(&function.parameters))?;
            let docstring = this.docstring(&function.body);
            let heading = Heading { scope, name: &function.name, span, parameters, docstring };
            this.nested(heading, defaults, out, |this| {
                this.mark(SiteKind::Entered, span, &[])?;
                this.body(&function.body)
            })
        })
    }

    pub(super) fn lambda(&mut self, lambda: &ast::ExprLambda, out: Register) -> Result<()> {
        let (scope, span) = (self.scopes.of_node(lambda.range), lambda.range);
        let (parameters, defaults) = self.parameters(scope, lambda.parameters.as_deref())?;
        let heading = Heading { scope, name: "<lambda>", span, parameters, docstring: Value::NONE };
        self.nested(heading, defaults, out, |this| {
            this.operand(&lambda.body).map(|value| this.emit(Op::Return { value }))
        })
    }

    pub(super) fn generator_expression(
        &mut self,
        generator: &ast::ExprGenerator,
    ) -> Result<Register> {
        let (scope, span) = (self.scopes.of_node(generator.range), generator.range);
        let (function, parameters) = (self.temporary()?, positional(vec![self.heap.intern(".0")]));
        let heading =
            Heading { scope, name: "<genexpr>", span, parameters, docstring: Value::NONE };
        self.nested(heading, Vec::new(), function, |this| {
            this.loops(&generator.generators, Some(0), &|this| {
                let (value, out) = (this.operand(&generator.elt)?, this.temporary()?);
                this.emit_at(generator.elt.range(), Op::Yield { out, value });
                Ok(())
            })?;
            this.body(&[])
        })?;
        let iterator = self.iterator(&generator.generators[0].iter)?;
        Ok(self.call_in_place(function, &[iterator]))
    }

    pub(super) fn class(&mut self, class: &ast::StmtClassDef) -> Result<()> {
        self.define(&class.name, &class.decorator_list, |this, out| {
            let (scope, span) = (this.scopes.of_node(class.range), class.name.range);
            let (body, parameters) = (this.temporary()?, positional(vec![name::DICT]));
            let heading =
                Heading { scope, name: &class.name, span, parameters, docstring: Value::NONE };
            this.nested(heading, Vec::new(), body, |this| this.class_body(&class.body))?;
            let (build, name) =
                (this.load_prelude("build_class")?, this.string_register(&class.name)?);
            let call = this.call_op(out, build, vec![body, name], class.arguments.as_deref())?;
            this.emit_at(span, call);
            Ok(())
        })
    }

    fn class_body(&mut self, body: &[Stmt]) -> Result<()> {
        let module = self.heap.module(self.target.module).name.into();
        let (path, docstring) =
            (self.string(&self.scopes[self.scope].qualified_name), self.docstring(body));
        for (name, value) in
            [(name::MODULE, module), (name::QUALNAME, path), (name::DOC, docstring)]
        {
            let from = self.constant(value)?;
            self.store_in_class(name, from)?;
        }
        self.body(body)
    }

    /// Notes the text of a class attribute's annotation, which is all that `dataclass` needs.
    pub(super) fn annotate(&mut self, target: &Expr, annotation: &Expr) -> Result<()> {
        if let (Expr::Name(target), ScopeKind::Class) = (target, self.scopes[self.scope].kind) {
            let (name, file) = (self.name(&target.id), self.file);
            let (name, text) = (
                self.constant(name.into())?,
                self.string_register(&file.text[annotation.range()])?,
            );
            self.call_prelude("annotate", &[CLASS_NAMES, name, text])?;
        }
        Ok(())
    }
}

fn positional(names: Vec<Name>) -> Parameters {
    Parameters { positional: names.len(), names, ..Parameters::default() }
}
