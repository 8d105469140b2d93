// The parts of an OpenAPI document that are compared.

export const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'] as const;
export const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'] as const;
type Bound = (typeof UPPER_BOUNDS | typeof LOWER_BOUNDS)[number];

type Literal = string | number | boolean | null;

/** A schema that neither refers to others nor combines them. */
export interface Shape extends Partial<Record<Bound, number>> {
  type?: string;
  const?: Literal;
  enum?: Literal[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
}

export interface Schema extends Shape {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  nullable?: boolean;
}

/** Of a request or of an answer. */
export interface Body {
  required?: boolean;
  /** By media type. */
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  parameters?: { name: string; required?: boolean; schema?: Schema }[];
  security?: object[];
  requestBody?: Body;
  /** By status. */
  responses: Record<string, Body>;
}

export interface OpenApiDocument {
  /** By path, and then by method. */
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}
