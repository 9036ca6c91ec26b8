"""Errors that a user can act on. Each carries a code, so that nothing has to parse its prose."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from pydantic import BaseModel, ValidationError

from omap.core.messages import LANGUAGES, Language, Message, say, say_fix

Cause = Literal["input", "code", "resource"]


class Problem(BaseModel):
    """What went wrong and the way out. A failed job prints it as the last line of its standard error."""

    code: str
    cause: Cause
    message: Message
    fix: Message | None = None
    # Parameters of the failed stage that may help. They change the science, so they are only ever offered.
    suggestion: dict[str, bool | int | float | str] = {}
    # Whether a whole study may go on without the stage.
    skippable: bool = False

    def text(self, language: Language) -> str:
        return "\n".join(part.text(language).rstrip() for part in (self.message, self.fix) if part)

    def calling(self, names: Mapping[str, Message]) -> "Problem":
        """With these words of its sentences replaced."""

        def reworded(message: Message) -> Message:
            texts: dict[str, str] = {language: message.text(language) for language in LANGUAGES}
            for word, name in names.items():
                texts = {language: texts[language].replace(word, name.text(language)) for language in LANGUAGES}
            return message.model_copy(update=texts)

        return self.model_copy(update={"message": reworded(self.message), "fix": self.fix and reworded(self.fix)})

    @classmethod
    def from_stderr(cls, stderr: str) -> "Problem | None":
        for line in reversed(stderr.splitlines()):
            if line.startswith('{"code":'):
                try:
                    return cls.model_validate_json(line)
                except ValidationError:
                    return None
        return None


class OmapError(Exception):
    """`code` names a catalogue entry, and `values` fill it in."""

    cause: ClassVar[Cause] = "code"
    exit_status: ClassVar[int] = 1

    def __init__(self, code: str, /, **values: object) -> None:
        self.code = code
        self.problem = Problem(
            code=code,
            cause=self.cause,
            message=say(code, **values),
            fix=say_fix(code, **values),
            skippable=isinstance(self, NotApplicableError),
        )
        super().__init__(self.problem.text("en"))

    def __reduce__(self) -> tuple[object, ...]:
        """To cross from a worker's process as it is, without being worded again."""
        return Exception.__new__, (type(self), *self.args), vars(self)

    def suggesting(self, **parameters: bool | int | float | str) -> "OmapError":
        self.problem.suggestion = parameters
        return self


class InputError(OmapError):
    """The user's files or parameters cannot be used as they are."""

    cause = "input"
    exit_status = 2


class NotApplicableError(InputError):
    """The inputs are sound, but this stage has nothing to work on. A whole study goes on without it."""


class ResourceError(OmapError):
    """Memory, disk, the network or an outside program is lacking."""

    cause = "resource"
    exit_status = 3
