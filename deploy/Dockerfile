# From the root of the repository: docker build -f deploy/Dockerfile -t worldcraft .

FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run pack
RUN npm install --global --prefix /opt/worldcraft --offline ./tarballs/worldcraft-cli-*.tgz

FROM node:24-slim
COPY --from=build /opt/worldcraft /opt/worldcraft
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/worldcraft/bin:$PATH \
    WORLDCRAFT_DATA=/data \
    WORLDCRAFT_LAN=1 \
    WORLDCRAFT_PORT=4173
USER node
VOLUME /data
EXPOSE 4173
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.WORLDCRAFT_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["worldcraft", "serve", "--json"]
