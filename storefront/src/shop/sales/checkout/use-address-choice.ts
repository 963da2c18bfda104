import type { Account, SavedAddress } from '@vitrina/shared/people/account-views'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { useSite } from '~/lib/site-context'
import { ANOTHER_ADDRESS } from './saved-addresses'
import { useChoice } from './use-choice'
import { hasTypedAddress } from './use-details-form'

export type AddressChoice = {
  /** False in a shop that offers only pickup, which asks for no address. */
  ships: boolean
  addresses: SavedAddress[]
  addressId: string | undefined
  /** Undefined while the buyer types one. */
  saved: SavedAddress | undefined
  choose: (id: string) => void
}

export function useAddressChoice(account: Account | null): AddressChoice {
  const ships = Boolean(useSite()?.deliveries.some(({ method }) => needsAddress(method)))
  const addresses = ships ? (account?.addresses ?? []) : []
  const ids = [...addresses.map(({ id }) => id), ANOTHER_ADDRESS]
  // An address typed before signing in is where they meant it to go.
  const preferred = hasTypedAddress() ? ANOTHER_ADDRESS : undefined
  const [addressId, choose] = useChoice('savedAddress', ids, preferred)
  return {
    ships,
    addresses,
    addressId,
    choose,
    saved: addresses.find(({ id }) => id === addressId),
  }
}
