"""Plans wide multipliers on DSP blocks, and writes their wiring.

The modules of this package share these words:

    digit     a bit field of an operand that fits one port of a DSP
    tile      the product of a digit of A and a digit of B
    weight    the power of two with which a value counts in the product
    pair      two tiles of one weight whose sum comes from a single DSP
    plain     a tile that belongs to no pair, and is multiplied directly
    lift      a constant that is added to a DSP's output so that it is never negative
    row       one addend of the final sum, made of DSP outputs that do not overlap
    excess    the constant by which the rows exceed the product, because of the lifts
"""
