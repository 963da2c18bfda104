import { chakra } from '@chakra-ui/react'
import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { DISCOUNT_KINDS } from '@vitrina/shared/sales/discount'
import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { useT } from '~/lib/use-t'
import { Checkbox } from '~/ui/choice'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import type { DiscountDraft, TypedField } from './discount-draft'

export type DraftProps = {
  draft: DiscountDraft
  change: (changes: Partial<DiscountDraft>) => void
  /** Translated, by field. */
  problems: Partial<Record<string, string>>
}

const Pair = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    gap: '3',
    alignItems: 'start',
  },
})

export const Heading = chakra('h3', {
  base: { textStyle: 'eyebrow', color: 'accent', pt: '5', borderTopWidth: '1px' },
})

type DiscountFieldsProps = DraftProps & { site: SiteView; scope: ReactNode }

export function DiscountFields({
  draft,
  change,
  problems,
  site,
  scope,
}: DiscountFieldsProps): ReactElement {
  const t = useT()
  const { kind } = draft
  const { currency, timeZone } = site
  const inCart = kind !== 'sale'
  const text = (name: TypedField): Omit<ComponentProps<typeof TextField>, 'label'> => ({
    value: draft[name],
    error: problems[name],
    onChange: ({ target }) => change({ [name]: target.value }),
  })
  const box = (name: 'active' | 'appliesToSale' | 'firstOrderOnly'): ReactElement => (
    <Checkbox
      label={t(`discounts.${name}`)}
      checked={draft[name]}
      onChange={({ target }) => change({ [name]: target.checked })}
    />
  )
  return (
    <>
      <SelectField
        label={t('discounts.kind')}
        hint={t(`discounts.kind.${kind}.hint`)}
        value={kind}
        onChange={({ target }) => change({ kind: DISCOUNT_KINDS[target.selectedIndex] })}
      >
        {DISCOUNT_KINDS.map((each) => (
          <option key={each} value={each}>
            {t(`discountKind.${each}`)}
          </option>
        ))}
      </SelectField>
      {(kind === 'percent' || kind === 'sale') && (
        <TextField
          label={t('discounts.percent')}
          inputMode="decimal"
          required
          {...text('percent')}
        />
      )}
      {kind === 'amount' && (
        <TextField
          label={t('discounts.amount', { currency })}
          inputMode="decimal"
          required
          {...text('amount')}
        />
      )}
      {kind === 'buy-pay' && (
        <Pair>
          <TextField label={t('discounts.buy')} inputMode="numeric" required {...text('buy')} />
          <TextField label={t('discounts.pay')} inputMode="numeric" required {...text('pay')} />
        </Pair>
      )}
      {inCart && (
        <RadioGrid
          legend={t('discounts.how')}
          choices={[
            { value: false, label: t('discounts.automatic') },
            { value: true, label: t('discounts.byCode') },
          ]}
          value={draft.hasCode}
          onChange={(hasCode) => change({ hasCode })}
        />
      )}
      {inCart && draft.hasCode ? (
        <TextField
          label={t('discounts.code')}
          hint={t('discounts.codeHint')}
          autoCapitalize="characters"
          spellCheck={false}
          textTransform="uppercase"
          required
          {...text('code')}
        />
      ) : (
        <Pair rowGap="1.5">
          {LOCALES.map((locale) => (
            <TextField
              key={locale}
              label={t(`discounts.name.${locale}`)}
              lang={locale}
              maxLength={MAX_NAME_LENGTH}
              value={draft.name[locale]}
              onChange={({ target }) => change({ name: { ...draft.name, [locale]: target.value } })}
            />
          ))}
          <Muted gridColumn="span 2" fontSize="sm">
            {t(inCart ? 'discounts.name.hint' : 'discounts.name.ofSale')}
          </Muted>
        </Pair>
      )}
      {scope}
      <Heading>{t('discounts.column.days')}</Heading>
      <Pair>
        <TextField label={t('discounts.firstDay')} type="date" {...text('startsAt')} />
        <TextField label={t('discounts.startTime')} type="time" {...text('startTime')} />
        <TextField label={t('discounts.lastDay')} type="date" {...text('endsAt')} />
        <TextField label={t('discounts.endTime')} type="time" {...text('endTime')} />
        <Muted gridColumn="span 2" mt="-1.5" fontSize="sm">
          {t('discounts.daysHint', { zone: timeZone.replaceAll('_', ' ') })}
        </Muted>
      </Pair>
      {box('active')}
      {inCart && (
        <>
          <Heading>{t('discounts.conditions')}</Heading>
          <div>
            {box('appliesToSale')}
            {box('firstOrderOnly')}
          </div>
          <TextField
            label={t('discounts.minimum', { currency })}
            hint={t('discounts.minimum.hint')}
            inputMode="decimal"
            {...text('minimum')}
          />
          <Pair>
            <TextField label={t('discounts.maxUses')} inputMode="numeric" {...text('maxUses')} />
            <TextField
              label={t('discounts.maxUsesPerCustomer')}
              inputMode="numeric"
              {...text('maxUsesPerCustomer')}
            />
          </Pair>
        </>
      )}
    </>
  )
}
