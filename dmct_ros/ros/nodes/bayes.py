"""bayes_node: one camera's topic in; tracks, markers and the segmentation out."""

from sensor_msgs.msg import Image

from dmct_ros.core.tracks import Tracks
from dmct_ros.core.views import Views
from dmct_ros.outputs.drawing.segmentation import paint_segmentation
from dmct_ros.perception.bayes.tracker import LONGEST_GAP_S, BayesTracker
from dmct_ros.ros.conversions.records import header, image_message
from dmct_ros.ros.conversions.topics import DEPTH
from dmct_ros.ros.intake.worker import Intake
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.identities import lasting_identities
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.ros.nodes.silence import SilenceWatch
from dmct_ros.ros.nodes.tracking import offer_reset, publish_tracks
from dmct_ros.ros.visualization.overlays import Overlays
from dmct_ros.runtime.stages import bayes_stages
from dmct_ros.settings import BayesSettings
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet


class BayesNode(StageNode):
    RESULTS = ("tracks",)

    def __init__(self, process: Process) -> None:
        super().__init__("bayes", process)
        settings = declare(self, BayesSettings, fixed=True)
        camera = settings.camera or next(iter(self.topics))
        while camera in self.live_site.ros_calibration.lacks():
            self.live_site.wait()
        settings = settings.model_copy(update={"camera": camera})
        self._tracker = BayesTracker(self.site, settings, lasting_identities(self.get_namespace()))
        self.run(*bayes_stages(self._tracker))
        publish_tracks(self)
        self.publish_as(
            "tracks", self.create_publisher(Image, "segmentation", DEPTH), self._picture
        )
        offer_reset(self, self._tracker.reset)
        SilenceWatch(self, lambda: LONGEST_GAP_S)
        self._overlays = Overlays(self, [camera])
        Intake(self, [camera], self._track)

    def _track(self, frames: FrameSet) -> Views:
        self._overlays.keep(frames)
        return Views(frames.stamp, (), self.runner.feed(frames=frames)["faults"])

    def _picture(self, tracks: Tracks, _: Site) -> Image:
        picture = image_message(paint_segmentation(self._tracker.segmentation()))
        picture.header = header(tracks.stamp, self._tracker.view_crop.camera.name)
        return picture
