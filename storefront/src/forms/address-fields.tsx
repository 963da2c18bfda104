import { chakra, Grid, Stack } from '@chakra-ui/react'
import type { Address } from '@vitrina/shared/people/address-schema'
import { STATE_CODES, STATE_NAMES } from '@vitrina/shared/people/states'
import type { ReactElement } from 'react'
import type { UseFormRegisterReturn } from 'react-hook-form'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'

/** The props that tie a control to its form and to its error. */
type BindField = (
  name: `address.${keyof Address}`,
) => UseFormRegisterReturn & { error?: string; defaultValue: string }

const Pair = chakra('div', {
  base: { display: 'grid', gridTemplateColumns: { base: '1fr', md: '1fr 1fr' }, gap: '4' },
})

export function AddressFields({ field }: { field: BindField }): ReactElement {
  const t = useT()
  return (
    <chakra.fieldset minW="0" mt="4">
      <chakra.legend mb="4" textStyle="eyebrow" color="fg.muted">
        {t('checkout.address')}
      </chakra.legend>
      <Stack gap="4">
        <Pair>
          <TextField
            label={t('checkout.street')}
            autoComplete="shipping address-line1"
            required
            {...field('address.street')}
          />
          <Grid templateColumns="1fr 1fr" gap="4">
            <TextField
              label={t('checkout.exteriorNumber')}
              hint={t('checkout.exteriorNumber.hint')}
              required
              {...field('address.exteriorNumber')}
            />
            <TextField
              label={t('checkout.interiorNumber')}
              autoComplete="shipping address-line2"
              optional
              {...field('address.interiorNumber')}
            />
          </Grid>
        </Pair>
        <Pair>
          <TextField
            label={t('checkout.neighborhood')}
            autoComplete="shipping address-level3"
            required
            {...field('address.neighborhood')}
          />
          <TextField
            label={t('checkout.postalCode')}
            autoComplete="shipping postal-code"
            inputMode="numeric"
            required
            {...field('address.postalCode')}
          />
          <TextField
            label={t('checkout.municipality')}
            autoComplete="shipping address-level2"
            required
            {...field('address.municipality')}
          />
          <SelectField
            label={t('checkout.state')}
            autoComplete="shipping address-level1"
            required
            {...field('address.state')}
          >
            <option value="">{t('checkout.state.choose')}</option>
            {STATE_CODES.map((code) => (
              <option key={code} value={code}>
                {STATE_NAMES[code]}
              </option>
            ))}
          </SelectField>
        </Pair>
        <TextField
          label={t('checkout.references')}
          hint={t('checkout.references.hint')}
          optional
          {...field('address.references')}
        />
      </Stack>
    </chakra.fieldset>
  )
}
