import { Box, chakra, Grid } from '@chakra-ui/react'
import { LOCALES, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { describeRates } from '@vitrina/shared/sales/describe-rate'
import { MAX_ESTIMATE_LENGTH } from '@vitrina/shared/sales/shipping-rates'
import type { StaffShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useBeforeUnload } from 'react-router-dom'
import { ignoreIfGone } from '~/admin/catalog/categories/delete-category-dialog'
import { ChangedFacts, type Fact } from '~/admin/catalog/product-form/conflict-notice'
import { NameFields } from '~/admin/catalog/product-form/name-fields'
import { useVersionedForm, type Conflict } from '~/admin/catalog/product-form/use-versioned-form'
import { Pair } from '~/admin/settings/fields'
import { FormFooter } from '~/admin/ui/form-footer'
import { Muted } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { ApiError } from '~/lib/api-error'
import { useSite } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import {
  changesOf,
  draftOf,
  emptyAreas,
  mergeDrafts,
  readRate,
  type MethodDraft,
} from './method-draft'
import { RateFields } from './rate-fields'
import { StrandedProducts } from './stranded-products'
import { METHODS_PATH, useRefreshMethods } from './use-methods'

/** Problems at these paths show beside their field, and any other on top. */
const HAS_FIELD = /^(rates\.\d+\.\w+|free\w+|\w+\.e[sn])$/

function MethodConflict({ before, after }: Conflict<MethodDraft>): ReactElement {
  const t = useT()
  const money = useMoney()
  function factsOf(draft: MethodDraft): Fact[] {
    const rates = describeRates(draft.rates.map(readRate), { t, money })
    const facts = [
      ...LOCALES.flatMap((locale) => [
        [t(`productForm.name.${locale}`), draft.name[locale]],
        [t(`settings.in.${locale}`, { label: t('settings.estimate') }), draft.estimate[locale]],
      ]),
      [
        t('shipping.rates'),
        rates.map(({ terms, price }) => `${terms}: ${money(price)}`).join('; '),
      ],
      [t('shipping.field.freeAbove'), draft.freeAbove],
      [t('shipping.freeUpToKilos'), draft.freeUpToKilos],
      [t('settings.offer'), t(draft.enabled ? 'activity.on' : 'activity.off')],
    ]
    return facts.map(([label = '', text = '']) => ({ key: label, label, text }))
  }
  return <ChangedFacts before={factsOf(before)} after={factsOf(after)} />
}

type DeleteProps = { method: StaffShippingMethod; onDeleted: () => unknown; onClose: () => void }

function DeleteDialog({ method, onDeleted, onClose }: DeleteProps): ReactElement {
  const t = useT()
  const name = textIn(useLocale(), method.name)
  const { send, isBusy, failure } = useSend(async (api) => {
    await api(`/api/shipping-methods/${method.id}`, { method: 'DELETE' }).catch(ignoreIfGone)
    await onDeleted()
  })
  return (
    <ConfirmDialog
      title={t('shipping.delete', { name })}
      action={t('products.delete')}
      loading={isBusy}
      onConfirm={send}
      onClose={onClose}
    >
      <Grid gap="4">
        <p>{t('shipping.delete.hint')}</p>
        {method.key === 'standard' && <p>{t('shipping.delete.codes')}</p>}
        <SendFailure failure={failure} />
      </Grid>
    </ConfirmDialog>
  )
}

type MethodFormProps = { opened: StaffShippingMethod | undefined; onClose: () => void }

/** Adds a method or, given one, edits it. */
export function MethodForm({ opened, onClose }: MethodFormProps): ReactElement {
  const t = useT()
  const formId = useId()
  const refresh = useRefreshMethods()
  const currency = useSite()?.currency ?? ''
  const [isDeleting, setDeleting] = useState(false)

  async function finish(done: 'shipping.saved' | 'shipping.deleted'): Promise<void> {
    await refresh()
    toast({ tone: 'success', title: t(done) })
    onClose()
  }

  function checkedChanges(draft: MethodDraft, before: MethodDraft): object {
    const empty = emptyAreas(draft).map((path) => [path, t('shipping.problem.area')])
    if (empty.length === 0) return changesOf(draft, before)
    throw new ApiError(400, { code: 'invalid', message: '', fields: Object.fromEntries(empty) })
  }

  const kind = { path: METHODS_PATH, draftOf, changesOf: checkedChanges, mergeDrafts }
  const { element, draft, edit, problems, saved, conflict, failure, isDirty, isSaving, save } =
    useVersionedForm(kind, opened, () => finish('shipping.saved'))
  const isShipped = !saved || needsAddress(saved.key)
  useBeforeUnload((event) => isDirty && event.preventDefault())

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    save()
  }

  const type = (field: 'name' | 'estimate', locale: Locale, text: string): void =>
    edit((now) => ({ [field]: { ...now[field], [locale]: text } }))

  const footer = (
    <FormFooter formId={formId} isBusy={isSaving} onCancel={onClose}>
      {t(conflict ? 'productForm.conflict.save' : 'shipping.save')}
    </FormFooter>
  )
  return (
    <>
      <GuardedDialog
        title={t(saved ? 'shipping.edit' : 'shipping.add')}
        maxW={{ base: '100vw', md: '2xl' }}
        hasWork={isDirty}
        {...{ footer, onClose }}
      >
        <chakra.form
          ref={element}
          id={formId}
          display="grid"
          gridTemplateColumns="minmax(0, 1fr)"
          gap="6"
          noValidate
          autoComplete="off"
          onSubmit={submit}
        >
          {failure !== undefined && !Object.keys(problems).some((path) => HAS_FIELD.test(path)) && (
            <Box data-failure tabIndex={-1}>
              <SendFailure failure={failure} title="settings.saveFailed" />
            </Box>
          )}
          {conflict && <MethodConflict {...conflict} />}
          <Pair>
            <NameFields
              name={draft.name}
              problems={problems}
              onChange={(locale, text) => type('name', locale, text)}
            />
          </Pair>
          {isShipped ? (
            <RateFields
              rates={draft.rates}
              problems={problems}
              onChange={(rates) => edit(() => ({ rates }))}
            />
          ) : (
            <Muted fontSize="sm">{t('settings.delivery.pickup')}</Muted>
          )}
          <Pair pt="6" borderTopWidth="1px">
            {LOCALES.map((locale) => (
              <TextField
                key={locale}
                label={t(`settings.in.${locale}`, { label: t('settings.estimate') })}
                error={problems[`estimate.${locale}`]}
                optional
                lang={locale}
                maxLength={MAX_ESTIMATE_LENGTH}
                value={draft.estimate[locale]}
                onChange={({ target }) => type('estimate', locale, target.value)}
              />
            ))}
            {isShipped && (
              <TextField
                label={t('settings.freeAbove', { currency })}
                hint={t('settings.freeAboveHint')}
                inputMode="decimal"
                error={problems.freeAbove}
                value={draft.freeAbove}
                onChange={({ target }) => edit(() => ({ freeAbove: target.value }))}
              />
            )}
            {(draft.freeAbove || draft.freeUpToKilos) && (
              <TextField
                label={t('shipping.freeUpToKilos')}
                hint={t('shipping.freeUpToKilos.hint')}
                placeholder={t('shipping.anyWeight')}
                inputMode="decimal"
                error={problems.freeUpToGrams}
                value={draft.freeUpToKilos}
                onChange={({ target }) => edit(() => ({ freeUpToKilos: target.value }))}
              />
            )}
          </Pair>
          <Checkbox
            label={t('settings.offer')}
            checked={draft.enabled}
            onChange={({ target }) => edit(() => ({ enabled: target.checked }))}
          />
          {!isShipped && !draft.enabled && <StrandedProducts />}
          {saved && isShipped && (
            <Button
              variant="link"
              color="danger"
              justifySelf="start"
              onClick={() => setDeleting(true)}
            >
              {t('products.delete')}
            </Button>
          )}
        </chakra.form>
      </GuardedDialog>
      {isDeleting && saved && (
        <DeleteDialog
          method={saved}
          onDeleted={() => finish('shipping.deleted')}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  )
}
