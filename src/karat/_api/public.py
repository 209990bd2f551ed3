"""What `karat.__all__` names."""

from importlib.metadata import version as _version

from karat._api.board import BoardDesign, board
from karat._api.core import Core
from karat._api.export import export
from karat._api.jobs import run_job, run_jobs
from karat._api.key_operations import derive, public_key, sign, verify
from karat._api.results import (
    EcdsaResult,
    HashResult,
    KeygenResult,
    PointResult,
    SignResult,
    VerifyResult,
    X448Result,
    X25519Result,
)
from karat._api.software import provider, simulator
from karat._board.boards import BOARDS as _BOARDS
from karat._common.curves import Curve
from karat._common.errors import CoreError, DeviceError, InputError, KaratError, ToolError
from karat._export.multiplier import Multiplier, multiplier
from karat._flow.area import FamilySynthesis, synthesise_for
from karat._flow.ecp5 import Ecp5Synthesis, synthesise_ecp5
from karat._flow.synthesis import Synthesis, synthesise
from karat._sim.key_store import KeyResult, Slot
from karat._spec.cores import CORES as _CORES

__version__ = _version("karat-ecc")

CORES = tuple(_CORES)
"""The names of the cores."""
BOARDS = tuple(_BOARDS)
"""The names of the boards."""
