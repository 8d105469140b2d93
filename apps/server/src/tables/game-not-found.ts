import { notFound, type Refusal } from '@bluffhouse/contracts';

export const gameNotFound = (): Refusal => notFound('game-not-found', 'There is no such game.');
