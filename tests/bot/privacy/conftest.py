from tests.storage.conftest import path, short_waits, store, url  # noqa: F401  both databases
