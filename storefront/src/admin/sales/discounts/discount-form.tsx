import { chakra, Grid } from '@chakra-ui/react'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { mapValues } from '@vitrina/shared/platform/map-values'
import { discountState } from '@vitrina/shared/sales/discount'
import type { StaffDiscount } from '@vitrina/shared/sales/staff-discounts'
import { useId, useRef, useState, type ReactElement, type SyntheticEvent } from 'react'
import { flushSync } from 'react-dom'
import { ProductSearch } from '~/admin/catalog/collections/product-search'
import { failureTitle } from '~/admin/ui/failure-title'
import { FormFooter } from '~/admin/ui/form-footer'
import { Muted } from '~/admin/ui/panel'
import { fieldsOf, useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { toast } from '~/ui/toast'
import { problemsOf, toChanges, toTerms, type DiscountDraft, type Problems } from './discount-draft'
import { DiscountFields } from './discount-fields'
import { askPreview, Preview } from './discount-preview'
import { ScopeFields } from './scope-fields'

export const DISCOUNTS_PATH = '/api/staff/discounts'

/** A mistake in another field doesn't stop the preview. */
const PRICING = ['percent', 'amount', 'buy', 'pay', 'minimum', 'products']

type DiscountFormProps = {
  title: string
  start: DiscountDraft
  /** Missing for a new one. */
  saved?: StaffDiscount
  site: SiteView
  onSaved: () => void
  onClose: () => void
}

export function DiscountForm({
  title,
  start,
  saved,
  site,
  onSaved,
  onClose,
}: DiscountFormProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const formId = useId()
  const form = useRef<HTMLFormElement>(null)
  const [draft, setDraft] = useState(start)
  const [wasTried, setTried] = useState(false)
  const [isPicking, setPicking] = useState(false)
  const [belowCost, setBelowCost] = useState(0)
  const { timeZone } = site
  const terms = toTerms(draft, timeZone)
  const isOver = !saved && discountState({ ...terms, active: true }, new Date()) === 'expired'
  const mistakes: Problems = {
    ...(isOver && { endsAt: 'discounts.problem.past' }),
    ...problemsOf(draft, timeZone),
  }

  function focusProblem(): boolean {
    const field = form.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-problem]')
    field?.focus()
    return Boolean(field)
  }

  const { send, isBusy, failure, reset } = useSend(
    async (api, { isSure }: { isSure: boolean }) => {
      // On a phone the preview's own warning is out of sight.
      const count = isSure || !draft.active ? 0 : (await askPreview(terms, saved?.id)).belowCost
      setBelowCost(count)
      if (count > 0) return
      await (saved
        ? api(`${DISCOUNTS_PATH}/${saved.id}`, {
            method: 'PATCH',
            body: toChanges(draft, start, timeZone),
          })
        : api(DISCOUNTS_PATH, { body: terms }))
      toast({ title: t('discounts.saved') })
      onSaved()
    },
    {
      onFailure: (error) =>
        focusProblem() ||
        toast({
          tone: 'danger',
          title: t(failureTitle(error, 'inbox.changeFailed')),
          description: Object.values(fieldsOf(error)).join(' ') || errorMessage(error),
        }),
    },
  )

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    flushSync(() => setTried(true))
    if (Object.keys(mistakes).length > 0) focusProblem()
    else void send({ isSure: false })
  }

  const refused = fieldsOf(failure)
  const props = {
    draft,
    change: (changes: Partial<DiscountDraft>): void => {
      setDraft({ ...draft, ...changes })
      reset()
    },
    problems: {
      ...refused,
      // It passed every other check here.
      ...(refused.code && { code: t('discounts.problem.taken') }),
      ...(wasTried && mapValues(mistakes, (id) => id && t(id))),
    },
  }
  const footer = (
    <FormFooter formId={formId} isBusy={isBusy} onCancel={onClose}>
      {t('discounts.save')}
    </FormFooter>
  )
  return (
    <>
      <GuardedDialog
        title={title}
        footer={footer}
        hasWork={draft !== start}
        maxW={{ base: '100vw', md: '2xl', lg: '5xl' }}
        onClose={onClose}
      >
        <Grid
          templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
          gap="8"
          alignItems="start"
        >
          <chakra.form
            ref={form}
            id={formId}
            display="grid"
            gridTemplateColumns="minmax(0, 1fr)"
            gap="4"
            noValidate
            autoComplete="off"
            onSubmit={submit}
          >
            <DiscountFields
              {...{ ...props, site }}
              scope={
                <ScopeFields
                  {...props}
                  exceptVariants={saved?.exceptVariants}
                  onPick={() => setPicking(true)}
                />
              }
            />
          </chakra.form>
          <Grid templateColumns="minmax(0, 1fr)" gap="4">
            <Muted fontSize="sm">{t('discounts.rule')}</Muted>
            <Preview
              terms={PRICING.some((field) => mistakes[field]) ? undefined : terms}
              id={saved?.id}
            />
          </Grid>
        </Grid>
      </GuardedDialog>
      {isPicking && (
        <ProductSearch
          chosen={draft.products}
          onChange={(products) => props.change({ products })}
          onClose={() => setPicking(false)}
        />
      )}
      {belowCost > 0 && (
        <ConfirmDialog
          title={t('discounts.belowCost.title')}
          action={t('discounts.belowCost.save')}
          cancel={t('discounts.belowCost.back')}
          onConfirm={() => send({ isSure: true })}
          onClose={() => setBelowCost(0)}
        >
          {t('discounts.belowCost', { count: belowCost })}
        </ConfirmDialog>
      )}
    </>
  )
}
