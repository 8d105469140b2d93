const FINAL_TEXT = 0x81;

/**
 * A server's WebSocket frame (RFC 6455, section 5.2), as a string of its bytes, to be written as `latin1`. Frames in this
 * form are joined and written without a buffer being made, where `ws` writes each header and each text apart.
 */
export function textFrame(text: string): string {
  const size = Buffer.byteLength(text);
  const bytes = size === text.length ? text : Buffer.from(text).toString('latin1');
  if (size < 126) return String.fromCharCode(FINAL_TEXT, size) + bytes;
  const [high, low] = [(size >> 8) & 0xff, size & 0xff];
  if (size < 0x10000) return String.fromCharCode(FINAL_TEXT, 126, high, low) + bytes;
  return String.fromCharCode(FINAL_TEXT, 127, 0, 0, 0, 0, size >> 24, (size >> 16) & 0xff, high, low) + bytes;
}
