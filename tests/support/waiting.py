import time


def until(condition, seconds=40, pause=time.sleep):
    """Gives the first true answer. A page's handlers run only if `pause` goes through the page."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"Still not so after {seconds} s"
        pause(0.02)
    return answer
