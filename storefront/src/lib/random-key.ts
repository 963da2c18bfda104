/** Not `randomUUID`, which browsers withhold from a shop on plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
