import type { Site } from '@bluffhouse/contracts';
import { useEffect, useState } from 'react';
import { api } from '../session/client';

type Doors = Pick<Site, 'signUp' | 'guests'>;

const OPEN: Doors = { signUp: true, guests: true };
let asking: Promise<Doors> | undefined;

/** Which ways in this installation offers. Until the server has said, all are shown; it refuses any that is closed. */
export function useDoors(): Doors {
  const [doors, setDoors] = useState(OPEN);
  useEffect(() => {
    asking ??= api()
      .site()
      .catch(() => {
        asking = undefined;
        return OPEN;
      });
    void asking.then(setDoors);
  }, []);
  return doors;
}
