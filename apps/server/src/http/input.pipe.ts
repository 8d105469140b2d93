import { parseInput } from '@bluffhouse/contracts';
import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { z } from 'zod';

/** Puts a schema into the OpenAPI document, for a parameter that its route checks with better messages. */
export const describedOnly = (schema: z.ZodType): Pick<z.ZodType, '~standard'> => ({
  '~standard': schema['~standard'],
});

/** Checks each parameter that names a schema, with the same messages that the WebSocket gives. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { schema, data: name }: ArgumentMetadata): unknown {
    if (!(schema instanceof z.ZodType)) return value;
    if (name === undefined) return parseInput(schema, value === undefined ? {} : value);
    const parsed = schema.safeParse(value);
    // Parsed again inside an object, only so that the refusal names the parameter.
    return parsed.success ? parsed.data : parseInput(z.object({ [name]: schema }), { [name]: value });
  }
}
