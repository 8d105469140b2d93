import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

type Signs = readonly (readonly [name: string, sign: RegExp])[];

// The first match wins, since browsers and systems also name those that they imitate.
const PROGRAMS: Signs = [
  ['Edge', /Edg(e|A|iOS)?\//],
  ['Opera', /OPR\//],
  ['Samsung Internet', /SamsungBrowser\//],
  ['Firefox', /Firefox\/|FxiOS\//],
  ['Chrome', /Chrome\/|CriOS\//],
  ['Safari', /Safari\//],
  ['A browser', /^Mozilla\//],
  ['curl', /^curl\//],
  ['A program', /./],
];
const SYSTEMS: Signs = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
  ['ChromeOS', /CrOS/],
  ['Windows', /Windows/],
  ['macOS', /Macintosh/],
  ['Linux', /Linux/],
];

/** Such as "Firefox on Android": always our own words, never the sender's. */
export function describeDevice(userAgent = ''): string | undefined {
  const [program, system] = [PROGRAMS, SYSTEMS].map((signs) => signs.find(([, sign]) => sign.test(userAgent))?.[0]);
  return system ? `${program} on ${system}` : program;
}

/** A description of the device that sent a request, if it says anything of itself. */
export const Device = createParamDecorator((_: unknown, context) =>
  describeDevice(context.switchToHttp().getRequest<FastifyRequest>().headers['user-agent']),
);
