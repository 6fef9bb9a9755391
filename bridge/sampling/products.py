"""Matrix products that stay on the caller's thread."""

from typing import Any

import numpy as np

_LARGEST_PRODUCT = 2**18
"""In multiplications. OpenBLAS hands a larger one to its pool of threads, where callers in several threads stall."""


def matrix_product(left: Any, right: Any) -> Any:
    """`left @ right` for two matrices, worked out a block of rows at a time."""
    block = max(_LARGEST_PRODUCT // max(right.size, 1), 1)
    whole = len(left) // block
    blocks = np.matmul(left[: whole * block].reshape(whole, block, len(right)), right)
    rest = np.matmul(left[whole * block :], right)
    return np.concatenate([blocks.reshape(whole * block, right.shape[1]), rest])
