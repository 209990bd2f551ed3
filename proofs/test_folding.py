"""The folder of fast256 reduces every product rightly, modulo each of its primes."""

import pytest

from .checkers import UnprovedError
from .checkers.design import exported
from .checkers.folding import prove_folder

# From RFC 7748, FIPS 186-4 and SEC 2, apart from the generator's own list.
PRIMES = {
    "25519": 2**255 - 19,
    "P-256": 2**256 - 2**224 + 2**192 + 2**96 - 1,
    "secp256k1": 2**256 - 2**32 - 977,
}


@pytest.mark.parametrize("prime", PRIMES)
def test_every_product_is_congruent_and_in_range(prime):
    prove_folder(exported("fast256"), "karat_folder256", PRIMES[prime])


# The prime, the module to break, its right and wrong text, and the claim that must fail.
FLAWS = {
    "a copy that is not negated": ("P-256", "karat_folder256_rows", "~product_i[448", "product_i[448", "congruent"),
    "a wrong start": ("secp256k1", "karat_folder256", "086f : '0)", "086e : '0)", "congruent"),
    "the rows of another prime": ("25519", "karat_folder256", "== 5'hd;", "== 5'hc;", "congruent"),
    "a top bit too few": ("25519", "karat_folder256", ".top_i(top[", ".top_i(~(37'd1 << 9) & top[", "left out"),
    "a dropped carry": ("secp256k1", "karat_folder256", "second_twos[69:0]", "1'b0, second_twos[68:0]", "congruent"),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_broken_folder_fails(flaw):
    prime, *change, claim = FLAWS[flaw]
    with pytest.raises(UnprovedError, match=claim):
        prove_folder(exported("fast256").broken(*change), "karat_folder256", PRIMES[prime])
