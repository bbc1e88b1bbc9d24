# docs/server.md says how to run it.
FROM python:3.11-slim AS build
COPY . /src
RUN python -m venv /opt/hanpan && /opt/hanpan/bin/pip install --no-cache-dir "/src[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/hanpan /opt/hanpan
RUN useradd --uid 1000 --create-home hanpan && install -d -o hanpan -g hanpan /data
ENV PATH=/opt/hanpan/bin:$PATH HANPAN_DB=sqlite:////data/hanpan.db
USER 1000
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s --timeout=10s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["hanpan", "serve", "--host", "0.0.0.0", "--port", "8000"]
