type Snake<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${Snake<Rest>}`
  : Name

/** A type of PayPal's SDK as it travels: snake_case names, and plain strings for enums. */
export type Wire<Type> = Type extends string
  ? `${Type}`
  : Type extends (infer Item)[]
    ? Wire<Item>[]
    : Type extends object
      ? { [Name in keyof Type as Snake<Name>]: Wire<Type[Name]> }
      : Type
