import { chakra } from '@chakra-ui/react'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { DISCOUNT_KINDS, type StaffDiscount } from '@vitrina/shared/sales/discount'
import { useId, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { useDiscountForm } from './use-discount-form'

type DiscountDialogProps = {
  /** Empty for a new one. */
  discount: Partial<StaffDiscount>
  site: SiteView
  onSaved: () => void
  onClose: () => void
}

const Pair = chakra('div', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    gap: '3',
    alignItems: 'start',
  },
})

export function DiscountDialog({
  discount,
  site,
  onSaved,
  onClose,
}: DiscountDialogProps): ReactElement {
  const t = useT()
  const formId = useId()
  const { currency, timeZone } = site
  const { field, kind, isDirty, isSaving, submit } = useDiscountForm(discount, timeZone, onSaved)
  const title = discount.code ? t('discounts.edit', { code: discount.code }) : t('discounts.new')
  const footer = (
    <>
      <Button variant="outline" onClick={onClose}>
        {t('common.cancel')}
      </Button>
      <Button type="submit" form={formId} loading={isSaving}>
        {t('discounts.save')}
      </Button>
    </>
  )

  return (
    <GuardedDialog title={title} footer={footer} hasWork={isDirty} onClose={onClose}>
      <chakra.form
        id={formId}
        display="grid"
        gap="4"
        noValidate
        autoComplete="off"
        onSubmit={submit}
      >
        <TextField
          label={t('discounts.code')}
          hint={t('discounts.codeHint')}
          autoCapitalize="characters"
          spellCheck={false}
          textTransform="uppercase"
          required
          {...field('code')}
        />
        <Pair>
          <SelectField label={t('discounts.kind')} {...field('kind')}>
            {DISCOUNT_KINDS.map((each) => (
              <option key={each} value={each}>
                {t(`discountKind.${each}`)}
              </option>
            ))}
          </SelectField>
          {kind === 'free-shipping' ? (
            <chakra.p alignSelf="end" fontSize="sm" color="fg.muted">
              {t('discounts.freeShippingHint')}
            </chakra.p>
          ) : (
            <TextField
              key={kind}
              label={t(`discounts.${kind}`, { currency })}
              inputMode="decimal"
              required
              {...field(kind)}
            />
          )}
        </Pair>
        <Checkbox label={t('discounts.active')} {...field('active')} />
        <chakra.h3 textStyle="eyebrow" color="accent" pt="5" borderTopWidth="1px">
          {t('discounts.conditions')}
        </chakra.h3>
        <TextField
          label={t('discounts.minimum', { currency })}
          inputMode="decimal"
          {...field('minimum')}
        />
        <Pair rowGap="1.5">
          <TextField label={t('discounts.firstDay')} type="date" {...field('startsAt')} />
          <TextField label={t('discounts.lastDay')} type="date" {...field('endsAt')} />
          <chakra.p gridColumn="span 2" fontSize="sm" color="fg.muted">
            {t('discounts.daysHint')}
          </chakra.p>
        </Pair>
        <Pair>
          <TextField label={t('discounts.maxUses')} inputMode="numeric" {...field('maxUses')} />
          <TextField
            label={t('discounts.maxUsesPerCustomer')}
            inputMode="numeric"
            {...field('maxUsesPerCustomer')}
          />
        </Pair>
      </chakra.form>
    </GuardedDialog>
  )
}
