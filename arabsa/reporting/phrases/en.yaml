# The report's own words. Each language has the same keys and the same {fields}.
direction: ltr
months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
comma: ", "

title: What reviewers say
title_of: "What reviewers say: {file}"
nothing: No opinions were found. Check that the column holds Arabic reviews.

# The heading
arabic_reviews: Arabic reviews
with_complaint: With a complaint
mean_stars: Mean stars
all_rows: "Rows read: {count}."
apart: "Left out of every rate: {outcomes}."
with no Arabic: "{count} with no Arabic"
empty: "{count} empty"
refused: "{count} refused"
only: Only {filters}.
stars_from: Stars from the column “{column}”.
dates_from: Dates from the column “{column}”.
unrated: "With no stars that can be read: {count}."
own_labels: Opinions from the file's own labels.
few_reviews: There are few reviews, so take the order and the shares as a hint.

# The four questions
fix: What should we fix first?
cost: What does it cost?
trend: Is it getting better?
groups: Who does better?
fix_answer: "{name}: {share} of reviews."
fix_next: Then {names}.
named_share: "{name} ({share})"
no_problems: No review says what went wrong.
cost_answer: "{name}: {stars} stars lost in each such review ({interval})."
cost_total: "Most taken from the mean: {stars} stars, by {name}."
cost_none: No problem's cost can be told from chance yet.
cost_few: Too few reviews with stars share a problem to say.
no_stars: No stars were found.
better: Yes. Reviews with a complaint fell from {before} to {after} since {since}.
worse: No. Reviews with a complaint rose from {before} to {after} since {since}.
steady: Complaints as a whole have not moved by more than chance.
rose: "{name}: up from {before} to {after} since {since}."
fell: "{name}: down from {before} to {after} since {since}."
no_change: No problem rose or fell by more than chance.
unclear: Unclear.
mix: "{change} That may only be a shift in the mix of {column}."
no_trend: The dates are too few or too close to show a trend.
no_dates: No dates were found.
date_doubt: The dates do not show whether {example} is day first. Give --date-order dmy, mdy or ymd to see the trend.
leads: "Ahead: {name}, {figures}."
trails: "Behind: {name}, {figures}."
highest: "Highest: {name}, {figures}."
lowest: "Lowest: {name}, {figures}."
group_stars: "{stars} stars and {share} complaining"
group_share: "{share} complaining"
gap_chance: No group is ahead by more than chance.
group_problem: "{name} at {group}: {share}, against {rest} elsewhere."
groups_small: Too few groups are large enough to rank.
under: "By {column}: {answer}"
one_group: There is only one group.

# Problems, requests and praise
problems: Problems
problem: Problem
share: Share of reviews
reviews: Reviews
star_cost: Stars lost
interval: "{low}\u00a0to\u00a0{high}"
any_complaint: Any complaint
unspecified: "{topic}, in general"
more_problems: More problems
more: More
open_hint: Open a row for more of its reviews.
bare_complaints: "Only call it bad, with no reason: {count} ({share})."
bare_praise: "Only call it good: {count} ({share})."
association: >-
  Stars lost compares reviews with and without a problem, other problems held equal, with a 95% interval.
  It is an association, not a proven cause.
requests: What customers ask for
praise: What they praise

# The trend
week: week
month: month
year: year
week_of: the week of {day}
chart: Reviews with a complaint, by {unit}
trend_table: Problems by {unit}
pale: "Pale: fewer than {count} reviews."
counted_from: Relative dates ({count}) are counted from {day}.
left_out: "Not shown, being older or more roughly dated: {count}."
undated: "With no date: {count}."
unreadable_dates: "With no date that can be read, such as {example}: {count}."

# Groups
groups_by: Problems by {column}
group: group
all: All
blank: (blank)
small: small sample
small_note: "* A small sample, of fewer than {count} reviews."
largest: The {count} largest of {total} groups.
marks: ▲ higher and ▼ lower than in the other reviews, by more than chance. Green is better, red is worse.

method: >-
  Made by arabsa. The analysis is automatic and makes mistakes, so read the quotes before you act on a count.
  Every share and mean is of the Arabic reviews, and a review counts once for each problem. Phone numbers and e-mail
  addresses are masked.

# The workbook
about: About
request: Request
topic: Topic
usual_aspects: Mostly about
cost_low: Interval from
cost_high: Interval to
quote: Quote
quotes: Quotes
stars: Stars
date: Date
groups_sheet: Groups
period: Period
changes: Changes
since: Since
before: Before
after: After
note: Note
better_at: Better than the rest
worse_at: Worse than the rest
bare: Bare verdicts
