import { chakra, Stack } from '@chakra-ui/react'
import {
  byVariant,
  describeUnits,
  RETURN_KINDS,
  type ReturnRequest,
} from '@vitrina/shared/sales/order-changes'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { useState, type ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { FormDialog } from '~/forms/form-dialog'
import { useApiForm } from '~/forms/use-api-form'
import { useT } from '~/lib/use-t'
import { RadioCard } from '~/ui/choice'
import { DialogButton } from '~/ui/dialog-button'
import { CheckIcon, InfoIcon } from '~/ui/icons'
import { ClockIcon } from '~/ui/more-icons'
import { TextareaField } from '~/ui/text-field'
import { OrderPanel } from './order-panel'
import { useOrderRequests } from './order-requests'
import { ReasonField, UnitsPicker } from './return-fields'

const Legend = chakra('legend', { base: { mb: '2', fontSize: 'sm', fontWeight: 'medium' } })

function ReturnDialog({ order, onClose }: { order: OrderView; onClose: () => void }): ReactElement {
  const t = useT()
  const request = useOrderRequests()
  const goods = byVariant(order.lines)
  const [kind, setKind] = useState<ReturnRequest['kind']>('exchange')
  const [picked, setPicked] = useState<Record<string, number>>({})
  const countOf = (variantId: string): number => picked[variantId] ?? Number(goods.length === 1)
  const lines = goods
    .map(({ variantId }) => ({ variantId, quantity: countOf(variantId) }))
    .filter(({ quantity }) => quantity > 0)
  const { field, values, isBusy, failure, onSubmit } = useApiForm(async (api, typed) => {
    await request(api, 'return', { ...typed, kind, lines })
    onClose()
  })

  return (
    <FormDialog
      title={t('order.return.ask')}
      action={t('order.return.submit')}
      hasWork={Boolean(values.watch('message'))}
      {...{ isBusy, failure, onSubmit, onClose }}
    >
      <chakra.fieldset minW="0">
        <Legend>{t('order.return.kind')}</Legend>
        <chakra.div display="grid" gridTemplateColumns="1fr 1fr" gap="2">
          {RETURN_KINDS.map((each) => (
            <RadioCard
              key={each}
              name="kind"
              label={t(`returnKind.${each}`)}
              checked={each === kind}
              onChange={() => setKind(each)}
            />
          ))}
        </chakra.div>
      </chakra.fieldset>
      <chakra.fieldset minW="0">
        <Legend>{t('order.return.pieces')}</Legend>
        <Stack gap="3">
          {goods.map((line) => (
            <UnitsPicker
              key={line.variantId}
              line={line}
              value={countOf(line.variantId)}
              onChange={(count) => setPicked({ ...picked, [line.variantId]: count })}
            />
          ))}
        </Stack>
      </chakra.fieldset>
      <ReasonField required {...field('reason')} />
      <TextareaField
        label={t('order.return.message')}
        hint={t('order.return.message.hint')}
        rows={3}
        optional
        {...field('message')}
      />
    </FormDialog>
  )
}

export function AskForReturn({ order, until }: { order: OrderView; until: string }): ReactElement {
  const t = useT()
  // It is a day, and no moment.
  const date = useIntl().formatDate(until, { dateStyle: 'long', timeZone: 'UTC' })
  return (
    <Stack gap="2" align="start">
      <DialogButton dialog={(onClose) => <ReturnDialog {...{ order, onClose }} />}>
        {t('order.return.ask')}
      </DialogButton>
      <chakra.p fontSize="sm" color="fg.muted">
        {t('order.return.until', { date })}
      </chakra.p>
    </Stack>
  )
}

const STATE_ICONS = { open: ClockIcon, accepted: CheckIcon, declined: InfoIcon }

/** Until staff have recorded the return itself. */
export function ReturnStatus({ order }: { order: OrderView }): ReactElement | null {
  const t = useT()
  const request = order.returnRequest
  if (!request || request.state === 'done' || order.status === 'cancelled') return null
  const { state, kind, lines, answer } = request
  const Icon = STATE_ICONS[state]
  return (
    <OrderPanel
      icon={<Icon />}
      title={t(`order.return.${state}`)}
      help={t(`order.return.${state}.help`)}
    >
      <chakra.div whiteSpace="pre-line" overflowWrap="anywhere">
        {answer && <chakra.p mb="3">{answer}</chakra.p>}
        <chakra.p fontSize="sm" color="fg.muted">
          {`${t(`returnKind.${kind}`)}: ${lines.map(describeUnits).join(', ')}`}
        </chakra.p>
      </chakra.div>
    </OrderPanel>
  )
}
