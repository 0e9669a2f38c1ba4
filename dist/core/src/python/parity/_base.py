"""What the generated models have in common."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from ._literals import literal


class Config(BaseModel):
    """A table of `parity.toml`. Rules that span several keys are checked by the engine, when it is used."""

    model_config = ConfigDict(extra="forbid", populate_by_name=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _as_literals(cls, data: Any) -> Any:
        return literal(data)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, populate_by_name=True, defer_build=True)


class Result(Record):
    passed: bool
    explanation: str

    def __bool__(self) -> bool:
        """So that `assert verify(...)` can fail."""
        return self.passed

    def __str__(self) -> str:
        return self.explanation

    def __repr__(self) -> str:
        """Pytest prints this into the log of a failed assertion, so it leaves out fields that may hold values."""
        return f"<{type(self).__name__} {getattr(self, 'status', '')}>"
