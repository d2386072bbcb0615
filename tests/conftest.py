import os


def pytest_xdist_auto_num_workers():
    """One more than the cores: tests of the real program mostly wait on the platforms' limits."""
    return min(8, (os.cpu_count() or 1) + 1)
