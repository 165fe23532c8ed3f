"""Mistakes in input or set-up. A model's mistake is a result, never one of these."""


class SpeakableError(ValueError):
    """Input that can't be used. The message is one line: the place, the cause and the fix."""


class ContractError(SpeakableError):
    """A contract that is malformed or incomplete, or data that breaks it in strict mode."""


class LimitError(SpeakableError):
    """Input past one of the sizes in `speakable.limits`."""
