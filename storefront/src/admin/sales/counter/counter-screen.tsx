import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import { useState, type ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { CheckCircleIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { CounterDesk } from './counter-desk'
import { NOW } from './terms'
import type { RecordedCounterSale } from './use-counter-form'

function Recorded({
  sale,
  onNext,
}: {
  sale: RecordedCounterSale
  onNext: () => void
}): ReactElement {
  const t = useT()
  const total = useMoney()(sale.total)
  const { paid, handover } = sale.terms
  const progress = handover === NOW ? 'complete' : 'toDeliver'
  const outcome = sale.total === 0 ? (`free.${progress}` as const) : paid ? progress : 'toPay'
  return (
    <div role="status">
      <EmptyState
        icon={<CheckCircleIcon size={32} />}
        title={t('counter.recorded', { number: sale.number })}
        description={t(`counter.recorded.${outcome}`, { total })}
      >
        {/* The button that had the focus is gone, and the page is much shorter. */}
        <Button autoFocus onClick={onNext}>
          {t('counter.another')}
        </Button>
        <ButtonLink to={adminOrderPath(sale.number)} variant="outline">
          {t('counter.seeOrder')}
        </ButtonLink>
      </EmptyState>
    </div>
  )
}

export function CounterScreen(): ReactElement {
  const t = useT()
  const [recorded, setRecorded] = useState<RecordedCounterSale | null>(null)
  return (
    <>
      <PageMeta title={t('counter.title')} noIndex />
      <PageHeading title={t('counter.title')} />
      {recorded ? (
        <Recorded sale={recorded} onNext={() => setRecorded(null)} />
      ) : (
        <CounterDesk onRecorded={setRecorded} />
      )}
    </>
  )
}
