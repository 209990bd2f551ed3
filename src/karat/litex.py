"""A Karat core in a LiteX system. It needs the packages `litex` and `migen`; docs/integration.md has an example."""

from os import PathLike
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from litex.gen import LiteXModule
from litex.soc.integration.soc import SoCRegion
from litex.soc.interconnect import wishbone
from migen import ClockSignal, Instance, ResetSignal, Signal

import karat
from karat._common.data import DATA
from karat._export.folder import write_folder
from karat._export.header import ports_of

__all__ = ["KaratCore", "add_core"]

_WINDOW_BYTES = 0x4000


class KaratCore(LiteXModule):  # type: ignore[misc]
    """An export in Verilog, on the clock `sys`, as a Wishbone slave `bus`. `options` go to `karat.export`.

    Each other pin is a signal of its name without the suffix: `irq`, `alert`, `entropy_valid`, `entropy_data`,
    `entropy_ready`, and those of the sideload. An input that nothing drives is low.
    """

    def __init__(self, platform: Any, core: str, folder: str | PathLike[str], **options: Any) -> None:
        # LiteX's bus takes an error for no answer, and stalls. The driver reads the refusal from STATUS instead.
        parameters = {**(options.pop("parameters", None) or {}), "BusErrors": 0}
        folder = Path(folder).absolute()
        if any(Path(source[0]).parent == folder for source in platform.sources):
            raise karat.InputError(f"{folder} has sources of this design already; give each core a folder of its own")
        top = karat.export(core, folder, bus="wishbone", language="verilog", parameters=parameters, **options)
        for file in (folder / "files.f").read_text(encoding="utf-8").split():
            platform.add_source(str(folder / file))
        write_folder(
            folder / "litex", {path.name: path.read_bytes() for path in (DATA / "integrations/litex").iterdir()}
        )

        self.bus = bus = wishbone.Interface(data_width=32, address_width=32, addressing="byte")
        pins = {
            **{"clk_i": ClockSignal(), "rst_i": ResetSignal(), "wb_cyc_i": bus.cyc, "wb_stb_i": bus.stb},
            **{"wb_we_i": bus.we, "wb_adr_i": bus.adr[:14], "wb_dat_i": bus.dat_w, "wb_sel_i": bus.sel},
            **{"wb_dat_o": bus.dat_r, "wb_ack_o": bus.ack, "wb_err_o": bus.err, "wb_stall_o": Signal()},
        }
        ports = ports_of((folder / f"{top}.v").read_text(encoding="utf-8"))
        for port in (port for port in ports if port.name not in pins):
            pins[port.name] = Signal(port.bits, name=port.name[:-2])
            setattr(self, port.name[:-2], pins[port.name])
        self.specials += Instance(top, **{f"{port.direction[0]}_{port.name}": pins[port.name] for port in ports})
        # LiteX takes an interrupt from `ev`. The core enables and clears its own, and so needs no EventManager.
        self.ev = SimpleNamespace(irq=pins["irq_o"])


def add_core(
    soc: Any, core: str, folder: str | PathLike[str], *, name: str = "ecc", origin: int | None = None, **options: Any
) -> KaratCore:
    """Exports a core to the folder, and adds it to the system as `soc.<name>`.

    Firmware then finds `<NAME>_BASE` in generated/mem.h and, if the processor has interrupts, `<NAME>_INTERRUPT` in
    generated/soc.h. Its Makefile gets the driver by including `litex/karat.mk` of the folder.
    """
    module = KaratCore(soc.platform, core, folder, name=f"karat_{name}", **options)
    soc.add_module(name=name, module=module)
    soc.bus.add_slave(name, module.bus, SoCRegion(origin=origin, size=_WINDOW_BYTES, cached=False))
    if soc.irq.enabled:
        soc.irq.add(name, use_loc_if_exists=True)
    return module
