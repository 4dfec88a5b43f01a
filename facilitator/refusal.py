"""The ways a request is turned down: a stable code, and a sentence for whoever asked."""

from typing import Any, ClassVar


class Refusal(Exception):
    status: ClassVar[int]

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(code, message)  # both, so that it can be pickled between processes
        self.code = code
        self.message = message
        self.details = details

    def as_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": self.message, **self.details}}


class BadInput(Refusal):
    status = 400


class NotSignedIn(Refusal):
    status = 401


class NotAllowed(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class AgainstRules(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooFast(Refusal):
    status = 429


class NotSaved(Refusal):
    status = 503
