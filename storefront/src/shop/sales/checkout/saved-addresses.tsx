import { chakra, Stack } from '@chakra-ui/react'
import type { SavedAddress } from '@vitrina/shared/people/account-views'
import { addressLines } from '@vitrina/shared/people/address-lines'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { RadioCard } from '~/ui/choice'
import { FieldError } from '~/ui/field'
import { TextLink } from '~/ui/text-link'

export const ANOTHER_ADDRESS = 'another'

type SavedAddressesProps = {
  addresses: SavedAddress[]
  value?: string
  /** Why the shop refused the chosen one. */
  problem?: string
  onChange: (id: string) => void
}

export function SavedAddresses(props: SavedAddressesProps): ReactElement | null {
  const { addresses, value, problem, onChange } = props
  const t = useT()
  if (addresses.length === 0) return null

  const choices = [
    ...addresses.map((address) => ({ id: address.id, lines: addressLines(address) })),
    { id: ANOTHER_ADDRESS, lines: [t('checkout.address.another')] },
  ]
  return (
    <chakra.fieldset minW="0" mb="2">
      <chakra.legend mb="4" textStyle="eyebrow" color="fg.muted">
        {t('checkout.address.saved')}
      </chakra.legend>
      <Stack gap="3" overflowWrap="anywhere">
        {choices.map(({ id, lines: [first, ...rest] }) => (
          <RadioCard
            key={id}
            name="savedAddress"
            checked={id === value}
            onChange={() => onChange(id)}
            label={first}
            hint={rest.join(', ')}
          />
        ))}
        {problem && (
          <FieldError>
            {problem}{' '}
            <TextLink to="/account?section=addresses">{t('checkout.address.edit')}</TextLink>
          </FieldError>
        )}
      </Stack>
    </chakra.fieldset>
  )
}
