FROM python:3.11-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home saywell \
    && install -d -o saywell -m 700 /data

USER saywell
ENV SAYWELL_HOME=/data HF_HOME=/data/models SAYWELL_LISTEN=0.0.0.0
EXPOSE 8080
VOLUME /data
CMD ["saywell", "serve"]
