// Jest loads every module afresh for each file, and loading the server costs more than most specs do. So a whole run
// loads the specs in a few shares. A spec that is named on the command line still runs by itself.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
// Its own `afterAll` must follow the whole share.
import '../stores.js';

const SOURCE = join(__dirname, '../../src');
const SHARES = readdirSync(__dirname).filter((name) => name.endsWith('.together.ts'));

export function runShare(file: string) {
  const share = SHARES.findIndex((name) => join(__dirname, name) === file);
  const specs = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /(?<!\.slow)\.spec\.ts$/.test(path),
  );
  for (const [index, spec] of specs.sort().entries()) {
    if (index % SHARES.length === share) describe(spec, () => void jest.requireActual(join(SOURCE, spec)));
  }
}
