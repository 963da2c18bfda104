import { chakra, Flex, Grid, Stack } from '@chakra-ui/react'
import { addressLines } from '@vitrina/shared/people/address-lines'
import { displayPhone, whatsAppLink } from '@vitrina/shared/people/phone-links'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { StaffOrderChange } from '@vitrina/shared/sales/order-changes'
import { hasToLeave } from '@vitrina/shared/sales/order-states'
import { shownPaymentStatus, shownStatus } from '@vitrina/shared/sales/shown-order'
import type { ReactElement } from 'react'
import { FailedEmailsAbout } from '~/admin/people/emails/failed-emails-about'
import { PagesIcon, ReceiptIcon } from '~/admin/ui/icons'
import { Facts, Muted, Panel } from '~/admin/ui/panel'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { ChangeSummary } from '~/shop/sales/orders/change-summary'
import { OrderTotals } from '~/shop/sales/orders/order-totals'
import { SummaryLine } from '~/shop/sales/orders/summary-line'
import { Alert } from '~/ui/alert'
import { ButtonAnchor, ButtonLink, WhatsAppButton } from '~/ui/button'
import { DialogButton } from '~/ui/dialog-button'
import { EyeIcon } from '~/ui/more-icons'
import { TextAnchor, TextLink } from '~/ui/text-link'
import { PaymentBadge, StatusBadge } from '../orders/state-badges'
import type { OrderProps } from '../orders/use-order'
import { TicketDialog } from '../ticket/ticket-dialog'
import { AddressDialog, BuyerDialog } from './correction-dialogs'
import { EditButton } from './edit-button'
import { HistoryPanel } from './history-panel'
import { InvoicePanel } from './invoice-panel'
import { MoneyPanel } from './money-panel'
import { OrderActions } from './order-actions'
import { OrderFlags } from './order-flags'
import { OriginPanel } from './origin-panel'
import { stateDoubt } from './state-doubt'
import { UndoChangeDialog } from './undo-dialogs'

function LinesPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  return (
    <Panel title={t('staffOrder.lines')}>
      <Stack as="ul" gap="4">
        {order.lines.map((line, index) => (
          <SummaryLine key={index} line={{ ...line, ...line.translated }} currency={order.currency}>
            {line.sku && <Muted>{t('staffOrder.sku', { sku: line.sku })}</Muted>}
          </SummaryLine>
        ))}
      </Stack>
      {order.note && (
        <Alert role="note" title={t('staffOrder.buyerNote')}>
          <chakra.p whiteSpace="pre-line">{order.note}</chakra.p>
        </Alert>
      )}
      {order.lines.length === 0 && <Muted>{t('order.noLines')}</Muted>}
      <OrderTotals order={order} owedLabel={t('staffOrder.owed')} />
      <Facts
        rows={[
          [t('staffOrder.discountCode'), order.discountCode],
          [t('staffOrder.promotions'), order.promotions.map(({ name }) => name).join(', ')],
        ]}
      />
    </Panel>
  )
}

function BuyerPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const { name, email, phone } = order.customer
  return (
    <Panel title={t('orders.customer')}>
      <Stack gap="2" align="start">
        <chakra.p fontSize="md" fontWeight="medium">
          {name}
        </chakra.p>
        {email && <TextAnchor href={`mailto:${email}`}>{email}</TextAnchor>}
        {phone && <TextAnchor href={`tel:${phone}`}>{displayPhone(phone)}</TextAnchor>}
        {!order.tender && !order.isNameless && (
          <Muted>{t('staffOrder.language', { locale: order.locale })}</Muted>
        )}
        {order.customerId && (
          <TextLink to={`/admin/customers/${order.customerId}`}>
            {t('staffOrder.seeCustomer')}
          </TextLink>
        )}
      </Stack>
      {phone && (
        <WhatsAppButton href={whatsAppLink(phone, order.whatsAppMessage)}>
          {t('staffOrder.whatsApp')}
        </WhatsAppButton>
      )}
      {order.erasure !== 'done' && <EditButton order={order} action="buyer" dialog={BuyerDialog} />}
    </Panel>
  )
}

function DeliveryPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const { address, shipment } = order
  const doubt = stateDoubt(order, t)
  return (
    <Panel title={t('staffOrder.delivery')}>
      <div>
        <chakra.p fontSize="md" fontWeight="medium">
          {order.deliveryName}
        </chakra.p>
        {address && (
          <chakra.p mt="2" whiteSpace="pre-line">
            {addressLines(address).join('\n')}
          </chakra.p>
        )}
        {address?.references && (
          <Muted>{t('staffOrder.references', { text: address.references })}</Muted>
        )}
      </div>
      {doubt && <Alert tone="warning">{doubt}</Alert>}
      <Facts
        rows={[
          [t('staffOrder.carrier'), shipment?.carrier],
          [t('staffOrder.tracking'), shipment?.tracking],
        ]}
      />
      {shipment?.url && (
        <TextAnchor href={shipment.url} target="_blank" rel="noreferrer">
          {t('staffOrder.track')}
        </TextAnchor>
      )}
      {hasToLeave(order) && <EditButton order={order} action="address" dialog={AddressDialog} />}
    </Panel>
  )
}

function ChangesPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  const detailOf = ({ reason, restock }: StaffOrderChange['removed'][number]): string =>
    [reason && t(`returnReason.${reason}`), !restock && t('change.notRestocked')]
      .filter(Boolean)
      .join(' · ')
  return (
    <Panel title={t('order.changes')}>
      {order.changes.map((change, index) => (
        <div key={index}>
          <Muted>{[moment(change.at), change.by].filter(Boolean).join(' · ')}</Muted>
          <ChangeSummary {...{ change, detailOf }} currency={order.currency} />
        </div>
      ))}
      {order.mayUndoChange && (
        <EditButton order={order} action="undoChange" dialog={UndoChangeDialog} />
      )}
    </Panel>
  )
}

export function OrderDetails({ order }: OrderProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  return (
    <Stack gap="5">
      <div>
        <chakra.h1 textStyle="title">{t('staffOrder.title', { number: order.number })}</chakra.h1>
        <Flex wrap="wrap" align="center" gap="2" mt="3" fontSize="sm">
          <StatusBadge status={shownStatus(order)} />
          <PaymentBadge status={shownPaymentStatus(order)} />
          <Muted>{moment(order.placedAt)}</Muted>
        </Flex>
      </div>
      <OrderFlags order={order} />
      <OrderActions order={order} />
      <FailedEmailsAbout path={adminOrderPath(order.number)} />
      <Flex wrap="wrap" gap="1" mx="-3" my="-2">
        <ButtonLink to={`${adminOrderPath(order.number)}/slip`} variant="ghost" size="sm" px="3">
          <PagesIcon />
          {t('slip.title')}
        </ButtonLink>
        <DialogButton
          variant="ghost"
          size="sm"
          px="3"
          dialog={(onClose) => <TicketDialog number={order.number} onClose={onClose} />}
        >
          <ReceiptIcon />
          {t('ticketDialog.title')}
        </DialogButton>
        <ButtonAnchor href={`/orders/${order.token}`} variant="ghost" size="sm" px="3">
          <EyeIcon />
          {t('staffOrder.buyerPage')}
        </ButtonAnchor>
      </Flex>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' }}
        templateRows={{ md: 'auto 1fr' }}
        alignItems="start"
        gap="4"
      >
        <Stack gap="4">
          <LinesPanel order={order} />
          {order.changes.length > 0 && <ChangesPanel order={order} />}
        </Stack>
        <Stack gap="4" gridRow={{ md: 'span 2' }}>
          <BuyerPanel order={order} />
          {!order.awaitsBuyer && <DeliveryPanel order={order} />}
          <MoneyPanel order={order} />
          <InvoicePanel order={order} />
          <OriginPanel order={order} />
        </Stack>
        <HistoryPanel order={order} />
      </Grid>
    </Stack>
  )
}
