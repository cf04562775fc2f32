"""What is to be found for one camera, and what is believed before any evidence."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.calibration.auto.showing import Size
from dmct_ros.site.camera import Camera
from dmct_ros.site.schema import CameraEntry

# A camera's parameters, as indices into its vector.
(
    FOCAL,  # log of the focal length, in lengths of the picture's longer side
    K1,  # radial distortion
    TILT,  # rad below the horizontal
    ROLL,  # rad by which the picture's rows slope
    HEIGHT,  # log m
    X,  # m
    Y,  # m
    PAN,  # rad anticlockwise from +y
    CLOCK,  # s, added to its stamps
    # These describe what the camera sees. They are estimated so that they bias nothing else.
    STATURE,  # log m, the mean of its people as the network outlines them
    PACE,  # log of their mean speed, in statures a second
    LEAN_GAIN,  # the share of a body's lean in the picture that the network reports
    LEAN_BIAS,  # rad that the network adds to it
    WALLS,  # rad from its heading to the direction of the walls
) = range(14)
LENS, POSE = [FOCAL, K1], [TILT, ROLL, HEIGHT, X, Y, PAN]

# m, shoes and hair included. The published calibrations of PETS and Terrace give 1.70 and 1.96.
MEAN_STATURE = 1.83
K2_PER_K1_SQUARED = 0.7  # follows an equidistant lens to 55 degrees off axis, and never folds back

# Mean and standard deviation. Those with no source are judgements of how cameras are mounted.
PRIORS = {
    FOCAL: (np.log(0.95), 0.45),  # 55 degrees across; 25 to 105 within two deviations
    K1: (-0.1, 0.12),
    TILT: (np.radians(20), np.radians(25)),
    ROLL: (0.0, np.radians(3)),
    HEIGHT: (np.log(3.0), 0.8),
    STATURE: (np.log(MEAN_STATURE), 0.07),
    PACE: (np.log(0.68), 0.25),  # 1.2 m/s
    LEAN_GAIN: (0.6, 0.12),  # 0.43 to 0.67 on the five cameras of Terrace and PETS
    LEAN_BIAS: (0.0, 0.008),  # up to 0.011 on the same
}


@dataclass(frozen=True)
class Unknowns:
    """Turns a vector of parameters into a camera, keeping whatever is known already."""

    name: str
    size: Size
    entry: CameraEntry
    fov: float | None = None  # degrees across the picture
    height: float | None = None  # m
    turns: int = 0  # anticlockwise quarters, by which the picture becomes upright

    def start(self) -> np.ndarray:
        values = np.zeros(WALLS + 1)
        values[list(PRIORS)] = [mean for mean, _ in PRIORS.values()]
        if self.height:
            values[HEIGHT] = np.log(self.height)
        values[CLOCK] = self.entry.time_offset or 0.0
        return values

    def free(self) -> np.ndarray:
        """A mask of the parameters that nothing has given."""
        free = np.ones(WALLS + 1, bool)
        free[LENS] = not self.entry.intrinsics
        free[POSE] = not self.entry.position
        free[FOCAL] &= self.fov is None
        free[HEIGHT] &= self.height is None
        free[CLOCK] = self.entry.time_offset is None
        return free

    def prior_residuals(self, values: np.ndarray) -> np.ndarray:
        means, sigmas = np.array(list(PRIORS.values())).T
        return (values[list(PRIORS)] - means) / sigmas

    def camera(self, values: np.ndarray) -> Camera:
        entry = self.entry
        lens = entry.posed(self.name) or self._lens(values)
        if entry.position and entry.orientation:
            return replace(lens, position=entry.position, orientation=entry.orientation)
        # Roll is about the level heading, so that looking straight down is no special case.
        angles = [-np.pi / 2 - values[TILT], values[ROLL], values[PAN]]
        position = np.array([values[X], values[Y], self.height or np.exp(values[HEIGHT])])
        mounting = Rotation.from_euler("z", -self.turns * np.pi / 2)
        return lens.moved(position, Rotation.from_euler("xyz", angles) * mounting)

    def _lens(self, values: np.ndarray) -> Camera:
        width, height = self.size
        k1 = float(values[K1])
        k2 = K2_PER_K1_SQUARED * k1**2
        focal = float(np.exp(values[FOCAL]) * max(self.size))
        if self.fov:  # as on a data sheet: from edge to edge, through the distortion
            edge = float(np.tan(np.radians(self.fov / 2)))
            focal = width / 2 / (edge * (1 + k1 * edge**2 + k2 * edge**4))
        return Camera(
            self.name,
            self.size,
            (focal, focal, (width - 1) / 2, (height - 1) / 2),
            (0, 0, 0),
            (0, 0, 0, 1),
            (k1, k2, 0.0, 0.0, 0.0),
            topic=self.entry.topic,
            url=self.entry.url,
            time_offset=self.entry.time_offset,
        )


def shifted(values: np.ndarray, turn: complex, shift: complex) -> np.ndarray:
    """The parameters after the floor, as complex numbers, is moved rigidly: z -> turn z + shift."""
    values = values.copy()
    position = turn * complex(values[X], values[Y]) + shift
    values[[X, Y]] = position.real, position.imag
    values[PAN] += np.angle(turn)
    return values
