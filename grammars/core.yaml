# What holds in every domain: one file for each phenomenon in core/, and the trigger lexicons.
#
# Priorities of the polarity rules, highest first:
#   90 questions            80 wishes, conditions and needs      70 change, exceptions and false negation
#   65 negation before the aspect and absence                    60 an opinion right after the aspect
#   55 an opinion right before it                                50 longer reaches, coordination and pronouns
#   30 emoji                20 dispersed opinions                10 an aspect that is its own trigger
# A vote above a rule keeps that rule from deciding, and so hands the case to the model.
include:
  - ../lexicons/dictionary.yaml
  - ../lexicons/function-words.yaml
  - ../lexicons/names.yaml
  - ../lexicons/aspects/not-aspects.yaml
  - ../lexicons/triggers/*.yaml
  - core/*.yaml
