import { chakra, Grid } from '@chakra-ui/react'
import type { Invoice } from '@vitrina/shared/sales/invoice-schema'
import { INVOICE_USES, TAX_REGIMES } from '@vitrina/shared/sales/invoice-terms'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'

type BindField = (name: `invoice.${keyof Invoice}`) => {
  name: string
  error?: string
  defaultValue: string
}

function CatalogOptions({ names }: { names: Record<string, string> }): ReactElement {
  const t = useT()
  return (
    <>
      <option value="">{t('checkout.invoice.choose')}</option>
      {Object.entries(names).map(([code, name]) => (
        <option key={code} value={code} lang="es">{`${code} · ${name}`}</option>
      ))}
    </>
  )
}

export function InvoiceFields({ field }: { field: BindField }): ReactElement {
  const t = useT()
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }} gap="4">
      <chakra.div gridColumn="1 / -1">
        <TextField
          label={t('checkout.invoice.name')}
          hint={t('checkout.invoice.name.hint')}
          required
          {...field('invoice.name')}
        />
      </chakra.div>
      <TextField
        label={t('checkout.invoice.rfc')}
        autoCapitalize="characters"
        spellCheck={false}
        required
        {...field('invoice.rfc')}
      />
      <TextField
        label={t('checkout.invoice.postalCode')}
        inputMode="numeric"
        required
        {...field('invoice.postalCode')}
      />
      <SelectField label={t('checkout.invoice.regime')} required {...field('invoice.regime')}>
        <CatalogOptions names={TAX_REGIMES} />
      </SelectField>
      <SelectField label={t('checkout.invoice.use')} required {...field('invoice.use')}>
        <CatalogOptions names={INVOICE_USES} />
      </SelectField>
    </Grid>
  )
}
