"""Where each thread stands."""

from shx_core.expedition.state import Standing
from shx_core.model.story import Thread
from shx_core.model.tree import Deed


def begun(standing: Standing) -> list[Thread]:
    return [t for t in standing.pack.threads.values() if Deed.MEET + t.opens in standing.values]


def ending_of(standing: Standing, thread: Thread) -> str:
    """The id of the ending that it has come to, if it has."""
    return next((id for id in thread.endings if standing.value(Deed.MARK + id)), "")


def unfinished(standing: Standing) -> list[Thread]:
    return [thread for thread in begun(standing) if not ending_of(standing, thread)]
