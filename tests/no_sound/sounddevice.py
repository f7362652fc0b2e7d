"""PortAudio with no devices, so that no test speaks aloud or listens on a system where ALSA cannot hide them."""


class PortAudioError(Exception):
    pass


def query_devices(device=None, kind=None):
    if kind:
        raise PortAudioError("Error querying device -1")
    return []


def _terminate():
    pass


_initialize = _terminate
