"""Time. A stamp is a whole number of nanoseconds; other times are seconds, as floats."""

from decimal import Decimal

SECOND = 1_000_000_000  # ns
MILLISECOND = 1_000_000  # ns


def seconds(stamp: int) -> str:
    """Nanoseconds as exact decimal seconds."""
    whole, _, fraction = f"{Decimal(stamp).scaleb(-9):.9f}".partition(".")
    return f"{whole}.{fraction.rstrip('0'):0<3}"
