"""English words that tell the checker what a number is doing. `_` joins the words of a phrase."""

# The language's word order.
NOUN_FOLLOWS_NUMBER = True  # "131 homes sold"
MARKER_FOLLOWS = False  # "than X", not "X than"
PARTICLES = ""
COPULAS = ""
ENDINGS: dict[str, str] = {}

NIGHT_COUNTERS = AGE_COUNTERS = ""
COUNTER_SUBJECTS: dict[str, tuple[str, ...]] = {}
STATUTORY_RATES: dict[str, tuple[str, ...]] = {}  # they differ by country
COUNT_WORDS = {"both": 2, "pair": 2, "couple": 2, "twins": 2}  # that count, and are no claims
NEGATING = ("un", "non", "in")  # before a field's name: unpatched
GOAL_ENDINGS = ()
ODDS, ONE = "in", "one"  # one in five
IMPLIED_CURRENCY: str | None = None

# Words that bear on whether a number may be replaced.
HOW_MUCH = "how much"
PACKS = "bundle pack case box crate carton pallet kit dozen batch contract lot"
BOUNDARIES = "until till unless once when if every each after before reaches reach"

CUES = {
    # Direction
    "UP": "up widen expand expanded recover rebound adds added adding rise rose risen rising increase gain grew grow "
    "grown growth climb jump surge soar rally rallied hike raise higher more larger bigger longer heavier pricier "
    "more_expensive costlier greater above ahead outpace exceed extra additional warmer hotter farther further taller "
    "wider later outscore beat overshoot surplus appreciate spike uptick advance busier exceeded lengthen prolong",
    "DOWN": "down narrow narrowed contracted compress fall fell fallen drop decrease decline slip slid slide dip sank "
    "shrank shrink plunge tumble cut reduce reduction lower less fewer smaller shorter lighter cheaper less_expensive "
    "below behind shy short cooler colder closer nearer earlier lose lost trail deficit shortfall depreciate ease "
    "shed narrower undercut shorten trim slash lessen",
    "GAP": "free unused sooner quicker difference differ diff gap change chg delta spread apart margin swing save "
    "savings saving off over under faster slower better worse older newer younger improve improvement lead edge leave "
    "left remain remaining minus versus vs compared discount markdown markup move variance variation yoy mom qoq wow "
    "year_over_year return away separate victory win_by rest outstanding need to_go spare headroom leave_you_with "
    "leaves_you_with left_with overdue due_in from_now upgrade defeat profit loss pnl net",
    "CHANGE": "change chg delta diff difference growth return gain ytd yoy mom qoq pnl variance surprise",
    # Statistics
    "SUM": "added add_up_to adds_up_to total totaling totalling totaled sum combined altogether together overall "
    "in_all all_in cumulative accumulate accumulation aggregate plus add subtotal across comes_to come_to came_to "
    "including include included all_told with_tax bring brings collectively doing_both for_both both_would",
    "MEAN": "average avg mean typical typically than_usual than_normal",
    "MEDIAN": "median",
    "SPREAD": "standard_deviation std stdev stddev",
    "MAX": "max maximum highest high peak largest biggest longest heaviest priciest greatest busiest warmest hottest "
    "farthest furthest tallest strongest top up_to as_high_as as_much_as widest ceiling tops_out upper_limit "
    "upper_bound",
    "MIN": "floor_price price_floor seller_floor reserve_price min minimum lowest low smallest shortest lightest "
    "cheapest fewest coldest coolest closest nearest bottom trough weakest as_low_as as_little_as starting_at "
    "start_at starting_from quietest lower_limit lower_bound",
    "EXTREME": "best worst fastest slowest oldest newest earliest",
    "MOST": "most",
    "LEAST": "least",
    "LARGE": "expensive popular active costly valuable",
    "SMALL": "affordable",
    "RANGE": "range ranging between vary varies varied varying fluctuate span anywhere",
    "SHARE": "share of_the of_total of_your of_all of_them of_those of_its of_which portion proportion account_for "
    "accounting_for accounted_for accounts_for make_up makes_up made_up represent percentage rate ratio fraction "
    "out_of utilization attainment margin of_a of_our of_their used complete full",
    "PER": "per each apiece a_piece",
    "ONCE": "once flat one_time one_off single per_order per_booking per_stay per_visit",
    "MINUS": "less minus taken_off comes_off come_off credited deduct deducted subtract subtracting after",
    "PRODUCT": "times worth equal equals equivalent convert works_out work_out would get cost multiply or for",
    "SCALE": "scale",
    "RANK": "rank ranked ranking place position",
    # Which records
    "DAY": "day",
    "RECORD": "one option listing item result entry choice record row",
    "#1": "first",
    "#2": "second",
    "#3": "third",
    "#4": "fourth",
    "#5": "fifth",
    "#6": "sixth",
    "#7": "seventh",
    "RESPECTIVELY": "respectively",
    "ALL": "all every both none throughout always stay remain",
    "EACH_ONE": "all every both each everyone everything everywhere whichever any_of",
    "ALWAYS": "always never stayed stays remained throughout",
    "BOTH": "both",
    "NONE": "none nothing neither never no_one nobody",
    "NO": "no",
    "IN_ALL": "in_total altogether together in_all all_in",
    "WHOLE": "whole entire",
    "WHOLE_PERIOD": "the_period this_period whole_period entire_period all_week throughout_the_week"
    " throughout_the_month throughout_the_year",
    "PREVIOUS": "previous prev prior last_year last_month last_week last_quarter last_season last_term last_weekend "
    "year_ago a_year_earlier before "
    "original originally formerly former old earlier preceding yesterday regular regularly last_time used_to ly",
    "YEAR_AGO": "year_over_year yoy year_ago last_year a_year_earlier year_on_year",
    "FIRST": "initial initially beginning outset",
    "LATEST": "latest most_recent most_recently",
    "NOW": "now currently current right_now at_the_moment presently at_present",
    "PAST": "was were had as_of earlier previously ago last_known last_checked last_recorded last_updated at_the_time "
    "outdated stale out_of_date back_then when_i_checked stood closed",
    "AGO": "ago late overdue past_due since",
    "AHEAD": "until till from_now from_today away left remaining to_go due_in expires_in renews_in",
    "FROM_NOW": "ago overdue from_now from_today away left to_go due_in expires_in renews_in",
    "PRONOUN": "it its they their he his him she her this that these those there which who",
    # Grammar
    "THAN": "than vs versus compared_to compared_with relative_to against",
    "AGAINST": "above below over under beyond from since behind of as off",
    "THROUGH": "through thru to until",
    "UNTIL": "until till",
    "SINCE": "since from",
    "ONE": "a an",
    "PREDICATE": "s is was has had costs offers sells goes comes trades charges",
    "COPULA": "is was are were",
    "CONFIRM": "right correct",
    "BELIEF": "heard i_think i_thought i_believe was_told were_told told_me i_remember i_recall i_assume i_read "
    "should_have should_be supposed_to pretty_sure if_i_remember",
    "WISH": "want like need hoping plan planning thinking going_to can_i could_i looking_for please",
    "REQUEST": "change set update add book buy send transfer make pay find cancel put convert calculate reschedule "
    "move adjust sell quote",
    "FUTURE": "will ll afterward afterwards",
    "NEED": "need needs to_reach to_unlock to_qualify",
    "NEW": "new requested desired",
    "AS_SAID": "as_you_said as_you_thought as_you_mentioned as_you_heard",
    "INSTEAD": "rather_than instead actually",
    "OUTDOES": "leads trail beat outscore exceed outpace outsell outsold outperform defeat defeated edged led "
    "surpass undercut fall_short falls_short fell_short",
    "SURPLUS": "surplus",
    "ADJUSTMENT": "bonus preferential surcharge premium",
    "BY": "by",
    "YES": "yes yep correct right indeed exactly",
    "RELATIVE": "which who whose",
    "EQUATIVE": "as of",
    "AMONG": "of",
    "TOWARDS": "to",
    "HALVES": "half halve split both couple twice double two",
    "ADVICE": "recommend recommended suggest suggested suggestion consider advisable ideally rule_of_thumb "
    "general_rule as_a_rule aim aim_for should "
    "try good_target typically generally usually commonly tend often best_practice guideline by_law",
    "EXAMPLE": "example e_g for_instance such_as format like",
    "OFFER": "want_me would_you_like shall_i let_me let_me_know i_can i_ll i_will could_you please",
    "OTHERS": "other others rest remaining",
    "REST": "others the_other the_rest",
    "WITH": "after including incl included inclusive net_of",
    "WITHOUT": "before excluding excl excluded exclusive without except leaving_out not_counting apart_from",
    "COUNTING": "including incl included inclusive with",
    "ABOVE": "over past clear beyond",
    "BELOW": "under",
    "FROST": "below below_zero below_freezing subzero sub_zero negative minus",
    "YOURS": "your",
    "NEXT": "next following",
    "SLOWER": "slower slowed",
    "FASTER": "faster quicker sooner",
    "LEADING": "ahead behind lead trail",
    "LATE": "late later delayed behind_schedule pushed_back postponed",
    "EARLY": "early earlier ahead_of_schedule brought_forward",
    # These are about a number itself, as "cheaper" need not be.
    "LEVEL": "higher lower more less above below greater fewer larger smaller",
    "MOVE": "up down rose risen fell fallen drop increase decrease decline grew grown climb jump shrank sank slip dip",
    "SAVED": "save saving savings",
    "BEFORE": "before",
    "AFTER": "after",
    "FROM": "from",
    "AT": "on for in at by from during of",
    "AND": "and or",
    "BREAK": "and but while whereas although though however because so which with after whose followed yet then "
    "including plus if when since",
    "IF": "if assuming suppose say would",
    "QUOTE": "budget limit you_mentioned you_asked you_wanted you_want you_had you_said you_requested you_set "
    "you_specified you_need you_have_in in_mind your_target your_goal threshold cutoff criteria requirement "
    "you_heard you_were_told you_thought you_remember you_recall your_estimate you_expected you_saw you_were_quoted "
    "your_offer you_suggested you_proposed your_cap your_max your_maximum your_minimum can't_confirm cannot_confirm",
    "AGREE": "agreed can_do it_is_a_deal",
    "NOT": "cannot unable not no never without n't isn't doesn't don't aren't misses excluding failed_to yet_to",
    "PICK": "top pick recommend recommendation best following compare",
    "THOSE": "these those first last next other remaining here",
    "TALK": "thing reason way tip step point_to note question caveat factor takeaway idea suggestion word sentence "
    "moment more_thing catch downside",
    "STOP": "a an the of in on at to for by from with and or but is are was were be been being am has have had do "
    "does did will would can could may might should must shall it its this that these those there here i you your "
    "yours we our us they their them he his him she her my me as than so if then which who whose what when where "
    "while also just only still about around roughly approximately nearly almost very quite not no yes into onto "
    "through per s t ll re ve d m it's that's there's here's you're you'll you've i'm i'd i'll we've they've they're "
    "vs versus each both whereas although though however because after during since until",
}
