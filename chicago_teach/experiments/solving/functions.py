"""Reading a trial and its helpers, and declining whatever is not plain Python on plain values.

Nothing that passes can reach the clock, a generator of random numbers, or an object with a state
of its own. It works on copies of the values that it finds outside itself.
"""

import ast
import builtins
import collections
import itertools
import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from inspect import getattr_static
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any, NoReturn

from chicago_teach import cards
from chicago_teach.base.student_code.blame import Line
from chicago_teach.base.student_code.reading import is_students
from chicago_teach.base.student_code.source import tree_of
from chicago_teach.experiments.solving import syntax, values
from chicago_teach.experiments.solving.values import Token
from chicago_teach.experiments.solving.work import Budget, Declined
from chicago_teach.probability import Distribution


def _named(module: ModuleType, names: str) -> set[Any]:
    return {getattr(module, name) for name in names.split()}


ITERATORS = _named(builtins, "enumerate filter map reversed zip") | _named(
    itertools, "accumulate chain combinations count groupby pairwise permutations product"
)
PURE = {
    *ITERATORS,
    *_named(builtins, "abs all any bool chr dict divmod float frozenset int isinstance len list"),
    *_named(builtins, "max min next ord pow print range repr round set sorted str sum tuple"),
    *_named(builtins, "AssertionError Exception ValueError"),
    *_named(collections, "Counter defaultdict deque"),
    *_named(statistics, "fmean mean median mode multimode pstdev pvariance stdev variance"),
    *_named(cards, "Card Cards Category evaluate parse"),
    *filter(callable, (each for name, each in vars(math).items() if name[0] != "_")),
    Fraction,
}
IMPURE_METHODS = {"sample", "to_numpy", "to_pandas"}
LUCK_METHODS = {"roll", "flip", "pick", "draw", "cards", "shuffle", "given", "uniform", "normal"}
STATEMENTS = (
    *(ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Pass, ast.Assert, ast.Raise),
    *(ast.If, ast.While, ast.For, ast.Break, ast.Continue),
)


class Function(Token):
    """One of the student's functions, or a comprehension or an inner function taken out of one."""

    def __init__(self, origin: CodeType, names: dict[str, Any], tree: ast.AST) -> None:
        self.origin, self.names, self.tree = origin, names, tree
        self.parameters: list[str] = []
        self.defaults: dict[str, Any] = {}
        self.body: list[Any] = []
        self.luck: str | None = None

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if self.luck:
            raise Declined
        return self._plain(*self.bind(arguments, keywords))

    def bind(self, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Sequence[Any]:
        if len(arguments) == len(self.parameters) and not keywords:
            return arguments
        rest = [name.partition(".")[0] for name in self.parameters[len(arguments) :]]
        known = {**self.defaults, **keywords}
        if not rest or not set(keywords) <= set(rest) <= set(known):
            raise Declined
        return [*arguments, *(known[name] for name in rest)]

    def compiled(self, parameters: Sequence[str], body: list[Any]) -> Callable[..., Any]:
        """It has the student's own name and line numbers, so that an error can be explained."""
        (definition,) = syntax.code("def f(): BODY", self.tree, BODY=body)
        definition.name = self.origin.co_name
        definition.args.args = [ast.copy_location(ast.arg(name), self.tree) for name in parameters]
        module = compile(ast.Module([definition], []), self.origin.co_filename, "exec")
        return FunctionType(next(c for c in module.co_consts if type(c) is CodeType), self.names)

    def line(self, node: Any) -> Line:
        return Line(self.origin, node.lineno)

    def decline(self, node: ast.AST) -> NoReturn:
        raise Declined(str(self.line(node)))

    def hidden(self, value: object) -> str:
        """A new name for something of ours."""
        self.names[name := f".{len(self.names)}"] = value
        return name

    @cached_property
    def _plain(self) -> Callable[..., Any]:
        return self.compiled(self.parameters, self.body)


class Reader:
    """Gathers `functions`, in which no two variables of one function have the same name."""

    def __init__(self, budget: Budget) -> None:
        self.functions: list[Function] = []
        self.outside: list[Any] = []
        self._budget, self._numbers = budget, itertools.count()
        self._adopted: dict[object, Function] = {}
        self._copies: dict[int, Any] = {}

    def trial(self, function: Any, parameters: Mapping[str, Any]) -> Function:
        """Its parameters that never change become constants."""
        made = self._function(partial(function, **parameters), is_trial=True)
        made.luck = made.parameters[0]
        for name in set(made.parameters[1:]) - syntax.stored_names(*made.body):
            made.parameters.remove(name)
            made.names[name] = made.defaults[name]
        return made

    def lift(self, outer: Function, tree: Any, parameters: list[str], body: list[Any]) -> Function:
        """A function of its own, which is first given the outer variables that it reads."""
        made = Function(outer.origin, outer.names, tree)
        own = {*parameters, *syntax.stored_names(*body)}
        made.parameters = sorted(syntax.free_names(*body) - own - set(outer.names)) + parameters
        made.body = body
        self.functions.append(made)
        return made

    def _adopt(self, value: Any) -> Any:
        if isinstance(value, FunctionType | partial) and value not in PURE:
            return self._adopted.get(value) or self._function(value)
        if callable(value):
            if not any(value is each for each in PURE):
                raise Declined
            return {range: self._range, print: lambda *_, **__: None}.get(value, value)
        self._require_plain(value)
        self.outside.append(copy := values.copy_of(value, self._copies))
        return copy

    def _require_plain(self, value: Any) -> None:
        kind = type(value)
        if kind in (list, tuple, set, frozenset, dict, collections.Counter, Distribution):
            self._budget.spend(len(value))
            for each in (*value, *(value.values() if isinstance(value, dict) else ())):
                if isinstance(each, set | frozenset):
                    raise Declined
                self._require_plain(each)
            if kind is set and list(value) != list(value.copy()):
                raise Declined
        elif kind not in values.SIMPLE and kind not in (float, range, cards.Cards, cards.Hand):
            raise Declined

    @cached_property
    def _range(self) -> Callable[..., range]:
        def counted(*ends: int) -> range:
            self._budget.spend(len(made := range(*ends)) / 50)
            return made

        vars(counted)["unchecked"] = range
        return counted

    def _function(self, given: Any, *, is_trial: bool = False) -> Function:
        plain, keywords = given, dict[str, Any]()
        while type(plain) is partial and not plain.args:
            keywords, plain = plain.keywords | keywords, plain.func
        if type(plain) is not FunctionType or vars(plain):
            raise Declined
        if not (is_trial or is_students(plain.__globals__.get("__file__"))):
            raise Declined
        if (tree := syntax.clone(tree_of(plain.__code__))) is None:
            raise Declined
        names = {".tick": self._budget.spend, ".len": len, ".addend": values.addend}
        made = self._adopted[given] = Function(plain.__code__, names, tree)
        self.functions.append(made)
        made.parameters, made.body = self._parts(made, tree)
        last = [each.arg for each in tree.args.posonlyargs + tree.args.args][::-1]
        defaults = dict(zip(last, (plain.__defaults__ or ())[::-1], strict=False))
        defaults |= (plain.__kwdefaults__ or {}) | keywords
        made.defaults = {name: self._adopt(value) for name, value in defaults.items()}
        cells = zip(plain.__code__.co_freevars, plain.__closure__ or (), strict=True)
        known = collections.ChainMap(dict(cells), plain.__globals__, vars(builtins))
        scope = {name: name for name in (*made.parameters, *_bound_in(made.body))}
        made.body = [self._read(made, each, scope, known) for each in made.body]
        self._lift_inner(made)
        return made

    def _parts(self, function: Function, tree: Any) -> tuple[list[str], list[Any]]:
        if tree.args.vararg or tree.args.kwarg:
            function.decline(tree)
        names = [each.arg for each in tree.args.posonlyargs + tree.args.args + tree.args.kwonlyargs]
        is_lambda = type(tree) is ast.Lambda
        return names, syntax.code("return X", tree.body, X=tree.body) if is_lambda else tree.body

    def _read(self, function: Function, node: Any, scope: dict[str, str], known: Any) -> Any:
        """The node, with inner scopes' variables renamed, and outside values looked up."""
        if (found := self._outside(function, node, scope, known)) is not None:
            return found
        match node:
            case ast.Name():
                node.id = scope[node.id]
            case ast.AnnAssign(value=ast.expr() as value):
                node = ast.copy_location(ast.Assign([node.target], value), node)
            case ast.Lambda() | ast.FunctionDef():
                parameters, body = self._parts(function, node)
                if node.args.defaults or node.args.kwonlyargs or node.args.posonlyargs:
                    function.decline(node)
                if getattr(node, "decorator_list", None):
                    function.decline(node)
                if type(node) is ast.FunctionDef:
                    node.name, node.returns = scope[node.name], None
                scope = scope | self._renamed([*parameters, *_bound_in(body)])
            case ast.arg():
                node.arg, node.annotation = scope[node.arg], None
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                if any(type(each) is ast.NamedExpr for each in syntax.walk(node)):
                    function.decline(node)
                first: Any = node.generators[0]
                things, first.iter = self._read(function, first.iter, scope, known), None
                targets = syntax.stored_names(*(each.target for each in node.generators))
                self._read_inside(function, node, scope | self._renamed(targets), known)
                first.iter = things
                return node
            case ast.Attribute(attr=name):
                if name[0] == "_" or name in IMPURE_METHODS or type(node.ctx) is not ast.Load:
                    function.decline(node)
            case ast.Compare() if any(type(op) in (ast.Is, ast.IsNot) for op in node.ops):
                other = ast.unparse(node.comparators[-1]).split(".")[-1]
                if len(node.ops) > 1 or other not in ("None", "True", "False", *_CATEGORIES):
                    function.decline(node)
            case ast.Yield() | ast.YieldFrom() | ast.Await():
                function.decline(node)
            case ast.stmt() if not isinstance(node, STATEMENTS):
                function.decline(node)
        self._read_inside(function, node, scope, known)
        if isinstance(node, ast.While | ast.For):
            node.body = [*syntax.code("_tick()", node), *node.body]
        return node

    def _read_inside(self, function: Function, node: Any, *where: Any) -> None:
        for child in syntax.children(node):
            if (new := self._read(function, child, *where)) is not child:
                vars(node).update(syntax.swapped(node, child, new))

    def _outside(self, function: Function, node: Any, scope: dict[str, str], known: Any) -> Any:
        """A name of ours for `name` or `module.name`, if that is what the node is."""
        path, root = list[str](), node
        while type(root) is ast.Attribute:
            path, root = [root.attr, *path], root.value
        if type(root) is not ast.Name or root.id in scope:
            return None
        try:
            if path and type(node.ctx) is not ast.Load:
                raise Declined
            value = known[root.id]
            value = value.cell_contents if root.id in known.maps[0] else value
            for part in path:
                if not _is_stored_in(value, part):
                    return None
                value = getattr(value, part)
            if (name := ".".join([root.id, *path, ""])) not in function.names:
                function.names[name] = self._adopt(value)
        except (KeyError, ValueError, AttributeError):
            function.decline(node)
        except Declined as why:
            raise Declined(str(why) or str(function.line(node))) from None
        return ast.copy_location(ast.Name(name, ast.Load()), node)

    def _renamed(self, names: Any) -> dict[str, str]:
        return {name: f"{name}.{next(self._numbers)}" for name in sorted(names)}

    def _lift_inner(self, outer: Function) -> None:
        for inner in [each for each in outer.body if type(each) is ast.FunctionDef]:
            outer.body.remove(inner)
            if inner.name in {*outer.parameters, *_bound_in(outer.body)}:
                outer.decline(inner)
            outer.names[inner.name] = None
            own = [each.arg for each in inner.args.args]
            made = outer.names[inner.name] = self.lift(outer, inner, own, inner.body)
            nodes = syntax.walk(*outer.body, *inner.body)
            named = [each for each in nodes if type(each) is ast.Name and each.id == inner.name]
            calls = [each for each in nodes if type(each) is ast.Call and each.func in named]
            if len(calls) < len(named):
                outer.decline(inner)
            for call in calls:
                call.args[:0] = syntax.names_at(call, made.parameters[: -len(own) or None])


def _is_stored_in(thing: object, name: str) -> bool:
    """Whether an attribute is only looked up, as a slider's value is. A property could do more."""
    if isinstance(thing, ModuleType):
        return True
    found = getattr_static(thing, name, _is_stored_in)
    is_trait = "TraitType" in (kind.__name__ for kind in type(found).__mro__)
    is_plain = type(thing).__getattribute__ in (object.__getattribute__, type.__getattribute__)
    return (is_plain or type(thing) is SimpleNamespace) and (
        is_trait or not hasattr(found, "__get__")
    )


_CATEGORIES = tuple(cards.Category.__members__)


def _bound_in(body: list[Any]) -> set[str]:
    """The variables of a function with this body."""
    found, waiting = set(), list(body)
    for node in waiting:
        if type(node) is ast.FunctionDef:
            found.add(node.name)
        elif type(node) is ast.Name and type(node.ctx) is ast.Store:
            found.add(node.id)
        elif not isinstance(node, (ast.Lambda, *syntax.COMPREHENSIONS)):
            waiting += syntax.children(node)
    return found
