import { chakra } from '@chakra-ui/react'
import type { ReviewRequest } from '@vitrina/shared/audience/review-schemas'
import type { OrderReviews } from '@vitrina/shared/audience/review-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import type { Api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ReviewableRow } from './reviewable-row'

/** On an order's page: each product bought, with its review or a form to write one. */
export function ReviewInvitation({ token }: { token: string }): ReactElement | null {
  const t = useT()
  const path = `/api/shop/orders/${encodeURIComponent(token)}/reviews`
  const { data, error, mutate } = useSWR<OrderReviews>(path)

  async function send(api: Api, body: ReviewRequest): Promise<void> {
    await mutate(await api<OrderReviews>(path, { method: 'POST', body }), { revalidate: false })
  }

  if (!data) return error ? <Alert tone="warning" title={t('reviews.failed')} /> : null
  if (data.products.length === 0) return null
  return (
    <section id="reviews">
      <chakra.h2 textStyle="heading" mb="4">
        {t('reviews.invite')}
      </chakra.h2>
      <ul>
        {data.products.map((product) => (
          <ReviewableRow
            key={product.productId}
            product={product}
            author={data.author}
            onSend={(api, draft) => send(api, { ...draft, productId: product.productId })}
          />
        ))}
      </ul>
    </section>
  )
}
