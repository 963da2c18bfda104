import { chakra, Grid, Stack } from '@chakra-ui/react'
import { STATE_CODES, STATE_NAMES } from '@vitrina/shared/people/states'
import { useId, type ComponentProps, type PropsWithChildren, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { useFillFromCode, usePostalPlace, type AddressForm } from './address-form'
import { StateQuestion } from './state-question'

type FormProps = { form: AddressForm }

const Pair = chakra('div', {
  base: { display: 'grid', gridTemplateColumns: { base: '1fr', md: '1fr 1fr' }, gap: '4' },
})

export function PostalCodeField({
  form,
  ...props
}: FormProps & Pick<ComponentProps<typeof TextField>, 'hint' | 'required'>): ReactElement {
  const t = useT()
  const fillFrom = useFillFromCode(form)
  const control = form.field('address.postalCode')
  return (
    <TextField
      label={t('checkout.postalCode')}
      autoComplete="shipping postal-code"
      inputMode="numeric"
      maxW="40"
      {...props}
      {...control}
      onChange={(event) => {
        void control.onChange(event)
        fillFrom(event.target.value)
      }}
    />
  )
}

/** All of an address but its postal code. Its children follow the state. */
export function StreetFields({ form, children }: PropsWithChildren<FormProps>): ReactElement {
  const t = useT()
  const listId = useId()
  const { field } = form
  const neighborhoods = usePostalPlace(form.postalCode)?.neighborhoods ?? []
  return (
    <>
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
      <TextField
        label={t('checkout.neighborhood')}
        hint={neighborhoods.length > 1 && t('checkout.neighborhood.hint')}
        autoComplete="shipping address-level3"
        list={neighborhoods.length > 0 ? listId : undefined}
        required
        {...field('address.neighborhood')}
      />
      <datalist id={listId}>
        {neighborhoods.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Pair>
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
      {children}
      <TextField
        label={t('checkout.references')}
        hint={t('checkout.references.hint')}
        optional
        {...field('address.references')}
      />
    </>
  )
}

export function AddressGroup({ children }: PropsWithChildren): ReactElement {
  const t = useT()
  return (
    <chakra.fieldset minW="0" mt="4">
      <chakra.legend mb="4" textStyle="eyebrow" color="fg.muted">
        {t('checkout.address')}
      </chakra.legend>
      <Stack gap="4">{children}</Stack>
    </chakra.fieldset>
  )
}

export function AddressFields({ form }: FormProps): ReactElement {
  return (
    <AddressGroup>
      <PostalCodeField form={form} required />
      <StreetFields form={form}>
        <StateQuestion address={form} onFix={(state) => form.write('state', state)} />
      </StreetFields>
    </AddressGroup>
  )
}
