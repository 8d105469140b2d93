import { createHash } from 'node:crypto';
import { open, stat, type FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { OperatorError } from '../platform/operator-error.js';
import { BACKUP_FORMAT, BACKUP_VERSION, ENTRY_SCHEMAS, endSchema, headerSchema } from './format.js';
import type { Entry, Header } from './format.js';

const CHUNK_BYTES = 64 * 1024;
const GZIP_MAGIC = 0x1f8b;
/** Far more than any row or append, yet a file with no line ends cannot fill the memory. */
const MAX_LINE_CHARACTERS = 32 * 1024 * 1024;

const anyVersionSchema = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int() });

function parseJson(line: string): object {
  try {
    return Object(JSON.parse(line)) as object;
  } catch {
    return {};
  }
}

export const fromNewerRelease = (path: string, sign: string): OperatorError =>
  new OperatorError(`${path} was made by a newer release of Bluffhouse: ${sign}. Upgrade, and then restore it.`);

/** A backup, compressed or not, which can be read many times over in little memory. */
export class BackupReader {
  private offset = 0;

  private constructor(
    readonly path: string,
    private readonly file: FileHandle,
    private readonly size: number,
  ) {}

  static async open(path: string): Promise<BackupReader> {
    const found = await stat(path);
    if (!found.isFile()) throw new OperatorError(`${path} is not a file.`);
    if (found.size === 0) throw new OperatorError(`${path} is empty.`);
    return new BackupReader(path, await open(path), found.size);
  }

  /** How far the latest reading has got, from 0 to 1. */
  get progress(): number {
    return this.offset / this.size;
  }

  async header(): Promise<Header> {
    for await (const line of this.lines()) {
      const first = parseJson(line);
      const { data } = anyVersionSchema.safeParse(first);
      if (!data) break;
      if (data.version > BACKUP_VERSION) throw fromNewerRelease(this.path, `its format has version ${data.version}`);
      const header = headerSchema.safeParse(first);
      if (header.success) return header.data;
      throw this.damaged('its first line is malformed');
    }
    throw new OperatorError(`${this.path} is not a Bluffhouse backup, or its beginning is damaged.`);
  }

  /** Only once this has ended without an error is the file known to be whole. */
  async *entries(): AsyncIterable<Entry> {
    const hash = createHash('sha256');
    let sha256: string | undefined;
    let number = 0;
    for await (const line of this.lines()) {
      if (sha256 !== undefined) throw this.damaged('it goes on after its last line');
      const value = parseJson(line);
      const [key = ''] = Object.keys(value);
      if (key === 'sha256') {
        sha256 = endSchema.safeParse(value).data?.sha256 ?? '';
        continue;
      }
      hash.update(`${line}\n`);
      if (++number === 1) continue;
      const schema = Object.hasOwn(ENTRY_SCHEMAS, key) ? ENTRY_SCHEMAS[key as keyof typeof ENTRY_SCHEMAS] : undefined;
      const entry = schema?.safeParse(value).data;
      if (!entry) throw this.damaged(`line ${number} is malformed`);
      yield entry;
    }
    if (sha256 === undefined) throw this.cutShort();
    if (sha256 !== hash.digest('hex')) throw this.damaged('its checksum does not match');
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private damaged(how: string): OperatorError {
    return new OperatorError(`${this.path} is damaged: ${how}. Use another copy of it.`);
  }

  private cutShort(): OperatorError {
    return new OperatorError(`${this.path} is cut short. Copy it again, or use another backup.`);
  }

  /** Node's own line reader has no limit, and in some versions also splits at characters that JSON leaves raw. */
  private async *lines(): AsyncIterable<string> {
    const decoder = new TextDecoder();
    let rest = '';
    try {
      for await (const bytes of await this.unpacked()) {
        const lines = decoder.decode(bytes, { stream: true }).split('\n');
        lines[0] = `${rest}${lines[0]}`;
        rest = lines.pop() ?? '';
        if (rest.length > MAX_LINE_CHARACTERS) throw this.damaged('a line is far too long');
        for (const line of lines) if (line.trim() !== '') yield line.trimEnd();
      }
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (code === 'Z_BUF_ERROR') throw this.cutShort();
      throw code.startsWith('Z_') ? this.damaged(`it cannot be unpacked (${message})`) : error;
    }
    // Only the last line is whole without a line end.
    if (endSchema.safeParse(parseJson(rest)).success) yield rest;
  }

  private async unpacked(): Promise<AsyncIterable<Uint8Array>> {
    const { buffer } = await this.file.read(Buffer.alloc(2), 0, 2, 0);
    if (buffer.readUInt16BE() !== GZIP_MAGIC) return this.chunks();
    // A failure reaches whoever reads the last stream.
    return pipeline(this.chunks(), createGunzip(), () => undefined);
  }

  private async *chunks(): AsyncIterable<Uint8Array> {
    for (let offset = 0; ; this.offset = offset) {
      const { buffer, bytesRead } = await this.file.read(Buffer.alloc(CHUNK_BYTES), 0, CHUNK_BYTES, offset);
      if (bytesRead === 0) return;
      offset += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }
}
