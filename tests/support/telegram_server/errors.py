"""How a request fails."""


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        super().__init__(description)
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class BadRequest(ApiError):
    """A refusal that a well-behaved bot can run into."""

    def __init__(self, why, **parameters):
        super().__init__(400, f"Bad Request: {why}", **parameters)


class Violation(BadRequest):
    """A refusal that is always the bot's own fault."""


class Flood(ApiError):
    def __init__(self, seconds):
        super().__init__(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
