# Build from the top of the checkout: docker build -f deploy/Dockerfile -t vegas .
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/vegas \
    && /opt/vegas/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-log-init --no-create-home vegas \
    && install --directory --owner vegas --mode 700 /var/lib/vegas
COPY --from=build /opt/vegas /opt/vegas
ENV PATH=/opt/vegas/bin:$PATH VEGAS_DATA_DIR=/var/lib/vegas
USER 10001
EXPOSE 8000
ENTRYPOINT ["vegas"]
CMD ["serve", "--host", "0.0.0.0"]
