"""The rules that tell a model how to use what `Contract.apply` gives it."""


def prompt_rules(locale: str) -> str:
    """Five rules for a system prompt. The text is the same on every call, so it can be cached."""
    from speakable.language import table

    return str(table(locale, "prompts").RULES)
