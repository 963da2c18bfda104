import { chakra, Flex, Stack } from '@chakra-ui/react'
import { can } from '@vitrina/shared/people/roles'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import type { CardMovement, GiftCard } from '@vitrina/shared/sales/gift-cards'
import { TENDERS, type Tender } from '@vitrina/shared/sales/tenders'
import { use, useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { PersonContext } from '~/admin/session/allowed'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { ShareButtons } from '~/admin/ui/share-buttons'
import { Waiting } from '~/admin/ui/waiting'
import { FormDialog } from '~/forms/form-dialog'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import type { ApiError } from '~/lib/api-error'
import { usePublicUrl, useShopName } from '~/lib/site-context'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { AmountRow } from '~/shop/sales/orders/totals-list'
import { Alert } from '~/ui/alert'
import { CopyRows } from '~/ui/copy-rows'
import { Dialog } from '~/ui/dialog'
import { DialogButton } from '~/ui/dialog-button'
import { TextLink } from '~/ui/text-link'

export const CARDS_PATH = '/api/staff/gift-cards'

type CardProps = { card: GiftCard; onChanged: () => Promise<unknown> }

function CancelDialog({
  card,
  onChanged,
  onClose,
}: CardProps & { onClose: () => void }): ReactElement {
  const t = useT()
  const money = useMoney(card.currency)
  const [tender, setTender] = useState<Tender | false>(false)
  const { send, isBusy, failure } = useSend(async (api) => {
    await api(`${CARDS_PATH}/${card.id}/cancel`, { body: { tender: tender || null } })
    await onChanged()
    onClose()
  })
  return (
    <FormDialog
      title={t('giftCards.cancel')}
      action={t('giftCards.cancel')}
      back={t('staffOrder.back')}
      isDanger
      failure={useProblem(failure)}
      onSubmit={() => void send()}
      {...{ isBusy, onClose }}
    >
      <p>{t('giftCards.cancel.hint', { amount: money(card.balance) })}</p>
      <RadioGrid<Tender | false>
        legend={t('giftCards.cancel.tender')}
        choices={[
          { value: false, label: t('giftCards.cancel.kept') },
          ...TENDERS.map((value) => ({ value, label: t(`tender.${value}`) })),
        ]}
        value={tender}
        onChange={setTender}
      />
      {card.isUndoable && <Muted fontSize="sm">{t('giftCards.cancel.undo')}</Muted>}
    </FormDialog>
  )
}

function RecodeDialog({
  card,
  onChanged,
  onClose,
}: CardProps & { onClose: () => void }): ReactElement {
  const t = useT()
  const { send, isBusy, failure } = useSend(async (api) => {
    await api(`${CARDS_PATH}/${card.id}/recode`, { body: {} })
    await onChanged()
    onClose()
  })
  return (
    <FormDialog
      title={t('giftCards.recode')}
      action={t('giftCards.recode')}
      failure={useProblem(failure)}
      onSubmit={() => void send()}
      {...{ isBusy, onClose }}
    >
      <p>{t('giftCards.recode.hint')}</p>
    </FormDialog>
  )
}

function Movement({ movement }: { movement: CardMovement }): ReactElement {
  const t = useT()
  const { reason, order, tender, by, at } = movement
  const details = [useMoment()(at), tender && t(`tender.${tender}`), by]
  return (
    <>
      {`${t(`cardReason.${reason}`)} `}
      {order && <TextLink to={adminOrderPath(order)}>{`#${order}`}</TextLink>}
      <Muted>{details.filter(Boolean).join(' · ')}</Muted>
    </>
  )
}

function CardDetails({ card, onChanged }: CardProps): ReactElement {
  const t = useT()
  const money = useMoney(card.currency)
  const { code, balance, isCancelled } = card
  const where = { shop: useShopName(), url: usePublicUrl()('/') }
  const mayCancel = can(use(PersonContext), 'refunds') && !isCancelled
  return (
    <Stack gap="5" overflowWrap="anywhere">
      {isCancelled && <Alert tone="warning" title={t('giftCards.cancelled')} />}
      <CopyRows
        rows={[
          { name: t('order.credit.code'), shown: code, copied: code },
          { name: t('order.credit.balance'), shown: money(balance) },
          { name: t('giftCards.note'), shown: card.note },
        ]}
      />
      {balance > 0 && (
        <ShareButtons
          message={t('giftCards.message', { ...where, code, amount: money(balance) })}
        />
      )}
      <chakra.section fontSize="sm">
        <chakra.h3 textStyle="eyebrow" color="accent" mb="2">
          {t('giftCards.movements')}
        </chakra.h3>
        <dl>
          {card.movements.map((movement, index) => (
            <AmountRow
              key={index}
              label={<Movement movement={movement} />}
              amount={money(movement.delta)}
            />
          ))}
        </dl>
      </chakra.section>
      {mayCancel && (
        <Flex wrap="wrap" columnGap="6">
          <DialogButton
            variant="link"
            dialog={(onClose) => <RecodeDialog {...{ card, onChanged, onClose }} />}
          >
            {t('giftCards.recode')}
          </DialogButton>
          <DialogButton
            variant="link"
            color="danger"
            dialog={(onClose) => <CancelDialog {...{ card, onChanged, onClose }} />}
          >
            {t('giftCards.cancel')}
          </DialogButton>
        </Flex>
      )}
    </Stack>
  )
}

type CardDialogProps = { id: string; onChanged: () => Promise<unknown>; onClose: () => void }

export function CardDialog({ id, onChanged, onClose }: CardDialogProps): ReactElement {
  const t = useT()
  const {
    data: card,
    error,
    mutate,
  } = useSWR<GiftCard, ApiError>(`${CARDS_PATH}/${encodeURIComponent(id)}`)
  const title = card ? t(`giftCards.${card.kind}`, { ending: card.ending }) : t('giftCards.card')
  return (
    <Dialog title={title} onClose={onClose}>
      {error && <ListFailure title={t('giftCards.loadFailed')} error={error} onRetry={mutate} />}
      {card ? (
        <CardDetails card={card} onChanged={() => Promise.all([mutate(), onChanged()])} />
      ) : (
        !error && <Waiting />
      )}
    </Dialog>
  )
}
