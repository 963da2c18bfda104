import { chakra, Flex, Stack } from '@chakra-ui/react'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { PaymentLink } from '@vitrina/shared/sales/staff-views'
import type { TillList } from '@vitrina/shared/sales/tills'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import useSWR from 'swr'
import { useScanToGoOn } from '~/admin/catalog/scanning/use-scanner'
import { live } from '~/admin/live/live'
import { ReceiptIcon } from '~/admin/ui/icons'
import { ShareButtons } from '~/admin/ui/share-buttons'
import { PageMeta } from '~/lib/page-meta'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button, ButtonLink } from '~/ui/button'
import { DialogButton } from '~/ui/dialog-button'
import { EmptyState } from '~/ui/empty-state'
import { CheckCircleIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { TicketDialog } from '../ticket/ticket-dialog'
import { TILLS_PATH } from '../till/till-dialogs'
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
  useScanToGoOn(onNext)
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
      >
        {sale.change > 0 && (
          <chakra.p fontSize="2xl" fontWeight="semibold">
            {t('counter.change', { amount: money(sale.change) })}
          </chakra.p>
        )}
        <DialogButton dialog={(onClose) => <TicketDialog {...{ number, onClose }} />}>
          <ReceiptIcon />
          {t('ticketDialog.open')}
        </DialogButton>
      </Done>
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
  const isTillClosed = useSWR<TillList>(`${TILLS_PATH}?limit=1`, live('tills')).data?.open === null
  return (
    <>
      <PageMeta title={t('counter.title')} noIndex />
      <PageHeading title={t('counter.title')} rowGap="0" alignItems="baseline">
        <Flex wrap="wrap" columnGap="5">
          <ButtonLink to="/admin/till" variant="link">
            {t(isTillClosed ? 'till.open' : 'screen.till')}
          </ButtonLink>
          <ButtonLink to="/admin/gift-cards?open=new" variant="link">
            {t('counter.sellCard')}
          </ButtonLink>
        </Flex>
      </PageHeading>
      {!done && <CounterDesk onRecorded={setDone} onShared={setDone} />}
      {done && 'url' in done && <Shared link={done} onNext={onNext} />}
      {done && 'terms' in done && <Recorded sale={done} onNext={onNext} />}
    </>
  )
}
