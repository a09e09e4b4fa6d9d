/** A copy that must name each field, the optional ones too, so that forgetting a new one fails to compile. */
export type EveryField<Shape> = { -readonly [Field in keyof Required<Shape>]: Shape[Field] };
