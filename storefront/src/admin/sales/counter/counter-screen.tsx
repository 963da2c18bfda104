import { Flex, Stack } from '@chakra-ui/react'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { PaymentLink } from '@vitrina/shared/sales/staff-views'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import { ShareButtons } from '~/admin/ui/share-buttons'
import { useMoment } from '~/admin/ui/use-moment'
import { PageMeta } from '~/lib/page-meta'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button, ButtonLink } from '~/ui/button'
import { DialogButton } from '~/ui/dialog-button'
import { EmptyState } from '~/ui/empty-state'
import { CheckCircleIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { CounterDesk } from './counter-desk'
import { NOW } from './terms'
import type { RecordedCounterSale } from './use-counter-form'
import { VoidSale } from './void-sale'

type DoneProps = PropsWithChildren<{
  number: number
  title: string
  description: string
  onNext: () => void
}>

function Done({ number, title, description, onNext, children }: DoneProps): ReactElement {
  const t = useT()
  return (
    <div role="status">
      <EmptyState icon={<CheckCircleIcon size={32} />} {...{ title, description }}>
        <Stack gap="5">
          {children}
          <Flex wrap="wrap" justify="center" gap="3">
            {/* The button that had the focus is gone, and the page is much shorter. */}
            <Button autoFocus onClick={onNext}>
              {t('counter.another')}
            </Button>
            <ButtonLink to={adminOrderPath(number)} variant="outline">
              {t('counter.seeOrder')}
            </ButtonLink>
          </Flex>
        </Stack>
      </EmptyState>
    </div>
  )
}

function Shared({ link, onNext }: { link: PaymentLink; onNext: () => void }): ReactElement {
  const t = useT()
  const { number, message } = link
  const held = { total: useMoney()(link.total), date: useMoment()(link.payBy) }
  return (
    <Done
      title={t('counter.link.ready', { number: String(number) })}
      description={t('counter.link.held', held)}
      {...{ number, onNext }}
    >
      <ShareButtons message={message} />
    </Done>
  )
}

function outcomeOf({ collected, terms }: RecordedCounterSale): MessageId {
  if (!terms.paid) return terms.isLayaway ? 'counter.recorded.deposit' : 'counter.recorded.toPay'
  const progress = terms.handover === NOW ? 'complete' : 'toDeliver'
  return collected === 0 ? `counter.recorded.free.${progress}` : `counter.recorded.${progress}`
}

function Recorded({
  sale,
  onNext,
}: {
  sale: RecordedCounterSale
  onNext: () => void
}): ReactElement {
  const t = useT()
  const { number, due, collected } = sale
  const money = useMoney()
  return (
    <>
      <Done
        title={t('counter.recorded', { number })}
        description={t(outcomeOf(sale), { total: money(due || collected) })}
        {...{ number, onNext }}
      />
      {(sale.terms.paid || sale.terms.isLayaway) && (
        <Flex justify="center">
          <DialogButton
            variant="link"
            color="fg.muted"
            dialog={(onClose) => <VoidSale {...{ sale, onClose }} onDone={onNext} />}
          >
            {t('staffOrder.void')}
          </DialogButton>
        </Flex>
      )}
    </>
  )
}

export function CounterScreen(): ReactElement {
  const t = useT()
  const [done, setDone] = useState<RecordedCounterSale | PaymentLink | null>(null)
  const onNext = (): void => setDone(null)
  return (
    <>
      <PageMeta title={t('counter.title')} noIndex />
      <PageHeading title={t('counter.title')} rowGap="0" alignItems="baseline">
        <ButtonLink to="/admin/gift-cards?open=new" variant="link">
          {t('counter.sellCard')}
        </ButtonLink>
      </PageHeading>
      {!done && <CounterDesk onRecorded={setDone} onShared={setDone} />}
      {done && 'url' in done && <Shared link={done} onNext={onNext} />}
      {done && 'terms' in done && <Recorded sale={done} onNext={onNext} />}
    </>
  )
}
