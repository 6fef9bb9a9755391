"""95% intervals."""

SURE = 1.96
"""The standard errors on either side of a 95% interval."""


def t_quantile(degrees: int) -> float:
    """Student's t for a 95% interval, by Fisher's expansion beyond the first few."""
    return (12.706, 4.303, 3.182, 2.776)[degrees - 1] if degrees < 5 else SURE + 2.372 / degrees + 3.4 / degrees**2


def margin_of_mean(count: int, total: int, squares: int) -> float | None:
    """Half the width of the interval, from the sums of some numbers and of their squares. None for a single one."""
    if count < 2:
        return None
    variance = (squares - total**2 / count) / (count - 1)
    return t_quantile(count - 1) * float((max(variance, 0) / count) ** 0.5)


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    weight = SURE**2 / count
    middle, half = share + weight / 2, (weight * share * (1 - share) + weight**2 / 4) ** 0.5
    return max(0.0, (middle - half) / (1 + weight)), min(1.0, (middle + half) / (1 + weight))
