"""The words of a figure's key, by meaning. Case and separators don't matter: `std_dev` is "stddev"."""

STATISTICS = {
    "count": "count cnt n num numberof freq frequency",
    "tally": "number",  # a count of things, never of a column of numbers
    "rows": "rows row records record entries observations nrows",
    "distinct": "distinct unique nunique ndistinct uniq",
    "missing": "missing null nulls blank blanks",
    "sum": "sum",
    "total": "total",  # a sum, or beside a word for counting, just "all"
    "mean": "mean avg average",
    "min": "min minimum lowest smallest",
    "max": "max maximum highest largest",
    "range": "range",
    "iqr": "iqr interquartilerange",
    "std": "std stdev stddev sd standarddeviation samplestd samplestddev stdsample stddevsamp samplestandarddeviation",
    "variance": "var variance samplevariance samplevar varsamp",
    "population std": "populationstd popstd stdpop stddevpop pstdev populationstddev populationstandarddeviation",
    "population variance": "populationvariance popvar varpop pvariance",
    "percent": "pct percent percentage rate %",
    "share": "share",  # a percentage, which may be of a column's sum
    "ratio": "ratio fraction proportion",
}
GRAMMAR = {
    "filler": "of the in for by where with is are and overall all value values",
    "not": "not non un without excluding",
    "among": "among within",  # the conditions after it are a share's denominator
    "percentile": "percentile pctl pctile",
    "p": "p",  # p90
    "quantile": "quantile q",  # q1, q75, quantile_0.9
    "quartile": "quartile",
    "ordinal": "th st nd rd",
    "between": "between",
}
LEVELS = {0.25: "firstquartile lowerquartile", 0.5: "median", 0.75: "thirdquartile upperquartile"}
BOUNDS_BEFORE = {
    ">": "over above gt greaterthan morethan exceeding >",
    ">=": "atleast gte ge >= ≥",
    "<": "under below lt lessthan <",
    "<=": "atmost upto lte le <= ≤",
}
BOUNDS_AFTER = {">=": "ormore orabove orover plus +", "<=": "orless orbelow orunder orfewer"}

# Other names for a column, as (pattern, replacement) on its label in lower case with spaces between words.
PLURALS = ((r"([^aeiou])y$", r"\1ies"), (r"(s|x|ch|sh)$", r"\1es"), (r"([a-rt-z])$", r"\1s"))
SINGULARS = ((r"ies$", "y"), (r"([^s])s$", r"\1"))
THINGS = ((r" (?:id|no|number|code|name|key)$", ""),)  # order_id names an order
EVENTS = ((r"^(?:is|has|was) ", ""), (r" (?:flag|yn)$", ""), (r"ed$", ""), (r"ed$", "e"), (r"ed$", "s"))  # yes or no
