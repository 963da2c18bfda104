/** An object with the same keys, in the same order. */
export function mapValues<Key extends string, From, To>(
  object: Record<Key, From>,
  convert: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = (Object.keys(object) as Key[]).map((key) => [key, convert(object[key], key)])
  return Object.fromEntries(entries)
}
