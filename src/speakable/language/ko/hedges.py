"""Korean words that loosen or bound a number. An entry matches the start of a word, so stems are enough."""

# None marks a longer phrase that only looks like a hedge.
BEFORE = {
    "about": "약|대략|대충|얼추|어림잡아|한",
    "nearly": "거의",
    "at_least": "적어도",
    "at_most": "많아야|길어야|기껏해야",
}
AFTER = {
    "about": "정도|쯤|가량|내외|안팎|전후|언저리|선에|선이|선입|선으로|선을|급입|급이|급의|급으로|급은|급인",
    "just_over": "남짓|조금 넘|좀 넘|약간 넘|살짝 넘|갓 넘|겨우 넘|간신히 넘|조금 웃|약간 웃|소폭 웃",
    "nearly": """
        가까이|가까운|에 가까|에 가깝|육박|근접|조금 안 |좀 안 |약간 안 |살짝 안 |조금 못 |약간 못 |살짝 못 |조금 밑
    """,
    "band": "초반|중반|후반|초중반|중후반",
    "at_least": "이상",
    "over": "초과|넘|훌쩍 넘|크게 넘|웃도|웃돌|웃돕|상회|돌파",
    "at_most": """
        이하|이내|안쪽|안에|안으로|내에|내로|내 도착|내 배송|넘지 않|넘지 못|넘지는 않|넘진 않|넘기지 않|넘기지 못|
        안 넘|못 넘|초과하지 않|채 넘지
    """,
    "under": """
        미만|안 되|안 돼|안 됩|안 됐|안 된|안 될|안되|안돼|안됩|채 안|채 되지|채 못|못 미|못 되|
        되지 않|안 걸|안 기다|안 남|안 들|안 듭|걸리지 않|아래|밑으로|
        밑도|밑돌|밑돕|하회|미치지 못|안 하|안 해|안 합
    """,
    None: "이상하|이상한|이상해|이상적|이상 없|정도로는 안",
}
CONJUNCTIONS = "과|와|및|또는|이나|나"  # "약 740과 990" hedges both
PARTICLES = "이|가|을|를|은|는|도|에|에는|에도"  # may stand between the number and the hedge

# "예산을 500만 원 초과" says by how much. These words bound nothing when what they exceed is named before the number.
BY_AMOUNT = "초과|넘어|넘었|넘습|넘는|넘겨|넘겼|넘깁|넘네|넘지만|아래|웃|밑|상회|하회|못 미"
OBJECT_ENDINGS = ("을", "를", "보다")

BAND = "대"  # 19억대, 6억 원대; after a small bare number it is a counter
BAND_LEADS = ""
RELATIONS = SPANNING = SPANNING_BOUND = ""
