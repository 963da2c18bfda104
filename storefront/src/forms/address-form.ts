import type { Address } from '@vitrina/shared/people/address-schema'
import { stateOfPostalCode, type PostalPlace } from '@vitrina/shared/people/postal-codes'
import { readPostalCode } from '@vitrina/shared/people/read-postal-code'
import { useEffect, useEffectEvent, useRef } from 'react'
import type { UseFormRegisterReturn } from 'react-hook-form'
import useSWRImmutable from 'swr/immutable'

type Part = keyof Address
type Path = `address.${Part}`

/** What an address's fields need of the form that holds them. */
export type AddressForm = {
  /** The props that tie a control to its form and to its error. */
  field: (name: Path) => UseFormRegisterReturn & { error?: string; defaultValue: string }
  /** Undefined until it is whole. */
  postalCode: string | undefined
  state: string
  read: (part: Part) => string
  write: (part: Part, value: string) => void
}

interface Values {
  watch(name: Path): unknown
  getValues(name: Path): unknown
  setValue(name: Path, value: string): void
  clearErrors(name: Path): void
}

/** `onWrite` hears of what is filled in for the person, which no control reports. */
export function addressForm(
  values: Values,
  field: AddressForm['field'],
  onWrite?: (name: Path, value: string) => void,
): AddressForm {
  return {
    field,
    postalCode: readPostalCode(String(values.watch('address.postalCode') ?? '')),
    state: String(values.watch('address.state') ?? ''),
    read: (part) => String(values.getValues(`address.${part}`) ?? ''),
    write: (part, value) => {
      values.setValue(`address.${part}`, value)
      values.clearErrors(`address.${part}`)
      onWrite?.(`address.${part}`, value)
    },
  }
}

/** It only saves typing, so a failure goes unmentioned. */
export function usePostalPlace(postalCode: string | undefined): PostalPlace | undefined {
  return useSWRImmutable<PostalPlace>(postalCode && `/api/shop/postal-codes/${postalCode}`).data
}

/**
 * Fills in what a postal code tells. One that the form started with only fills blanks. It gives the
 * function to call as the code is typed.
 */
export function useFillFromCode({ postalCode, read, write }: AddressForm): (typed: string) => void {
  const place = usePostalPlace(postalCode)
  /** What the last code left, by its list or `beside` it. The next spares any edited since. */
  const outdated = useRef<{ municipality?: string; neighborhood?: string; beside?: string }>({})

  const fill = useEffectEvent(() => {
    const state = postalCode && stateOfPostalCode(postalCode)
    if (state && !read('state')) write('state', state)
    if (!place) return
    const { municipality, neighborhood, beside } = outdated.current
    const [only = '', other] = place.neighborhoods
    const replaceable = place.municipality ? ['', beside] : [municipality]
    if (replaceable.includes(read('municipality'))) write('municipality', place.municipality ?? '')
    const shown = read('neighborhood')
    if (shown ? shown === neighborhood && !place.neighborhoods.includes(shown) : only)
      write('neighborhood', other ? '' : only)
    outdated.current = {}
  })
  useEffect(() => fill(), [postalCode, place])

  return (typed) => {
    const neighborhood = read('neighborhood')
    // A colonia that the buyer wrote, and no list gave, is theirs to change.
    if (place?.neighborhoods.includes(neighborhood)) outdated.current.neighborhood = neighborhood
    if (place?.municipality) outdated.current.municipality = place.municipality
    outdated.current.beside = read('municipality')
    const code = readPostalCode(typed)
    const state = code && stateOfPostalCode(code)
    if (state) write('state', state)
  }
}
