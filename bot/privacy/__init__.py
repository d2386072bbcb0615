"""Handing over, erasing and expiring what is stored."""
