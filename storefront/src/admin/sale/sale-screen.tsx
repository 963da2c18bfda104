import { useState, type ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { CheckCircleIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { SaleDesk } from './sale-desk'
import type { RecordedSale } from './use-sale-form'

function Recorded({ sale, onNext }: { sale: RecordedSale; onNext: () => void }): ReactElement {
  const t = useT()
  const total = useMoney()(sale.total)
  const { paid, handover } = sale.terms
  const isPaid = paid || sale.total === 0
  const outcome = isPaid ? (handover === 'now' ? 'complete' : 'toDeliver') : 'toPay'
  return (
    <div role="status">
      <EmptyState
        icon={<CheckCircleIcon size={32} />}
        title={t('sale.recorded', { number: sale.number })}
        description={t(`sale.recorded.${outcome}`, { total })}
      >
        {/* The button that had the focus is gone, and the page is much shorter. */}
        <Button autoFocus onClick={onNext}>
          {t('sale.another')}
        </Button>
        <ButtonLink to={`/admin/orders/${sale.number}`} variant="outline">
          {t('sale.seeOrder')}
        </ButtonLink>
      </EmptyState>
    </div>
  )
}

export function SaleScreen(): ReactElement {
  const t = useT()
  const [recorded, setRecorded] = useState<RecordedSale | null>(null)
  return (
    <>
      <PageMeta title={t('sale.title')} noIndex />
      <PageHeading title={t('sale.title')} />
      {recorded ? (
        <Recorded sale={recorded} onNext={() => setRecorded(null)} />
      ) : (
        <SaleDesk onRecorded={setRecorded} />
      )}
    </>
  )
}
