#!/bin/sh
# The image has no Postgres. Left alone, the command would fetch one, whose data would vanish with the container.
case " $* " in
  *' --help '* | *' -h '* | *' --check '*) ;;
  ' start '* | ' restore '*)
    if [ -z "${DATABASE_URL:-}" ]; then
      echo 'Set DATABASE_URL: this image holds no database of its own.' >&2
      exit 1
    fi
    ;;
esac
# With exec, Node itself gets the signal to stop.
exec node /opt/bluffhouse/apps/cli/bin/bluffhouse.js "$@"
