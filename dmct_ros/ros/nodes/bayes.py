"""bayes_node: one camera's topic in; tracks, markers and the segmentation out."""

from sensor_msgs.msg import Image

from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.segmentation import paint_segmentation
from dmct_ros.perception.bayes.tracker import BayesTracker
from dmct_ros.ros.conversions.records import header, image_message
from dmct_ros.ros.conversions.topics import DEPTH
from dmct_ros.ros.intake.worker import Intake
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.identities import lasting_identities
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.ros.nodes.tracking import TrackOutputs, offer_reset
from dmct_ros.ros.visualization.overlays import Overlays
from dmct_ros.settings import BayesSettings
from dmct_ros.sources.frames import FrameSet


class BayesNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("bayes", process)
        settings = declare(self, BayesSettings, fixed=True)
        camera = settings.camera or next(iter(self.topics))
        while camera in self.live_site.ros_calibration.lacks():
            self.live_site.wait()
        settings = settings.model_copy(update={"camera": camera})
        self._tracker = BayesTracker(self.site, settings, lasting_identities(self.get_namespace()))
        self._lock, self._publish = offer_reset(self, self._tracker.reset), TrackOutputs(self)
        self._picture = self.create_publisher(Image, "segmentation", DEPTH)
        self._overlays = Overlays(self, [camera])
        Intake(self, [camera], self._track)

    def _track(self, frames: FrameSet) -> dict[str, str]:
        ((camera, frame),) = frames.frames.items()
        self._overlays.keep(frames)
        try:
            with self._lock:
                tracks = self._tracker.update(frames.stamp, frame)
        except DmctError as error:
            return {camera: str(error)}
        self._publish(tracks)
        if self._picture.get_subscription_count():
            picture = image_message(paint_segmentation(self._tracker.segmentation()))
            picture.header = header(frames.stamp, camera)
            self._picture.publish(picture)
        return {}
