"""Checked records, whose faults read as one line."""

import difflib
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from dmct_ros.errors import DmctError


class Schema(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, protected_namespaces=())

    @model_validator(mode="before")
    @classmethod
    def known_keys(cls, content: Any) -> Any:
        """Keys may come in any letter case, and one without a value is as good as absent."""
        if not isinstance(content, dict):
            raise ValueError(f"should hold the keys {', '.join(cls.model_fields)}")
        given = {str(key).lower(): value for key, value in content.items()}
        if len(given) < len(content):
            raise ValueError("has a key twice, in different letter case; keep one")
        for key in given:
            if key not in cls.model_fields:
                likely = difflib.get_close_matches(key, cls.model_fields, 1)
                mend = (
                    f"did you mean '{likely[0]}'?"
                    if likely
                    else f"use {', '.join(cls.model_fields)}"
                )
                raise ValueError(f"unknown key '{key}'; {mend}")
        return {key: value for key, value in given.items() if value is not None}


Record = TypeVar("Record", bound=BaseModel)


def parse(kind: type[Record], content: object, origin: str) -> Record:
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        place = ".".join(str(part) for part in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "missing":
            cause = "is missing; add it"
        raise DmctError(": ".join(filter(None, [origin, place, cause]))) from error
