import type { Site } from '@bluffhouse/contracts';
import { useSite } from './use-site';

type Doors = Pick<Site, 'signUp' | 'guests'>;

const OPEN: Doors = { signUp: true, guests: true };

/** Which ways in this installation offers. Until the server has said, all are shown; it refuses any that is closed. */
export const useDoors = (): Doors => useSite() ?? OPEN;
