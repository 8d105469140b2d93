import { idSchema, type Refusal } from '@bluffhouse/contracts';
import { Param } from '@nestjs/common';

/** A route's `:id`. One that is no UUID names nothing, so it is refused like any that is unknown. */
export function idParam(notFound: () => Refusal): ParameterDecorator {
  function transform(value: unknown): string {
    const id = idSchema.safeParse(value);
    if (!id.success) throw notFound();
    return id.data;
  }
  return Param('id', { transform });
}
