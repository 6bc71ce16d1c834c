//! Finds the scope that each name belongs to, and the variables that inner functions share.

use super::{CompileError, Result, syntax_error};
use compact_str::{CompactString, format_compact};
use indexmap::IndexSet;
use ruff_python_ast::{
    self as ast, Comprehension, ExceptHandler, Expr, ExprContext, Mod, Parameters, Pattern, Stmt,
    visitor::{self, Visitor},
};
use ruff_text_size::{Ranged, TextRange};
use rustc_hash::{FxBuildHasher, FxHashMap};

pub type ScopeId = usize;
/// A variable, as its scope and its position among that scope's names.
pub type VariableId = (ScopeId, usize);
type Set<T> = IndexSet<T, FxBuildHasher>;

/// The variable through which a method's `super()` knows its class.
pub const CLASS_CELL: &str = "__class__";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ScopeKind {
    #[default]
    Module,
    Class,
    Function,
    /// A list, set or dict comprehension, which runs in the frame around it.
    Inline,
}

#[derive(Default)]
pub struct Scope {
    pub kind: ScopeKind,
    pub parent: ScopeId,
    /// The names that it binds, parameters first.
    pub bound: Set<CompactString>,
    /// Those of them that inner functions use, by position.
    pub cells: Set<usize>,
    /// The variables of outer functions that it uses, or passes on.
    pub shared: Set<VariableId>,
    /// Names that can change or lose their values in the middle of a statement, or of a loop.
    pub unstable: Set<CompactString>,
    pub is_generator: bool,
    pub qualified_name: String,
    /// The class that it is in, whose name private names take.
    class_name: CompactString,
    globals: Set<CompactString>,
    nonlocals: Vec<(CompactString, TextRange)>,
    used: Set<CompactString>,
}

/// What a name refers to.
pub enum Binding {
    Global,
    /// An attribute of the class whose body this is, or else a global.
    ClassAttribute,
    Variable(VariableId),
}

pub struct Scopes {
    all: Vec<Scope>,
    by_node: FxHashMap<TextRange, ScopeId>,
    outermost: ScopeId,
    /// The scope that is being visited, and the first error that was found.
    current: ScopeId,
    error: Option<Box<CompileError>>,
}

impl std::ops::Index<ScopeId> for Scopes {
    type Output = Scope;

    fn index(&self, scope: ScopeId) -> &Scope {
        &self.all[scope]
    }
}

impl Scopes {
    /// `parameters` are those of an expression that is compiled as a function.
    pub fn of<'a>(tree: &Mod, parameters: impl Iterator<Item = &'a str>) -> Result<Self> {
        let (all, by_node) = (vec![Scope::default()], FxHashMap::default());
        let mut scopes = Self { all, by_node, outermost: 0, current: 0, error: None };
        match tree {
            Mod::Module(module) => scopes.visit_body(&module.body),
            Mod::Expression(expression) => {
                let bound = parameters.map(CompactString::from).collect();
                scopes.all.push(Scope { kind: ScopeKind::Function, bound, ..Scope::default() });
                (scopes.outermost, scopes.current) = (1, 1);
                scopes.visit_expr(&expression.body);
            }
        }
        scopes.share_variables();
        scopes.error.take().map_or(Ok(scopes), Err)
    }

    pub fn outermost(&self) -> ScopeId {
        self.outermost
    }

    /// The scope of a function, a class or a comprehension.
    pub fn of_node(&self, node: TextRange) -> ScopeId {
        self.by_node[&node]
    }

    /// The scope whose registers hold the variables of `scope`.
    pub fn frame_of(&self, mut scope: ScopeId) -> ScopeId {
        while self[scope].kind == ScopeKind::Inline {
            scope = self[scope].parent;
        }
        scope
    }

    /// Inside a class, `__secret` stands for `_Class__secret`.
    pub fn mangled(&self, scope: ScopeId, name: &str) -> CompactString {
        let class = self[scope].class_name.trim_start_matches('_');
        if name.starts_with("__") && !name.ends_with("__") && !class.is_empty() {
            format_compact!("_{class}{name}")
        } else {
            name.into()
        }
    }

    /// `name` is already mangled.
    pub fn resolve(&self, from: ScopeId, name: &str) -> Binding {
        let mut id = from;
        loop {
            let scope = &self[id];
            let is_nonlocal = scope.nonlocals.iter().any(|(each, _)| each == name);
            let position = scope.bound.get_index_of(name).filter(|_| !is_nonlocal);
            match (scope.kind, position) {
                (ScopeKind::Module, _) => return Binding::Global,
                (ScopeKind::Class, _) if id != from && name != CLASS_CELL => {}
                _ if scope.globals.contains(name) => return Binding::Global,
                (ScopeKind::Class, Some(_)) if id == from => return Binding::ClassAttribute,
                (_, Some(position)) => return Binding::Variable((id, position)),
                (_, None) => {}
            }
            id = scope.parent;
        }
    }

    fn share_variables(&mut self) {
        for id in 0..self.all.len() {
            for (name, at) in self[id].nonlocals.clone() {
                if !matches!(self.resolve(id, &name), Binding::Variable(_)) {
                    self.fail(format!("no binding for nonlocal '{name}' found"), at);
                }
                self.all[id].used.insert(name);
            }
            for name in std::mem::take(&mut self.all[id].used) {
                let Binding::Variable((owner, position)) = self.resolve(id, &name) else {
                    continue;
                };
                let mut frame = self.frame_of(id);
                while frame != self.frame_of(owner) {
                    self.all[owner].cells.insert(position);
                    self.all[frame].shared.insert((owner, position));
                    frame = self.frame_of(self[frame].parent);
                }
            }
        }
    }

    fn fail(&mut self, message: String, at: TextRange) {
        self.error.get_or_insert_with(|| syntax_error(message, at));
    }

    fn scope(&mut self) -> &mut Scope {
        &mut self.all[self.current]
    }

    fn bind(&mut self, name: &str) -> bool {
        let name = self.mangled(self.current, name);
        self.scope().bound.insert(name)
    }

    fn bind_unstable(&mut self, name: &str) {
        self.bind(name);
        let name = self.mangled(self.current, name);
        self.scope().unstable.insert(name);
    }

    fn read(&mut self, name: &str) {
        let name = self.mangled(self.current, name);
        self.scope().used.insert(name);
    }

    fn within(
        &mut self,
        kind: ScopeKind,
        name: &str,
        node: TextRange,
        visit: impl FnOnce(&mut Self),
    ) {
        let (parent, outer) = (self.current, &self[self.frame_of(self.current)]);
        let qualified_name = match outer.kind {
            // An expression that is compiled as a function has no name.
            _ if outer.qualified_name.is_empty() => name.to_owned(),
            ScopeKind::Function => format!("{}.<locals>.{name}", outer.qualified_name),
            ScopeKind::Class => format!("{}.{name}", outer.qualified_name),
            _ => name.to_owned(),
        };
        let class_name =
            if kind == ScopeKind::Class { name.into() } else { self[parent].class_name.clone() };
        self.all.push(Scope { kind, parent, qualified_name, class_name, ..Scope::default() });
        self.current = self.all.len() - 1;
        self.by_node.insert(node, self.current);
        visit(self);
        self.current = parent;
    }

    fn function(
        &mut self,
        name: &str,
        node: TextRange,
        parameters: Option<&Parameters>,
        body: impl FnOnce(&mut Self),
    ) {
        let named = || parameters.into_iter().flat_map(Parameters::iter_non_variadic_params);
        for default in named().filter_map(|parameter| parameter.default()) {
            self.visit_expr(default);
        }
        let starred = parameters.into_iter().flat_map(|all| all.vararg.iter().chain(&all.kwarg));
        self.within(ScopeKind::Function, name, node, |scopes| {
            for parameter in named().map(|each| &each.parameter).chain(starred.map(|each| &**each))
            {
                if !scopes.bind(&parameter.name) {
                    let message =
                        format!("duplicate argument '{}' in function definition", parameter.name);
                    scopes.fail(message, parameter.range);
                }
            }
            body(scopes);
        });
    }

    fn comprehension(&mut self, node: &Expr, loops: &[Comprehension], results: [Option<&Expr>; 2]) {
        let is_generator = node.is_generator_expr();
        for first in loops.iter().take(1) {
            self.visit_expr(&first.iter);
        }
        let kind = if is_generator { ScopeKind::Function } else { ScopeKind::Inline };
        self.within(kind, "<genexpr>", node.range(), |scopes| {
            if is_generator {
                // The parameter that holds the outermost iterator.
                scopes.bind(".0");
                scopes.scope().is_generator = true;
            }
            for (index, each) in loops.iter().enumerate() {
                let iterable = (index > 0).then_some(&each.iter);
                for part in iterable.into_iter().chain([&each.target]).chain(&each.ifs) {
                    scopes.visit_expr(part);
                }
            }
            for result in results.into_iter().flatten() {
                scopes.visit_expr(result);
            }
        });
    }

    /// `name := …` binds outside any comprehensions that it is in.
    fn bind_named(&mut self, name: &str) {
        let inner = self.current;
        self.read(name);
        while self.scope().kind == ScopeKind::Inline || self.scope().bound.contains(".0") {
            self.current = self.scope().parent;
        }
        self.bind_unstable(name);
        self.current = inner;
    }

    fn declare(&mut self, names: &[ast::Identifier], keyword: &str) {
        for identifier in names {
            let name = self.mangled(self.current, identifier);
            let scope = self.scope();
            let is_declared = scope.globals.contains(&name)
                || scope.nonlocals.iter().any(|(each, _)| *each == name);
            let problem = match (scope.bound.contains(&name), scope.used.contains(&name)) {
                (true, _) => Some("is assigned to before"),
                (_, true) => Some("is used prior to"),
                _ => None,
            };
            match problem {
                Some(problem) if !is_declared => {
                    self.fail(
                        format!("name '{name}' {problem} {keyword} declaration"),
                        identifier.range,
                    );
                }
                _ if keyword == "global" => drop(scope.globals.insert(name)),
                _ => scope.nonlocals.push((name, identifier.range)),
            }
        }
    }
}

impl Visitor<'_> for Scopes {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                for decorator in &function.decorator_list {
                    self.visit_decorator(decorator);
                }
                self.function(
                    &function.name,
                    function.range,
                    Some(&function.parameters),
                    |scopes| {
                        scopes.scope().is_generator = function.is_async;
                        scopes.visit_body(&function.body);
                    },
                );
                self.bind(&function.name);
            }
            Stmt::ClassDef(class) => {
                for decorator in &class.decorator_list {
                    self.visit_decorator(decorator);
                }
                if let Some(arguments) = &class.arguments {
                    self.visit_arguments(arguments);
                }
                self.within(ScopeKind::Class, &class.name, class.range, |scopes| {
                    scopes.bind(CLASS_CELL);
                    scopes.visit_body(&class.body);
                });
                self.bind(&class.name);
            }
            Stmt::Global(global) => self.declare(&global.names, "global"),
            Stmt::Nonlocal(nonlocal) => self.declare(&nonlocal.names, "nonlocal"),
            _ => visitor::walk_stmt(self, statement),
        }
    }

    /// Annotations are never evaluated.
    fn visit_annotation(&mut self, _: &Expr) {}

    fn visit_alias(&mut self, alias: &ast::Alias) {
        let name = alias.asname.as_ref().unwrap_or(&alias.name);
        self.bind(name.split('.').next().unwrap_or_default());
    }

    fn visit_except_handler(&mut self, handler: &ExceptHandler) {
        let ExceptHandler::ExceptHandler(clause) = handler;
        if let Some(name) = &clause.name {
            self.bind_unstable(name);
        }
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        if let Pattern::MatchAs(ast::PatternMatchAs { name: Some(name), .. })
        | Pattern::MatchStar(ast::PatternMatchStar { name: Some(name), .. })
        | Pattern::MatchMapping(ast::PatternMatchMapping { rest: Some(name), .. }) = pattern
        {
            self.bind_unstable(name);
        }
        visitor::walk_pattern(self, pattern);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Name(name) => match name.ctx {
                ExprContext::Store => drop(self.bind(&name.id)),
                ExprContext::Del => self.bind_unstable(&name.id),
                _ => {
                    self.read(&name.id);
                    if name.id == "super" {
                        self.read(CLASS_CELL);
                    }
                }
            },
            Expr::Named(named) => {
                self.visit_expr(&named.value);
                if let Expr::Name(target) = &*named.target {
                    self.bind_named(&target.id);
                }
            }
            Expr::Lambda(lambda) => {
                let parameters = lambda.parameters.as_deref();
                self.function("<lambda>", lambda.range, parameters, |scopes| {
                    scopes.visit_expr(&lambda.body);
                });
            }
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                self.comprehension(expression, generators, [Some(elt), None]);
            }
            Expr::DictComp(dict) => {
                self.comprehension(
                    expression,
                    &dict.generators,
                    [dict.key.as_deref(), Some(&dict.value)],
                );
            }
            Expr::Yield(_) | Expr::YieldFrom(_) | Expr::Await(_) => {
                let frame = self.frame_of(self.current);
                let word = if expression.is_await_expr() { "await" } else { "yield" };
                if self[frame].kind != ScopeKind::Function || frame == self.outermost {
                    self.fail(format!("'{word}' outside function"), expression.range());
                }
                self.all[frame].is_generator = true;
                visitor::walk_expr(self, expression);
            }
            _ => visitor::walk_expr(self, expression),
        }
    }
}
