# From the top of the repository: docker build --file deploy/Dockerfile --tag barbu .
FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN UV_PROJECT_ENVIRONMENT=/opt/barbu \
    uv sync --frozen --no-default-groups --no-editable --compile-bytecode --extra fast --extra postgres

FROM python:3.13-slim
RUN useradd --system --create-home barbu && install -d -o barbu -m 700 /data
COPY --from=build /opt/barbu /opt/barbu
USER barbu
ENV PATH=/opt/barbu/bin:$PATH BARBU_HOST=0.0.0.0 BARBU_PORT=8652 BARBU_DATA=/data
VOLUME /data
EXPOSE 8652
HEALTHCHECK --interval=5s --timeout=3s --start-period=30s \
    CMD python -c "import urllib.request; urllib.request.urlopen('http://127.0.0.1:$BARBU_PORT/readyz')"
ENTRYPOINT ["barbu"]
CMD ["serve"]
