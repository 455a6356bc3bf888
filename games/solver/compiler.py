"""How the search is compiled, and the machine instructions that numba does not offer."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.core.cgutils import false_bit
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates, so it can do without numba's costly reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INLINED: dict[str, Any] = {**_OPTIONS, "forceinline": True, "no_cpython_wrapper": True}


def compiled(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    return cast(Function, njit(function, **_INLINED))


def entry_point(function: Function) -> Function:
    """Compile a function that Python calls, and keep the machine code for later processes."""
    # numba's cache watches only the function's own file, and would outlive a change to the code it calls.
    function.__qualname__ += f"_{_version(Path(function.__code__.co_filename).parent)}"
    try:
        return cast(Function, njit(function, cache=True, nogil=True, **_OPTIONS))
    except RuntimeError:  # No folder can be written, so each process compiles for itself.
        return cast(Function, njit(function, nogil=True, **_OPTIONS))


def _version(package: Path) -> str:
    """Of a package's source, and of the solver's, on which it builds."""
    files = sorted({*package.glob("*.py"), *Path(__file__).parent.glob("*.py")})
    return sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _bits: Any) -> Any:
        return types.int64(types.int64), lambda _target, builder, _signature, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


#: How many bits are set.
count = _instruction(lambda builder, bits: builder.ctpop(bits))
#: The index of the lowest set bit.
lowest = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
#: The index of the highest set bit.
highest = _instruction(lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, false_bit)))
