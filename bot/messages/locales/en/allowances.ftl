### Asking for too much costly work.

refused-allowance-own = That's a lot in a short time. Wait ten seconds, then ask again.
refused-allowance-shared = I've been asked for a lot of those just now. Wait a few seconds, then ask again.
