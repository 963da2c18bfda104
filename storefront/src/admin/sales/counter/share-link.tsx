import { Stack } from '@chakra-ui/react'
import type { PaymentLink } from '@vitrina/shared/sales/staff-views'
import { useState, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { share } from '~/admin/ui/share-buttons'
import { useSend } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { ChatIcon } from '~/ui/icons'
import { CounterRefusal } from './counter-refusal'
import type { CounterForm } from './use-counter-form'

type ShareLinkProps = { form: CounterForm; onShared: (link: PaymentLink) => void }

/** Sets the ticket's goods aside for someone in a chat, who fills in the rest. */
export function ShareLink({ form, onShared }: ShareLinkProps): ReactElement {
  const t = useT()
  const { quote, discount, terms } = form
  const [wasTried, setTried] = useState(false)
  const { send, isBusy, failure } = useSend(
    async (api, body: object) => {
      const link = await api<PaymentLink>('/api/staff/payment-links', { body })
      onShared(link)
      share(link.message)
    },
    { onFailure: () => quote.refresh() },
  )

  function create(): void {
    if (discount.isEdited) return discount.apply()
    setTried(true)
    if (!quote.priced || quote.priced.codeProblem) return
    const { request, quote: totals } = quote.priced
    void send({
      lines: request.lines,
      discountCode: request.discountCode,
      discount: form.saleDiscount,
      without: request.without,
      buyer: form.buyer === 'new' ? form.buyer : form.buyer?.id,
      expectedTotal: totals.total - totals.shipping,
      channel: terms.channel === 'counter' ? 'whatsapp' : terms.channel,
      locale: form.language,
    })
  }

  return (
    <Stack gap="2">
      {failure !== undefined && <CounterRefusal error={failure} />}
      {wasTried && quote.priced?.codeProblem && (
        <Alert tone="danger">{t('counter.share.withoutCode')}</Alert>
      )}
      <Button
        variant="outline"
        loading={isBusy || !(quote.isCurrent || quote.error)}
        onClick={create}
      >
        <ChatIcon />
        {t('counter.share')}
      </Button>
      <Muted fontSize="xs" textAlign="center">
        {t('counter.shareHint')}
      </Muted>
    </Stack>
  )
}
