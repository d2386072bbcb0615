FROM python:3.11-slim AS build
COPY . /src
RUN python -m venv /opt/sumhill \
    && /opt/sumhill/bin/pip install --no-cache-dir -c /src/constraints.txt '/src[postgres,metrics]'

FROM python:3.11-slim
RUN useradd --system --uid 999 --create-home --home-dir /var/lib/sumhill sumhill
COPY --from=build /opt/sumhill /opt/sumhill
ENV PATH=/opt/sumhill/bin:$PATH XDG_DATA_HOME=/var/lib container=docker
USER sumhill
WORKDIR /var/lib/sumhill
VOLUME /var/lib/sumhill
ENTRYPOINT ["sumhill"]
CMD ["run"]
