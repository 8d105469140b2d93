/** Chromium maps this name to 127.0.0.1, and treats it as a phone treats a home network's address: as not secure. */
export const LAN_HOST = 'bluffhouse.test';
