"""Loads a private copy of a search's modules, whose integers wrap and whose memory is a bytearray.

The copy keeps the files' names and line numbers, so breakpoints and tracebacks work as usual.
"""

import ast
import builtins
from importlib import import_module
from importlib.util import find_spec, resolve_name
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from ..compiler import layout
from ..host import Host
from ..sources import SOURCES, exports_of
from .memory import Memory, wrapped

_RUNTIME = __name__.rsplit(".", 2)[0]
_MAY_OVERFLOW = (ast.Add, ast.Sub, ast.Mult, ast.LShift)


class _Wrapper(ast.NodeTransformer):
    """Passes each result that may overflow in a compiled function through `wrapped`."""

    compiled = False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer, self.compiled = self.compiled, self.compiled or bool(node.decorator_list)
        self.generic_visit(node)
        self.compiled = outer
        return node

    def _wrap(self, node: ast.expr) -> ast.expr:
        call = ast.Call(ast.Name("wrapped_", ast.Load()), [node], [])
        return ast.copy_location(call, node) if self.compiled else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return self._wrap(node) if isinstance(node.op, _MAY_OVERFLOW) else node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        return self._wrap(node) if isinstance(node.op, ast.USub) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if not (self.compiled and isinstance(node.op, _MAY_OVERFLOW)):
            return node
        old = ast.parse(ast.unparse(node.target), mode="eval").body
        for part in ast.walk(old):
            ast.copy_location(part, node)
        new = self._wrap(ast.copy_location(ast.BinOp(old, node.op, node.value), node))
        return ast.copy_location(ast.Assign([node.target], new), node)


class Interpreter(Host):
    """Runs a search's sources as `machine.Machine` runs its WebAssembly, but far more slowly."""

    def __init__(self, name: str) -> None:
        self._memory = Memory()
        self._builtins = vars(builtins) | {"__import__": self._import, "wrapped_": wrapped}
        self._modules: dict[str, Any] = {
            f"{_RUNTIME}.compiler": SimpleNamespace(
                extension=self._memory, vectors=self._memory, layout=layout
            ),
            f"{_RUNTIME}.compiler.extension": self._memory,
        }
        self._exports = exports_of(SOURCES[name], self._module)

    def _import(self, name: str, scope: Any, _locals: Any, names: Any, level: int) -> Any:  # noqa: ANN401
        if not level:
            return __import__(name, None, None, names)
        module = self._module(name := resolve_name("." * level + name, scope["__package__"]))
        if not hasattr(module, "__path__"):
            return module
        inner = {
            each: self._module(f"{name}.{each}") for each in names if find_spec(f"{name}.{each}")
        }
        return SimpleNamespace(**vars(module) | inner)

    def _module(self, name: str) -> Any:  # noqa: ANN401
        if name not in self._modules:
            spec = find_spec(name)
            if not (spec and spec.origin) or spec.submodule_search_locations:
                return import_module(name)
            module = self._modules[name] = ModuleType(name)
            scope = vars(module)
            scope.update(__builtins__=self._builtins, __package__=spec.parent, __file__=spec.origin)
            tree = _Wrapper().visit(ast.parse(Path(spec.origin).read_bytes()))
            exec(compile(ast.fix_missing_locations(tree), spec.origin, "exec"), scope)
        return self._modules[name]

    def read(self, start: int, end: int) -> bytearray:
        return self._memory.content[start:end]

    def write(self, start: int, content: bytes) -> None:
        self._memory.content[start : start + len(content)] = content

    def call(self, name: str, *numbers: int) -> int:
        return int(self._exports[name](*numbers))
