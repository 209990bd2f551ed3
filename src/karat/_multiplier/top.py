"""The top module of a stand-alone multiplier: it feeds the parts, joins their rows and the addend, and adds them."""

from dataclasses import dataclass, replace
from functools import cached_property

from karat._common.modules import by_module, with_cells
from karat._common.templates import render
from karat._multiplier.compressors import Tree, tree
from karat._multiplier.methods import Part, Product
from karat._multiplier.pipeline import WIDEST_PLAIN_ADDER, Datapath, Pipeline
from karat._multiplier.rows import Term, placed
from karat._multiplier.wiring import Layout, Style, dsp_cycles, lay_out, write_multiplier

TOP = "karat_mul"


@dataclass(frozen=True)
class Top:
    product: Product
    has_addend: bool

    @property
    def widths(self) -> dict[str, int]:
        """The width of each data port, by its name."""
        a_bits, b_bits = self.product.a_bits, self.product.b_bits
        inputs = {"a_i": b_bits, "b_i": a_bits} if self.product.swapped else {"a_i": a_bits, "b_i": b_bits}
        inputs |= {"c_i": a_bits + b_bits} if self.has_addend else {}
        return inputs | {"p_o": a_bits + b_bits + self.has_addend}

    def datapath(self) -> Datapath:
        joint = self._joint_tree()
        return Datapath(
            has_sums=len(self.product.parts) > 1,
            has_pairs=any(part.plan.pairs for part in self.product.parts),
            part_levels=max(layout.levels for layout in self._layouts.values()),
            joint_levels=len(joint.levels),
            adder_bits=self.widths["p_o"] if len(joint.last_rows) > 1 else 0,
        )

    def sources(self, pipeline: Pipeline, origin: str) -> dict[str, str]:
        """The text of each module by its name, in an order in which each follows those that it uses."""
        modules: dict[str, str] = {}
        for part, layout in self._layouts.items():
            # A part without pairs finishes before the others, so it gets extra registers after its compressors.
            early = pipeline.dsp_cycles - dsp_cycles(part.plan, pipeline.product_cycles)
            last = max((layout.levels, *pipeline.part_registers))
            registers = *pipeline.part_registers, *range(last + 1, last + 1 + early)
            style = replace(self._style, product_cycles=pipeline.product_cycles, registers=registers)
            modules |= by_module(write_multiplier(part.plan, f"karat_{part.name}", style, origin))
        modules[TOP] = render(
            "multiplier_top.sv",
            top=TOP,
            origin=origin,
            product=self.product,
            widths=self.widths,
            pipeline=pipeline,
            tree=self._joint_tree(pipeline.joint_registers),
            whole=Term("", 0, self.widths["p_o"]),
            placed=placed,
            widest_plain_adder=WIDEST_PLAIN_ADDER,
        )
        return with_cells(modules, [TOP])

    @property
    def _style(self) -> Style:
        """A part alone moves its excess beyond the result. Three leave theirs to the compressors that join them."""
        return Style(excess_step=1 << self.widths["p_o"] if len(self.product.parts) == 1 else 1)

    @cached_property
    def _layouts(self) -> dict[Part, Layout]:
        return {part: lay_out(part.plan, self._style) for part in self.product.parts}

    def _joint_tree(self, registers: tuple[int, ...] = ()) -> Tree:
        """A row that must be subtracted is inverted instead. A constant cancels what that adds, and the excess."""
        columns, terms, constant = self.widths["p_o"], [], 0
        for part, layout in self._layouts.items():
            for sign, weight in part.uses:
                constant -= sign * layout.excess << weight
                for name, row in ((name, row) for name, row in layout.rows.items() if row):
                    whole = Term(f"{'~' * (sign < 0)}{part.name}_{name}", weight, layout.columns)
                    terms.append(term := whole.between(weight + row[0].weight, weight + row[-1].end))
                    constant -= ((1 << term.bits) - 1 << term.weight) * (sign < 0)
        if self.has_addend:
            terms.append(Term("addend", 0, self.widths["c_i"]))
        return tree(terms, columns, self.product.parts[0].plan.shape.lut_inputs, constant=constant, registers=registers)
