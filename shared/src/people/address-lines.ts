import type { Address } from './address-schema'
import { STATE_NAMES } from './states'

/** As a Mexican carrier reads it, whatever the reader's language. */
export function addressLines(address: Address): string[] {
  const interior = address.interiorNumber ? `, Int. ${address.interiorNumber}` : ''
  return [
    `${address.street} ${address.exteriorNumber}${interior}`,
    address.neighborhood,
    `${address.postalCode} ${address.municipality}, ${STATE_NAMES[address.state]}`,
  ]
}
