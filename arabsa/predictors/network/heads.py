"""What the network says of each word: one row of numbers, in these columns."""

from itertools import accumulate, pairwise

TOPICS = (
    *("GENERAL", "SERVICE", "WAITING", "DELIVERY", "PRICES", "PAYMENT", "FOOD", "DRINKS", "QUALITY", "CHOICE"),
    *("AMBIENCE", "CLEANLINESS", "LOCATION", "FACILITIES", "ROOMS", "SOFTWARE", "CONTENT"),
)
PROBLEMS = (
    *(None, "fraud", "rude", "unresponsive", "unskilled", "cancelled", "late", "undelivered", "wrong-item", "damaged"),
    *("expensive", "extra-fees", "offer", "charged", "refund", "cannot-pay", "taste", "cold", "spoilt", "portion"),
    *("broken", "misdescribed", "connection", "unavailable", "noisy", "crowded", "dirty", "bug", "lag", "login"),
    *("ads", "missing-feature", "confusing"),
)
KINDS = ("positive", "negative", "neutral", "request")
# The tags of a stretch of words.
OUTSIDE, BEGINS, CONTINUES = range(3)
LINK_WIDTH = 24
# How many words may lie between opinion words and their aspect.
LINK_REACH = 16

_WIDTHS = (3, 3, len(KINDS), len(TOPICS), len(PROBLEMS), 2, LINK_WIDTH, LINK_WIDTH)
# All but the last two are probabilities. An opinion word belongs to an aspect word with the log odds of its QUERY
# times the other's KEY, plus a weight for their distance. NAMED says whether it has an aspect at all.
ASPECT, OPINION, KIND, TOPIC, PROBLEM, NAMED, QUERY, KEY = (
    slice(*ends) for ends in pairwise([0, *accumulate(_WIDTHS)])
)
CHOICES = (ASPECT, OPINION, KIND, TOPIC, PROBLEM, NAMED)
WIDTH = KEY.stop
