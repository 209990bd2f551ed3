"""Values at which carries go wrong."""

P = 2**448 - 2**224 - 1

F = 2**224

FIELD = sorted(
    {0, 1, 2, P - 2, P - 1, P, P + 1, P - F - 1, P - F, 2**447, 2**448 - F, 2**448 - 1, 2**448 - 2}
    | {F + offset for offset in (-2, -1, 0, 1, 2)}
)


def stripes(bits, digit_bits):
    """Digits of all ones beside digits of zero, both ways round."""
    ones = sum(((1 << digit_bits) - 1) << offset for offset in range(0, bits, 2 * digit_bits)) % (1 << bits)
    return [ones, ones ^ (1 << bits) - 1]


def digit_patterns(values, digits, generator, count):
    """Members of a range: its ends, and values whose digits are each at an end of their own range."""
    found = [values.low, values.high, 0, 1, *([-1] if values.is_signed else [])]
    for width in (16, 24, 48):
        found += stripes(values.bits - values.is_signed, width)
    ends = [[digit.range.low << digit.offset, digit.range.high << digit.offset] for digit in digits]
    found += [sum(generator.choice(end) for end in ends) for _ in range(count)]
    # The digits of a signed A are those of its biased value.
    bias = sum(low for low, _ in ends) - values.low
    return [value if value in values else value - bias for value in found if value in values or value - bias in values]


def runs_of_ones(bits, generator):
    """A random value made of a few long runs."""
    value = 0
    for _ in range(generator.randrange(1, 6)):
        value ^= (1 << generator.choice([generator.randrange(bits + 1), 224, bits])) - 1
    return value % (1 << bits)
