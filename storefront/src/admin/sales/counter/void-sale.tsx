import { can } from '@vitrina/shared/people/roles'
import { use, type ReactElement } from 'react'
import { PersonContext } from '~/admin/session/allowed'
import { FormDialog } from '~/forms/form-dialog'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { toast } from '~/ui/toast'
import { orderApiPath } from '../orders/use-order'
import type { RecordedCounterSale } from './use-counter-form'

/** What voiding does to the goods, and to the money that was `taken`. */
export function VoidTerms({ taken, currency }: { taken: number; currency?: string }): ReactElement {
  const t = useT()
  const amount = useMoney(currency)(taken)
  const returnsMoney = can(use(PersonContext), 'refunds')
  return (
    <>
      <p>{t('staffOrder.void.hint')}</p>
      {taken > 0 && (
        <Alert tone="warning">
          {t(returnsMoney ? 'staffOrder.void.money' : 'staffOrder.void.moneyDue', { amount })}
        </Alert>
      )}
    </>
  )
}

type VoidSaleProps = { sale: RecordedCounterSale; onDone: () => void; onClose: () => void }

/** For the sale that was just recorded, without leaving the counter. */
export function VoidSale({ sale, onDone, onClose }: VoidSaleProps): ReactElement {
  const t = useT()
  const { send, isBusy, failure } = useSend(async (api) => {
    await api(`${orderApiPath(sale.number)}/void`, { body: {} })
    toast({ title: t('staffOrder.done.void') })
    onDone()
  })
  return (
    <FormDialog
      title={t('staffOrder.void')}
      action={t('staffOrder.void.submit')}
      back={t('staffOrder.back')}
      isDanger
      failure={useProblem(failure)}
      onSubmit={() => void send()}
      {...{ isBusy, onClose }}
    >
      <VoidTerms taken={sale.total - sale.due} />
    </FormDialog>
  )
}
