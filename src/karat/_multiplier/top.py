"""The top module of a stand-alone multiplier: it feeds the parts, joins their rows and the addend, and adds them."""

from dataclasses import dataclass

from karat._common.modules import by_module, with_cells
from karat._common.templates import render
from karat._multiplier.methods import Product
from karat._multiplier.pipeline import WIDEST_PLAIN_ADDER, Datapath, Pipeline
from karat._multiplier.rows import Term, as_rows, placed, tree
from karat._multiplier.wiring import dsp_cycles, lay_out, write_multiplier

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
        plans = [part.plan for part in self.product.parts]
        joint = tree(list(as_rows(self._terms()[0])), self.widths["p_o"], plans[0].shape.lut_inputs)
        return Datapath(
            has_sums=len(plans) > 1,
            has_pairs=any(plan.pairs for plan in plans),
            part_levels=max(len(lay_out(plan).tree.levels) for plan in plans),
            joint_levels=len(joint.levels),
            adder_bits=self.widths["p_o"] if len(joint.last_rows) > 1 else 0,
        )

    def sources(self, pipeline: Pipeline, origin: str) -> dict[str, str]:
        """The text of each module by its name, in an order in which each follows those that it uses."""
        modules: dict[str, str] = {}
        for part in self.product.parts:
            # A part without pairs finishes before the others, so it gets extra registers after its compressors.
            early = pipeline.dsp_cycles - dsp_cycles(part.plan, pipeline.product_cycles)
            last = max((len(lay_out(part.plan).tree.levels), *pipeline.part_registers))
            registers = *pipeline.part_registers, *range(last + 1, last + 1 + early)
            files = write_multiplier(
                part.plan,
                f"karat_{part.name}",
                product_cycles=pipeline.product_cycles,
                registers=registers,
                origin=origin,
            )
            modules |= by_module(files)
        terms, correction = self._terms()
        rows, whole = as_rows(terms), Term("", 0, self.widths["p_o"])
        modules[TOP] = render(
            "multiplier_top.sv",
            top=TOP,
            origin=origin,
            product=self.product,
            widths=self.widths,
            pipeline=pipeline,
            correction=correction,
            rows=rows,
            tree=tree(list(rows), whole.bits, self.product.parts[0].plan.shape.lut_inputs, pipeline.joint_registers),
            whole=whole,
            placed=placed,
            widest_plain_adder=WIDEST_PLAIN_ADDER,
        )
        return with_cells(modules, [TOP])

    def _terms(self) -> tuple[list[Term], int]:
        """Gives the terms whose sum modulo 2^columns is the result, and the value of the term `Correction`.

        A row that must be subtracted is inverted instead. The correction turns those inverses into negatives.
        """
        columns, terms, correction = self.widths["p_o"], [], 0
        for part in self.product.parts:
            layout = lay_out(part.plan)
            for sign, weight in part.uses:
                bits = min(layout.columns, columns - weight)
                for row in ("sum", "carry")[: len(layout.tree.last_rows)]:
                    name = f"{part.name}_{row}" + (f"[{bits - 1}:0]" if bits < layout.columns else "")
                    terms.append(Term(name if sign > 0 else f"~{name}", weight, bits))
                    correction -= ((1 << bits) - 1 << weight) * (sign < 0)
        if correction := correction % (1 << columns):
            lowest = (correction & -correction).bit_length() - 1
            terms.append(Term(f"Correction[{columns - 1}:{lowest}]", lowest, columns - lowest))
        if self.has_addend:
            terms.append(Term("addend", 0, self.widths["c_i"]))
        return terms, correction
