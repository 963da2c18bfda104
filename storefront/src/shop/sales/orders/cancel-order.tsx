import { Flex } from '@chakra-ui/react'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { useState, type ReactElement } from 'react'
import { useNavigate } from 'react-router-dom'
import { useSWRConfig } from 'swr'
import { FormDialog } from '~/forms/form-dialog'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import { useLocalePath } from '~/lib/locale-link'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { backToCart } from './back-to-cart'
import { useOrderRequests } from './order-requests'

type Wish = 'cancel' | 'edit'

/** A buyer gives up an unpaid order, for good or to make it again from her cart. */
export function CancelOrder({ order }: { order: OrderView }): ReactElement | null {
  const t = useT()
  const navigate = useNavigate()
  const cart = useLocalePath()('/cart')
  const { mutate } = useSWRConfig()
  const request = useOrderRequests()
  const [wish, setWish] = useState<Wish>()
  const { cancel, reorder } = order.may

  async function reopenCart(cancelled: OrderView): Promise<void> {
    backToCart(cancelled)
    // A quote from before would still call her own pieces sold out.
    await mutate(Array.isArray, undefined)
    await navigate(cart)
  }

  const { send, isBusy, failure, reset } = useSend(async (api) => {
    const cancelled = await request(api, 'cancel')
    if (wish === 'edit') await reopenCart(cancelled)
    else setWish(undefined)
  })
  const problem = useProblem(failure)

  function close(): void {
    setWish(undefined)
    reset()
  }

  if (!cancel && !reorder && !wish) return null
  return (
    <Flex wrap="wrap" align="center" columnGap="6" mt="-5">
      {reorder && (
        <Button
          variant="outline"
          onClick={() => (cancel ? setWish('edit') : void reopenCart(order))}
        >
          {t(cancel ? 'order.edit' : 'order.reorder')}
        </Button>
      )}
      {cancel && (
        <Button variant="link" onClick={() => setWish('cancel')}>
          {t('order.cancel')}
        </Button>
      )}
      {wish && (
        <FormDialog
          title={t(`order.${wish}.title`)}
          action={t(`order.${wish}.confirm`)}
          back={t('order.cancel.keep')}
          isDanger={wish === 'cancel'}
          isBusy={isBusy}
          failure={problem}
          onSubmit={() => void send()}
          onClose={close}
        >
          <p>{t(`order.${wish}.help`)}</p>
        </FormDialog>
      )}
    </Flex>
  )
}
