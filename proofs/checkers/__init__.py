"""The checkers that the proofs use. They take what a design does from Yosys's netlist, and assume none of it."""


class UnprovedError(AssertionError):
    """A claim is false, or the checker could not show that it is true."""


def require(holds: object, claim: str) -> None:
    if not holds:
        raise UnprovedError(f"not proved: {claim}")
