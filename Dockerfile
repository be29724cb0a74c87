FROM python:3.11-slim

WORKDIR /app
# For voice messages: --build-arg REQUIREMENTS=requirements-voice.txt
ARG REQUIREMENTS=requirements.txt
COPY $REQUIREMENTS .
RUN pip install --no-cache-dir -r $REQUIREMENTS
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home saywell \
    && install -d -o saywell -m 700 /data

USER saywell
ENV SAYWELL_HOME=/data HF_HOME=/data/models SAYWELL_LISTEN=0.0.0.0
EXPOSE 8080
VOLUME /data
CMD ["saywell", "serve"]
