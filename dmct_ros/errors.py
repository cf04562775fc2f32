"""The error that users see."""


class DmctError(Exception):
    """A fault in the user's input. The message is one line: the file or topic, cause and mend."""
