# Spark's own Python images have Python 3.10, which is too old. This takes Spark and its Java from its plain image.
# From the top of the repository:
#
#   docker build -f conf/kubernetes/Dockerfile --build-arg SPARK=4.3.0 -t verbarium .
ARG SPARK
FROM apache/spark:${SPARK} AS spark

FROM python:3.12-slim
ARG SPARK
# What Spark's entry point calls.
RUN apt-get update && apt-get install -y --no-install-recommends tini procps libnss-wrapper \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 185 --create-home spark
COPY --from=spark /opt/java/openjdk /opt/java/openjdk
COPY --from=spark --chown=spark /opt/spark /opt/spark
COPY --from=spark /opt/entrypoint.sh /opt/decom.sh /opt/
ENV JAVA_HOME=/opt/java/openjdk SPARK_HOME=/opt/spark

COPY pyproject.toml LICENSE /opt/verbarium/
COPY lib /opt/verbarium/lib
COPY jobs /opt/verbarium/jobs
RUN pip install --no-cache-dir /opt/verbarium "pyspark==${SPARK}" \
    && verbarium run --out /tmp/compiled && rm -r /tmp/compiled \
    && chown -R spark "$(python -c 'import verbarium; print(verbarium.__path__[0])')/__pycache__"

USER 185
WORKDIR /opt/spark/work-dir
ENTRYPOINT ["/opt/entrypoint.sh"]
