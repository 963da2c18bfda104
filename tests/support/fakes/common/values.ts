import { randomBytes, randomInt } from 'node:crypto'

export const newId = (prefix: string, bytes = 8) => `${prefix}${randomBytes(bytes).toString('hex')}`
export const newNumber = () => randomInt(1e13, 1e14)

export const toCentavos = (decimal: string) => Math.round(Number(decimal) * 100)
export const toDecimal = (centavos: number) => (centavos / 100).toFixed(2)

export function withQuery(address: string | URL, query: Record<string, string> = {}): string {
  const url = new URL(address)
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
  return url.href
}
