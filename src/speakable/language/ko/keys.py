"""The words of a figure's key, by meaning. Separators don't matter: `표준_편차` is "표준편차"."""

STATISTICS = {
    "count": "건수 개수 갯수",
    "tally": "수",  # a count of things, never of a column of numbers: 인구수 is no count of cells
    "rows": "행 레코드",
    "distinct": "고유 고유값 고윳값 유일 종류 중복제거",
    "missing": "결측 결측치 누락 빈칸",
    "total": "총",  # a sum, or beside a word for counting, just "all"
    "sum": "합계 합 총합 총계 총합계 총액",
    "mean": "평균 평균치",
    "min": "최소 최솟값 최저 최소치",
    "max": "최대 최댓값 최고 최대치",
    "range": "범위",
    "iqr": "사분위범위 사분위수범위",
    "std": "표준편차 표본표준편차",
    "variance": "분산 표본분산",
    "population std": "모표준편차",
    "population variance": "모분산",
    "percent": "비율 백분율 퍼센트 률 율",
    "share": "비중 점유율 구성비",  # a percentage, which may be of a column's sum
    "ratio": "",
}
GRAMMAR = {
    "filler": "의 인 값 전체",
    "not": "미 비",
    "not, after": "제외 아닌",
    "among, after": "중",  # the conditions before it are a share's denominator
    "percentile": "백분위 백분위수 퍼센타일 분위수",
    "quartile": "사분위 사분위수",
    "ordinal": "번째 제",
}
LEVELS = {0.5: "중앙값 중간값 중위수 중위값 중위 중앙"}
BOUNDS_BEFORE: dict[str, str] = {}
BOUNDS_AFTER = {">": "초과", ">=": "이상", "<": "미만", "<=": "이하"}

# Other names for a column, as (pattern, replacement) on its label in lower case with spaces between words.
PLURALS = ()
SINGULARS = ()
THINGS = ((r"(?<=..) ?(?:번호|코드|명|id)$", ""),)  # 주문번호 names a 주문
EVENTS = ((r" ?(?:여부|유무)$", ""),)  # yes or no
