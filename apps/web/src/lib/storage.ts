// Storage may be full or switched off, and no page may fail for that.

export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`bluffhouse.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the entry. */
export function writeStored(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`bluffhouse.${key}`);
    else localStorage.setItem(`bluffhouse.${key}`, JSON.stringify(value));
  } catch {
    // The value then lasts only as long as the page.
  }
}
