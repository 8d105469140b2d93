# From the root of the checkout: docker build -f docker/Dockerfile -t bluffhouse .
FROM node:24-bookworm-slim AS base

# The image holds the same package that `npm pack` makes for any other install.
FROM base AS build
WORKDIR /build
COPY . .
RUN npm pack && tar -xzf bluffhouse-*.tgz && chmod -R a+rX package

# Its dependencies come at the lock file's versions. Without --legacy-peer-deps, Prisma's command and TypeScript would
# stay as optional peers. Prisma's client brings a query compiler for each of five databases.
FROM base AS dependencies
WORKDIR /dependencies
COPY package.json package-lock.json ./
RUN npm pkg delete devDependencies workspaces \
  && npm install --legacy-peer-deps --ignore-scripts --no-audit --no-fund \
  && find node_modules/@prisma/client/runtime -name 'query_compiler_*' ! -name '*.postgresql.*' -delete

FROM base
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
COPY --from=dependencies /dependencies/node_modules /opt/bluffhouse/node_modules
COPY --from=build /build/package /opt/bluffhouse
COPY --chmod=755 docker/entrypoint.sh /usr/local/bin/bluffhouse
# Mount a folder here for `backup` and `restore`.
WORKDIR /backups
# The base image's account "node", by number, so that an orchestrator can see that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/live`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["bluffhouse"]
CMD ["start"]
