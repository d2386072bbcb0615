"""The browser table: rooms, classes and screens, served by aiohttp."""
