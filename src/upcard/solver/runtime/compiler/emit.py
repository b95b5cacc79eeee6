"""Turns the EXPORTS of one module into WebAssembly: python -m …emit MODULE FILE

Numba writes LLVM's code for each function, and LLVM compiles it all for wasm32. The result is an
object file, which runs without a linker as long as it calls nothing outside itself.
"""

import re
import sys
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen

from ..sources import exports_of

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"  # Safari 15 has these
_VECTORS = ",+simd128"  # and Safari 16.4 these
_INLINING = 4000  # a call passes its result through memory, so it pays to inline much

_modules: list[str] = []


class _Collector(JITCodeLibrary):  # type: ignore[misc]
    """Keeps each function's code. Compiling it for this machine too would take most of the time."""

    def add_ir_module(self, module: object) -> None:
        _modules.append(str(module))

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, _name: str) -> int:
        return 0


def _export(name: str, function: Any) -> str:  # noqa: ANN401
    """Numba's functions give their result, and any error, through pointers that come first."""
    arity = function.py_func.__code__.co_argcount
    function.compile(types.int64(*[types.int64] * arity))
    [result] = function.overloads.values()
    inner = f'@"{result.fndesc.mangled_name}"'
    numbers = [f"i64 %n{index}" for index in range(arity)]
    arguments = ", ".join(["ptr %result", "ptr %error", *numbers])
    return f"""
        declare i32 {inner}({arguments})
        define i64 @{name}({", ".join(numbers)}) "wasm-export-name"="{name}" {{
            %result = alloca i64
            %error = alloca ptr
            call i32 {inner}({arguments})
            %value = load i64, ptr %result
            ret i64 %value
        }}"""


def to_wasm(module_name: str) -> bytes:
    JITCPUCodegen._library_class = _Collector
    JITCPUCodegen.set_env = lambda *_: None  # which would write into machine code that is not there
    exports = exports_of(module_name)
    module = llvm.parse_assembly("".join(_export(*each) for each in exports.items()))
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    has_vectors = any("llvm.wasm.dot" in text for text in _modules)
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=_FEATURES + _VECTORS * has_vectors, opt=3, codemodel="default"
    )
    for text in _modules:
        # Numba promises LLVM that integers never overflow ("nsw"), but hashes rely on wrapping.
        module.link_in(llvm.parse_assembly(re.sub(r"(?m)^target .*$| nsw(?= )", "", text)))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for part in [*module.functions, *module.global_variables]:
        if not part.is_declaration and part.name not in exports:
            part.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.inlining_threshold, tuning.loop_unrolling = _INLINING, False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    missing = [part.name for part in module.functions if part.is_declaration]
    if missing := [name for name in missing if not name.startswith("llvm.")]:
        sys.exit(f"{module_name} needs more than the compiled subset: {', '.join(missing)}")
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(to_wasm(sys.argv[1]))
