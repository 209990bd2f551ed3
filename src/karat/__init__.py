"""Open elliptic-curve hardware for FPGAs. Every result comes from simulating the RTL that `export` writes.

The names in `__all__` are the public API. Modules whose names begin with an underscore may change in any release.
"""

__all__ = [
    "BOARDS",
    "CORES",
    "BoardDesign",
    "Core",
    "CoreError",
    "Curve",
    "DeviceError",
    "EcdsaResult",
    "Ecp5Synthesis",
    "FamilySynthesis",
    "HashResult",
    "InputError",
    "KaratError",
    "KeyResult",
    "KeygenResult",
    "Multiplier",
    "PointResult",
    "SignResult",
    "Slot",
    "Synthesis",
    "ToolError",
    "VerifyResult",
    "X448Result",
    "X25519Result",
    "board",
    "derive",
    "export",
    "multiplier",
    "provider",
    "public_key",
    "run_job",
    "run_jobs",
    "sign",
    "simulator",
    "synthesise",
    "synthesise_ecp5",
    "synthesise_for",
    "verify",
]

# Loading the API takes a third of a second, so it waits for its first use: the command must be ready for Ctrl-C before.
# Type checkers take this name as true, and importing it from `typing` would be slow too.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from karat._api.public import *  # noqa: F403
    from karat._api.public import __version__ as __version__
else:

    def __getattr__(name: str) -> object:
        if name not in (*__all__, "__version__"):
            raise AttributeError(f"module 'karat' has no attribute {name!r}")
        from karat._api import public

        globals()[name] = getattr(public, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "__version__"})
