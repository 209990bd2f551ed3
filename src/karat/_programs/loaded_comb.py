"""A comb for the generator of a loaded curve: the command that builds it, and multiples by it."""

from karat._generated.registers import Outcome
from karat._microcode.comb_store import has_comb, load_entry, store_entry
from karat._microcode.ir import Buffer
from karat._microcode.isa import COMB_ENTRY_BITS
from karat._microcode.program import Program
from karat._microcode.residues import Residue
from karat._microcode.values import Element, Position
from karat._programs.projective import Point, added, doubled
from karat._programs.signed_digits import Combs, doubled_digits, select_digit
from karat._programs.weierstrass import Weierstrass

_COMBS, _TEETH = 2, COMB_ENTRY_BITS
"""A comb's table has half as many entries as its teeth can spell, so two fill the store."""


def build(program: Program) -> None:
    # A comb in use is never written. Half rebuilt by an aborted job, it would give a wrong r for the nonce of RFC 6979,
    # and that signature would give away the key.
    program.stop_if(has_comb(program), Outcome.OK)
    program.shared(LoadedComb).build(program)


def can_have_comb(program: Program) -> bool:
    return program.datapath.has_comb_store and not program.protected


class LoadedComb:
    """Both combs begin their index with their number. A digit's lowest tooth gives its sign."""

    def __init__(self, program: Program) -> None:
        self._curve = program.shared(Weierstrass)
        self._combs = Combs(_COMBS, _TEETH, rounds=-(-8 * self._curve.size // (_COMBS * _TEETH)))
        self._digits = Buffer(name="comb_digits", size=4 * (self._combs.bits // 32 + 1), secret=True)
        self._comb, self._entry = (Buffer(name=name, size=4, secret=False) for name in ("comb", "comb_entry"))

    def x_of_multiple(self, scalar: Element) -> Element:
        """The x of the generator times a scalar from 1 to n - 1, in constant time. Leaves p as the modulus."""
        program, curve, combs = scalar.program, self._curve, self._combs
        power = program.call(curve.modulo_n, program).enter(program.constant(1 << combs.bits - 8 * curve.size))
        program.store(self._digits, doubled_digits(scalar, power, curve.value(program, "n")))
        field = curve.field_p(program)
        law = program.call(curve.law, field)

        def entry(comb: int, position: Position) -> Point:
            positions = [position + 1 + tooth for tooth in reversed(combs.positions[comb])]
            is_positive = select_digit(program, self._digits, positions, [program.flag(bool(comb))])
            x, y, z = map(Residue.of, load_entry(program))
            return Point(x, is_positive.choose(y, -y), z)

        def step(position: Position, total: Point) -> Point:
            first, second = entry(0, position), entry(1, position)
            return added(doubled(total, law), added(first, second, law), law)

        zero = Residue.of(program.constant(0))
        x, _, z = program.repeat(combs.rounds, step, Point(zero, field.r_squared, zero))
        return (x * field.inverse(z)).integer()

    def build(self, program: Program) -> None:
        """Each tooth doubles a table: entry n becomes entry n / 2 plus or minus the tooth's multiple of the generator.

        That goes from the last entry to the first, and so reads each before it is replaced.
        """
        field = self._curve.field_p(program)
        law = program.call(self._curve.law, field)

        def next_tooth(point: Point) -> Point:
            return program.repeat(self._combs.rounds, lambda _, so_far: doubled(so_far, law), point)

        def select(low_bit: int) -> None:
            bits = (program.bit(self._entry, low_bit + bit) for bit in reversed(range(_TEETH - 1)))
            program.set_index([program.bit(self._comb, 0), *bits])

        def add_tooth(_: object, state: tuple[Point, Element]) -> tuple[Point, Element]:
            program.store(self._entry, state[1] + state[1] + 1, truncates=True)
            base, last = next_tooth(state[0]), program.load(self._entry)

            def add(_: object, number: Element) -> Element:
                program.store(self._entry, number, truncates=True)
                select(low_bit=1)
                before = Point(*map(Residue.of, load_entry(program)))
                signed = base._replace(y=program.bit(self._entry, 0).choose(base.y, -base.y))
                entry = program.call(added, before, signed, law)
                select(low_bit=0)
                store_entry([each.raw for each in entry])
                return program.load(self._entry) - 1

            program.repeat(2 ** (_TEETH - 1), add, last, start=last)
            return base, last

        def build_comb(_: object, state: tuple[Point, Element]) -> tuple[Point, Element]:
            base, comb = state
            zero = program.constant(0)
            program.store(self._comb, comb)
            program.store(self._entry, zero)
            select(low_bit=0)
            store_entry([each.raw for each in base])
            base, _ = program.repeat(_TEETH - 1, add_tooth, (base, zero))
            return next_tooth(base), program.constant(1)

        one = Residue.of(field.r_squared.integer())
        program.repeat(_COMBS, build_comb, (Point(*self._curve.generator(field), one), program.constant(0)))
        program.report(Outcome.OK, builds_comb=True)
