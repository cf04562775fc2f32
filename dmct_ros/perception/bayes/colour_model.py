"""An object's colours: a mixture of Gaussians for each horizontal slice, learnt by EM."""

import numpy as np

# These were chosen on PETS and CAVIAR.
SLICES, COMPONENTS = 5, 3
MIN_VARIANCE, FIRST_VARIANCE = 60.0, 900  # levels²
FIRST_ROUNDS, FIRST_RATE = 5, 0.9  # of EM for a new object
PRIOR_PIXELS = 2  # that the old model is worth, so that an empty slice keeps it
MIN_LOG_DENSITY = -40  # smaller numbers would be denormal, and slow
_CONSTANT = 1.5 * np.log(2 * np.pi)


def moments(image: np.ndarray) -> np.ndarray:
    """Each pixel as 1, its colour and that squared. A Gaussian's logarithm is linear in these."""
    features = np.empty((len(image), 7, image.shape[1]), np.float32)
    features[:, 0], features[:, 1:4] = 1, image.transpose(0, 2, 1)
    np.square(features[:, 1:4], out=features[:, 4:])
    return features


def slices_of(rows: np.ndarray, top: float, height: float) -> np.ndarray:
    return np.minimum(np.maximum((rows - top) * (SLICES / height), 0), SLICES - 1).astype(int)


class ColourModel:
    """Takes regions as `moments`, (rows, 7, columns), with the slice of each row."""

    def __init__(self, features: np.ndarray, slices: np.ndarray, mask: np.ndarray) -> None:
        colours = features[:, 1:4].transpose(0, 2, 1)[mask]
        means = np.quantile(colours, (np.arange(COMPONENTS) + 0.5) / COMPONENTS, axis=0)
        first = np.hstack([np.ones((COMPONENTS, 1)), means, means**2 + FIRST_VARIANCE]) / COMPONENTS
        self._sums = np.tile(first, (SLICES, 1, 1))
        self._derive()
        for _ in range(FIRST_ROUNDS):
            self.learn(features, slices, mask, FIRST_RATE)

    def log_likelihood(self, features: np.ndarray, slices: np.ndarray) -> np.ndarray:
        return np.log(self._densities(features, slices).sum(axis=1))

    def learn(
        self, features: np.ndarray, slices: np.ndarray, mask: np.ndarray, rate: float
    ) -> None:
        """One step of online EM on the masked pixels."""
        shares = self._densities(features, slices)
        shares *= (mask / shares.sum(axis=1))[:, None]
        by_row = (shares @ features.transpose(0, 2, 1)).reshape(len(slices), -1)
        sums = ((slices == np.arange(SLICES)[:, None]) @ by_row).reshape(self._sums.shape)
        counts = sums[..., :1].sum(axis=1, keepdims=True)
        self._sums += rate * (sums - counts * self._sums) / (counts + PRIOR_PIXELS)
        self._derive()

    def _densities(self, features: np.ndarray, slices: np.ndarray) -> np.ndarray:
        return np.exp(np.maximum(self._terms[slices] @ features, MIN_LOG_DENSITY))

    def _derive(self) -> None:
        weights = self._sums[..., :1] + 1e-9
        means = self._sums[..., 1:4] / weights
        variances = np.maximum(self._sums[..., 4:] / weights - means**2, MIN_VARIANCE)
        spread = (means**2 / variances + np.log(variances)).sum(axis=2, keepdims=True)
        terms = [np.log(weights) - spread / 2 - _CONSTANT, means / variances, -0.5 / variances]
        self._terms = np.concatenate(terms, axis=2, dtype=np.float32)
