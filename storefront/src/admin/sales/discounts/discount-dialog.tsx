import type { SiteView } from '@vitrina/shared/operations/site-view'
import { todayIn } from '@vitrina/shared/platform/shop-days'
import type { DiscountRow, StaffDiscount } from '@vitrina/shared/sales/staff-discounts'
import { useEffect, useId, useMemo, useState, type ReactElement } from 'react'
import useSWRImmutable from 'swr/immutable'
import { ListFailure } from '~/admin/ui/list-failure'
import { Facts, Muted } from '~/admin/ui/panel'
import { Waiting } from '~/admin/ui/waiting'
import { api } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Dialog } from '~/ui/dialog'
import { toast } from '~/ui/toast'
import { useDiscountTitle } from './discount-cells'
import { toDraft, type DiscountDraft } from './discount-draft'
import { DiscountForm, DISCOUNTS_PATH } from './discount-form'
import { TemplateDialog } from './template-dialog'
import { TEMPLATES } from './templates'

type Closing = { site: SiteView; onSaved: () => void; onClose: () => void }

export function NewDiscountDialog(props: Closing): ReactElement {
  const t = useT()
  const { timeZone } = props.site
  const [start, setStart] = useState<DiscountDraft>()
  if (start) return <DiscountForm title={t('discounts.new')} start={start} {...props} />
  return (
    <TemplateDialog
      onChoose={(name) =>
        setStart({ ...toDraft({}, timeZone), ...TEMPLATES[name](todayIn(timeZone)) })
      }
      onClose={props.onClose}
    />
  )
}

function Results({ discount: { results, kind } }: { discount: StaffDiscount }): ReactElement {
  const t = useT()
  const money = useMoney()
  return (
    <>
      <Facts
        rows={[
          [t('discounts.results.orders'), String(results.orders)],
          [t('discounts.results.units'), String(results.units)],
          [t('discounts.results.sales'), money(results.sales)],
          [t('discounts.results.given'), results.given !== null && money(results.given)],
        ]}
      />
      <Muted mt="4" fontSize="sm">
        {t(kind === 'sale' ? 'discounts.results.ofSale' : 'discounts.results.ofOrders')}
      </Muted>
    </>
  )
}

export type Opened = { row: DiscountRow; to: 'edit' | 'results' }

export function DiscountDialog({ row, to, ...props }: Opened & Closing): ReactElement {
  const t = useT()
  const code = useDiscountTitle()(row)
  // Read once for each opening: changes are measured against what the form started with.
  const { data, error, mutate } = useSWRImmutable<StaffDiscount, ApiError, [string, string]>(
    [`${DISCOUNTS_PATH}/${row.id}`, useId()],
    ([path]) => api(path),
  )
  const { timeZone } = props.site
  const start = useMemo(() => data && toDraft(data, timeZone), [data, timeZone])
  // On a phone, the last notice would cover the form's buttons.
  useEffect(() => toast(null), [])
  const title = t(`discounts.${to}`, { code })
  if (start && to === 'edit') return <DiscountForm {...{ title, start, ...props }} saved={data} />
  return (
    <Dialog title={title} onClose={props.onClose}>
      {data && <Results discount={data} />}
      {error && <ListFailure title={t('discounts.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
    </Dialog>
  )
}
