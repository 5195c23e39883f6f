from dataclasses import replace

import pytest

import arabsa
from arabsa.analyzer import Analyzer
from arabsa.training.tuning import calibrated, with_thresholds


@pytest.fixture(scope="module")
def linear(clinics):
    return arabsa.train(replace(clinics, examples=clinics.examples[:40]), groups=["word"], from_scratch=True)


def span_f1(model, linear, corpus):
    return arabsa.evaluate(Analyzer(model, linear.grammar), corpus).span_f1


def test_tuning_mends_a_bad_threshold(linear, clinics):
    blind, dev = linear.model.with_thresholds(aspect=1.0), replace(clinics, examples=clinics.examples * 3)
    tuned = with_thresholds(blind, linear.grammar, dev)
    assert span_f1(blind, linear, clinics) < 50 < 90 < span_f1(tuned, linear, clinics)


def test_too_few_examples_leave_the_thresholds_alone(linear, clinics):
    blind = linear.model.with_thresholds(aspect=1.0)
    assert with_thresholds(blind, linear.grammar, clinics).predictor.thresholds.aspect == 1


def test_a_model_that_is_always_wrong_loses_confidence(linear, clinics):
    wrong = [e._replace(labels=(e.labels[0]._replace(polarity="neutral"),)) for e in clinics.examples]
    humbled = Analyzer(
        calibrated(linear.model, linear.grammar, replace(clinics, examples=tuple(wrong))), linear.grammar
    )
    before, after = (analyzer("الضماد خنفشاري").opinions[0].confidence for analyzer in (linear, humbled))
    assert after < 0.2 < 0.5 < before
