"""The guard by itself, around any model. It needs no extra."""

from homes import CONTRACT, QUESTION, search

from speakable import Context, Guard


def model(prompt: str) -> str:
    return "래미안 가격은 190억입니다."  # ten times the price


guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
block = guard.turn(QUESTION)
facts = guard.give("search", search("래미안"))
print(guard.repair(model(f"{guard.static}\n{QUESTION}\n{block}\n{facts}")).text)
