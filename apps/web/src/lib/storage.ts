// Storage may be full or switched off, and no page may fail for that.

const PREFIX = 'bluffhouse.';

export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes the entry. */
export function writeStored(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The value then lasts only as long as the page.
  }
}

export function storedKeys(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Tells of what other tabs store. The key is null if they cleared everything. */
export function onStoredElsewhere(listener: (key: string | null) => void): void {
  if (typeof addEventListener === 'undefined') return;
  addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener(key && key.slice(PREFIX.length));
  });
}
