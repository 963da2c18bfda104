import { chakra, Stack } from '@chakra-ui/react'
import type { CounterProduct, CounterProductList } from '@vitrina/shared/sales/counter-views'
import { byVariant, RETURN_REASONS } from '@vitrina/shared/sales/order-changes'
import type { StaffLine } from '@vitrina/shared/sales/staff-views'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import { productsPath } from '~/admin/catalog/scanning/find-products'
import { Muted } from '~/admin/ui/panel'
import { ActionButton } from '~/forms/action-button'
import { useProblem } from '~/forms/use-problem'
import type { Api } from '~/lib/api'
import { isTemporary } from '~/lib/api-error'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ChangeSummary } from '~/shop/sales/orders/change-summary'
import { ReasonField, UnitsPicker } from '~/shop/sales/orders/return-fields'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { Dialog } from '~/ui/dialog'
import { PlusIcon } from '~/ui/icons'
import { Skeleton } from '~/ui/skeleton'
import { toast } from '~/ui/toast'
import { ProductPicker } from '../counter/product-picker'
import { TicketLines } from '../counter/ticket-lines'
import { VariantDialog } from '../counter/variant-dialog'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { useChange, type Change } from './use-change'
import { WhoIsTold } from './who-is-told'

function Part({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <Stack as="section" aria-label={title} gap="3" pt="4" borderTopWidth="1px" fontSize="sm">
      <chakra.h3 textStyle="eyebrow" color="accent">
        {title}
      </chakra.h3>
      {children}
    </Stack>
  )
}

type RemovalProps = { line: StaffLine; change: Change; onSwap: (product: CounterProduct) => void }

function RemovalFields({ line, change, onSwap }: RemovalProps): ReactElement {
  const t = useT()
  const { variantId, productId } = line
  const { quantity, restock, reason } = change.removalOf(variantId)

  function chooseReason(value: string): void {
    const reason = RETURN_REASONS.find((each) => each === value) ?? null
    change.remove(variantId, { reason, ...(reason === 'defect' && { restock: false }) })
  }

  async function swap(api: Api): Promise<void> {
    const path = productsPath({ id: productId })
    const [product] = (await api<CounterProductList>(path)).items
    if (product) onSwap(product)
    else toast({ tone: 'warning', title: t('change.noSwap') })
  }

  return (
    <Stack gap="2">
      <UnitsPicker
        line={{ ...line, ...line.translated }}
        value={quantity}
        onChange={(count) => change.remove(variantId, { quantity: count })}
      />
      {quantity > 0 && (
        <Stack gap="1" p="3" bg="bg.subtle" borderRadius="md">
          <ReasonField value={reason ?? ''} onChange={({ target }) => chooseReason(target.value)} />
          <Checkbox
            label={t('change.restock')}
            checked={restock}
            onChange={({ target }) => change.remove(variantId, { restock: target.checked })}
          />
          {line.variantName && <ActionButton action={swap}>{t('change.swap')}</ActionButton>}
        </Stack>
      )}
    </Stack>
  )
}

function Preview({ change }: { change: Change }): ReactElement {
  const t = useT()
  const { preview, previewError, isEmpty } = change
  const money = useMoney(preview?.currency)
  const problem = useProblem(previewError)
  const last = preview?.changes.at(-1)
  if (isEmpty) return <Muted>{t('change.previewHint')}</Muted>
  if (problem) {
    const retry = <Button onClick={change.retryPreview}>{t('common.retry')}</Button>
    return (
      <Alert tone="danger" action={isTemporary(previewError) && retry}>
        {problem}
      </Alert>
    )
  }
  if (!preview || !last) return <Skeleton h="28" />

  const { total, due, refundDue, amountRefunded, status, lines } = preview
  const outcome = due > 0 ? 'collect' : refundDue > 0 ? 'owed' : 'even'
  return (
    <>
      <ChangeSummary change={last} currency={preview.currency} />
      <Alert title={t('change.newTotal', { total: money(total) })}>
        {t(`change.${outcome}`, { amount: money(due || refundDue) })}{' '}
        {amountRefunded > 0 && t('change.refundedBefore', { amount: money(amountRefunded) })}
      </Alert>
      {preview.paymentPending && <Alert tone="warning">{t('change.pending')}</Alert>}
      {status === 'processing' && lines.length === 0 && (
        <Alert tone="warning">{t('change.emptied')}</Alert>
      )}
    </>
  )
}

/** A change, an exchange or a return. Nothing is saved until its preview is confirmed. */
export function ChangeDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const change = useChange(order, onClose)
  const { form, ticket } = change
  const [picking, setPicking] = useState<CounterProduct | 'any'>()
  const stopPicking = (): void => setPicking(undefined)

  const submit: typeof form.submit = (event) => {
    // An empty one goes, so that the shop says what is missing.
    if (change.preview || change.isEmpty) form.submit(event)
    else event.currentTarget.querySelector('[data-outcome]')?.scrollIntoView()
  }

  return (
    <>
      <ActionDialog
        action="changes"
        form={{ ...form, submit }}
        hasWork={!change.isEmpty}
        onClose={onClose}
      >
        <Part title={t('change.takeOff')}>
          {byVariant(form.opened.lines).map((line) => (
            <RemovalFields key={line.variantId} {...{ line, change }} onSwap={setPicking} />
          ))}
          {order.shipping > 0 && (
            <Checkbox
              label={t('change.refundShipping', { amount: money(order.shipping) })}
              checked={change.refundShipping}
              onChange={({ target }) => change.choose({ refundShipping: target.checked })}
            />
          )}
        </Part>
        <Part title={t('change.add')}>
          {ticket.lines.length > 0 && <TicketLines ticket={ticket} quote={undefined} />}
          <Button variant="outline" alignSelf="start" onClick={() => setPicking('any')}>
            <PlusIcon size={16} />
            {t('change.addProduct')}
          </Button>
          {ticket.lines.length > 0 && order.status !== 'processing' && (
            <Checkbox
              label={t('change.sendLater')}
              hint={t('change.sendLaterHint')}
              checked={change.sendLater}
              onChange={({ target }) => change.choose({ sendLater: target.checked })}
            />
          )}
        </Part>
        <Part title={t('change.preview')}>
          <Stack gap="3" aria-live="polite" data-outcome>
            <Preview change={change} />
          </Stack>
        </Part>
        <NoteField error={form.errors.note} optional />
        <WhoIsTold order={order} />
      </ActionDialog>
      {picking === 'any' && (
        <Dialog
          title={t('change.addProduct')}
          footer={<Button onClick={stopPicking}>{t('change.picked')}</Button>}
          onClose={stopPicking}
        >
          <ProductPicker ticket={ticket} />
        </Dialog>
      )}
      {picking && picking !== 'any' && (
        <VariantDialog product={picking} ticket={ticket} onClose={stopPicking} />
      )}
    </>
  )
}
