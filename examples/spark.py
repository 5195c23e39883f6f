"""The same analyser on a Spark cluster, through mapInPandas. Workers need arabsa, pandas and pyarrow installed.

Run: python examples/spark.py [--master URL] [--grammar PACK] [-o FOLDER]
"""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from pyspark.sql import DataFrame, SparkSession

import arabsa

COLUMNS = {
    "aspect": "string",
    "lemma": "string",
    "polarity": "string",
    "category": "string",
    "trigger": "string",
    "problem": "string",
    "request": "boolean",
}


def opinions(reviews: DataFrame, analyzer: "arabsa.Analyzer") -> DataFrame:
    """One row for each opinion in the `review` column, with its review's `id`."""
    # An analyser pickles whole, so the pack and the model travel with it and no worker needs their files.
    shared = reviews.sparkSession.sparkContext.broadcast(analyzer)

    def analyse(batches: Iterator[pd.DataFrame]) -> Iterator[pd.DataFrame]:
        for batch in batches:
            found = arabsa.opinions_frame(batch.set_index("id")["review"], shared.value, progress=False)
            yield found[list(COLUMNS)].reset_index()

    return reviews.mapInPandas(analyse, ", ".join(["id long", *(f"{name} {kind}" for name, kind in COLUMNS.items())]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--master", default="local[2]")
    parser.add_argument("--grammar", help="your own pack; default: the hotels domain")
    parser.add_argument("-o", "--output", help="a folder for the opinions as Parquet; default: show the complaints")
    arguments = parser.parse_args()

    os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    with SparkSession.builder.master(arguments.master).appName("arabsa").getOrCreate() as spark:
        sample = spark.read.csv(
            str(Path(__file__).with_name("reviews.csv")), header=True, inferSchema=True, multiLine=True, escape='"'
        )
        analyzer = arabsa.load(grammar=arguments.grammar) if arguments.grammar else arabsa.load("hotels")
        found = opinions(sample.repartition(2), analyzer)
        if arguments.output:
            found.write.parquet(arguments.output)
        else:
            found.where("polarity = 'negative'").groupBy("category", "problem").count().orderBy(
                "count", ascending=False
            ).show(5)
