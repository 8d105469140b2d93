// Finds what a client of one OpenAPI document would miss in a later one. Additions are no break.
import { LOWER_BOUNDS, UPPER_BOUNDS } from './openapi.js';
import type { Body, OpenApiDocument, Operation, Schema, Shape } from './openapi.js';

/** The shapes that a value may have, with references followed and unions spread. Null is a shape of its own. */
function shapesOf(schema: Schema, document: OpenApiDocument): Shape[] {
  const { $ref, allOf, anyOf, oneOf, nullable, ...own } = schema;
  const spread = (parts: Schema[]): Shape[] => parts.flatMap((part) => shapesOf(part, document));
  const merge = (one: Shape, other: Shape): Shape => ({
    ...one,
    ...other,
    properties: { ...one.properties, ...other.properties },
    required: [...(one.required ?? []), ...(other.required ?? [])],
  });
  const choices = [
    ...($ref ? [spread([document.components.schemas[$ref.split('/').at(-1) ?? ''] ?? { type: 'missing' }])] : []),
    ...(allOf ?? []).map((part) => spread([part])),
    ...[anyOf, oneOf].filter((parts) => parts !== undefined).map(spread),
  ];
  const shapes = choices.reduce<Shape[]>(
    (all, choice) => all.flatMap((one) => choice.map((each) => merge(one, each))),
    [own],
  );
  return nullable ? [...shapes, { type: 'null' }] : shapes;
}

const valuesOf = (shape: Shape): Shape['enum'] => (shape.const === undefined ? shape.enum : [shape.const]);
const isNull = ({ type }: Shape): boolean => type === 'null';

class Comparison {
  /** The pairs being compared further up, so that a schema which holds itself comes to an end. */
  private readonly open = new Set<string>();

  constructor(
    private readonly before: OpenApiDocument,
    private readonly after: OpenApiDocument,
  ) {}

  /** `isInput` for what a client sends. Each earlier shape must live on in a later one. */
  private schemas(was: Schema, is: Schema, isInput: boolean, where: string): string[] {
    const pair = was.$ref && `${was.$ref} ${is.$ref}`;
    if (pair && this.open.has(pair)) return [];
    if (pair) this.open.add(pair);
    const [earlier, later] = [shapesOf(was, this.before), shapesOf(is, this.after)];
    const breaks = earlier.flatMap((shape) => {
      if (isNull(shape)) return isInput && !later.some(isNull) ? [`${where} may no longer be null`] : [];
      const matches = later.map((other) => this.shapes(shape, other, isInput, where));
      return matches.sort((one, other) => one.length - other.length)[0] ?? [`${where} can no longer have a value`];
    });
    if (!isInput && later.some(isNull) && !earlier.some(isNull)) breaks.push(`${where} may now be null`);
    if (pair) this.open.delete(pair);
    return breaks;
  }

  private shapes(was: Shape, is: Shape, isInput: boolean, where: string): string[] {
    const breaks: string[] = [];
    const [narrow, wide] = isInput ? [was, is] : [is, was];
    const fits = !wide.type || narrow.type === wide.type || (narrow.type === 'integer' && wide.type === 'number');
    if (!fits) breaks.push(`${where} is now of type ${is.type}, not ${was.type}`);

    const [had, has] = [valuesOf(was), valuesOf(is)];
    for (const value of had ?? []) if (has && !has.includes(value)) breaks.push(`${where} has lost the value ${value}`);
    if (isInput) {
      if (has && !had) breaks.push(`${where} now takes only some values`);
      const tighter = [
        ...UPPER_BOUNDS.filter((bound) => (is[bound] ?? Infinity) < (was[bound] ?? Infinity)),
        ...LOWER_BOUNDS.filter((bound) => (is[bound] ?? -Infinity) > (was[bound] ?? -Infinity)),
      ];
      breaks.push(...tighter.map((bound) => `${where} has a tighter ${bound}`));
    }

    for (const [name, field] of Object.entries(was.properties ?? {})) {
      const now = is.properties?.[name];
      breaks.push(...(now ? this.schemas(field, now, isInput, `${where}.${name}`) : [`${where}.${name} is gone`]));
    }
    for (const name of wide.required ?? []) {
      if (narrow.required?.includes(name) || !is.properties?.[name]) continue;
      breaks.push(`${where}.${name} ${isInput ? 'is now required' : 'may now be missing'}`);
    }
    for (const inner of ['items', 'additionalProperties'] as const) {
      const [held, holds] = [was[inner], is[inner]];
      if (typeof held !== 'object') continue;
      breaks.push(...this.schemas(held, typeof holds === 'object' ? holds : {}, isInput, `${where}[]`));
    }
    return breaks;
  }

  private contents(was: Body | undefined, is: Body | undefined, isInput: boolean, where: string): string[] {
    return Object.entries(was?.content ?? {}).flatMap(([type, { schema = {} }]) =>
      is?.content?.[type]
        ? this.schemas(schema, is.content[type].schema ?? {}, isInput, where)
        : [`${where} is no longer ${type}`],
    );
  }

  operations(was: Operation, is: Operation | undefined, route: string): string[] {
    if (!is) return [`${route} is gone`];
    return [
      ...this.schemas(parametersOf(was), parametersOf(is), true, `${route}: parameters`),
      ...(is.security?.length && !was.security?.length ? [`${route} now needs a token`] : []),
      ...(is.requestBody?.required && !was.requestBody?.required ? [`${route}: body is now required`] : []),
      ...this.contents(was.requestBody, is.requestBody, true, `${route}: body`),
      ...Object.entries(was.responses).flatMap(([status, answer]) =>
        is.responses[status]
          ? this.contents(answer, is.responses[status], false, `${route}: answer ${status}`)
          : [`${route}: answer ${status} is gone`],
      ),
    ];
  }
}

/** As the fields of one object. */
const parametersOf = ({ parameters = [] }: Operation): Shape => ({
  properties: Object.fromEntries(parameters.map(({ name, schema = {} }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

export function apiBreaks(before: OpenApiDocument, after: OpenApiDocument): string[] {
  const comparison = new Comparison(before, after);
  const breaks = Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, was]) =>
      comparison.operations(was, after.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  );
  return [...new Set(breaks)];
}
